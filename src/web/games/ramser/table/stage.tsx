import { SUITS } from '../../../../core/cards.ts';
import { SuitSign } from '../../../ui/cards/suit.tsx';
import { Prize } from '../evening/index.ts';
import { LastTrick, Pack, TrumpSign } from './corners.tsx';
import { Piles } from './piles.tsx';
import { Result } from './result.tsx';
import type { Scene } from './scene.ts';
import { Seats } from './seats.tsx';
import styles from './stage.module.css';
import { TrickOnMat } from './trick.tsx';

interface StageProps {
  readonly scene: Scene;
  readonly onCut: () => void;
}

/** The mat, and all who sit round it. */
export function Stage({ scene, onCut }: StageProps) {
  const { session, event, dealing, outcome } = scene;
  const { mat, evening } = session.view;
  const playing = mat !== null && (mat.trick.length > 0 || mat.tricks.length > 0 || scene.waitingFor?.topic === 'play');
  const lastTrick = mat ? mat.tricks.at(event?.type === 'trickWon' ? -2 : -1) : outcome?.lastTrick;
  return (
    <div className={styles.stage}>
      <div className={styles.room}>
        <div className={styles.mat}>
          <span className={styles.emblem}>
            {SUITS.map((suit) => (
              <SuitSign key={suit} suit={suit} />
            ))}
          </span>
        </div>
        <Seats scene={scene} />
        {mat && !dealing && <TrumpSign mat={mat} />}
        {!mat && <Pack scene={scene} onCut={onCut} />}
        {lastTrick && <LastTrick trick={lastTrick} nameOf={session.nameOf} />}
        {mat && !playing && <Piles key={`piles ${evening.deals}`} scene={scene} mat={mat} />}
        {mat && <TrickOnMat key={evening.deals} scene={scene} mat={mat} />}
        {outcome && <Result scene={scene} outcome={outcome} />}
        {event?.type === 'picked' && (
          <div className={styles.served}>
            <Prize
              key={event.player}
              winner={session.nameOf(event.player)}
              sausage={event.sausage.name}
              cutUp={event.cutUp}
            />
          </div>
        )}
      </div>
    </div>
  );
}
