import { SUITS } from '../../core/cards.ts';
import { formatFrancs } from '../../core/money.ts';
import { useText } from '../app/language.ts';
import { PlayingCard } from '../cards/playing-card.tsx';
import { SuitSign } from '../cards/suit.tsx';
import { Prize } from '../evening/index.ts';
import { classes } from '../ui/index.ts';
import { Piles, TrumpSign } from './piles.tsx';
import { Result } from './result.tsx';
import type { Scene } from './scene.ts';
import { Seats } from './seats.tsx';
import styles from './stage.module.css';
import { text } from './text.ts';
import { LastTrick, TrickOnMat } from './trick.tsx';

interface StageProps {
  readonly scene: Scene;
  readonly onCut: () => void;
}

/** Between two deals, the pack lies there for whoever cannot resist. */
function Pack({ scene: { event, session, seated }, onCut }: StageProps) {
  const t = useText(text);
  const cutting = event?.type === 'fined' && event.reason === 'cut';
  const fine = formatFrancs(session.view.evening.rules.fine);
  return (
    <button type="button" className={classes(styles.corner, styles.cut)} disabled={!seated} onClick={onCut}>
      <span className={classes(styles.pile, styles.deck, cutting && styles.cutting)}>
        <PlayingCard card={null} decorative />
        <PlayingCard card={null} decorative />
      </span>
      {t.cut} <span className="visually-hidden">{fine}</span>
    </button>
  );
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
