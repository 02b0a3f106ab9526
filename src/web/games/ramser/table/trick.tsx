import { useState } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { bestCard } from '../../../../ramser/cards.ts';
import type { Mat } from '../../../../ramser/state.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useBeats } from '../../../table/session/session.ts';
import { ramserCardName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { classes, Icon } from '../../../ui/index.ts';
import { JassCard } from '../evening/index.ts';
import { wobble } from '../evening/wobble.ts';
import { Flying } from './flight.tsx';
import type { Scene } from './scene.ts';
import stage from './stage.module.css';
import { trickIsFull } from './timing.ts';
import styles from './trick.module.css';

/** The play that takes a full trick. */
export function winningPlay(mat: Mat): Mat['trick'][number] | undefined {
  if (!trickIsFull(mat)) return undefined;
  const cards = mat.trick.map(({ card }) => card);
  return mat.trick.find(({ card }) => card === bestCard(cards, mat.trump));
}

/** The cards in the middle, each in front of whoever played it, until they are swept to the winner. */
export function TrickOnMat({ scene, mat }: { readonly scene: Scene; readonly mat: Mat }) {
  const language = useLanguage();
  const t = useText('ramser');
  const { session, event, side } = scene;
  const [movedFor, setMovedFor] = useState<readonly { card: Card; by: 'standIn' | 'clock' }[]>([]);
  useBeats(session, (beat) => {
    if (beat.event.type !== 'played' || !beat.movedFor) return;
    const mark = { card: beat.event.card, by: beat.movedFor.by };
    setMovedFor((marks) => [...marks, mark]);
  });
  const swept = event?.type === 'trickWon' ? mat.tricks.at(-1) : undefined;
  const plays = swept?.plays ?? mat.trick;
  const winner = swept?.winner ?? winningPlay(mat)?.player;
  return (
    <ul className={classes(stage.middle, styles.trick, mat.inTurn.length > 4 && styles.five)} aria-label={t.trick}>
      {plays.map(({ player, card }) => {
        const by = movedFor.find((mark) => mark.card === card)?.by;
        const own = player === session.you;
        return (
          <li key={card} className={styles.play} data-side={side(player)}>
            <Flying
              className={classes(
                styles.card,
                winner !== undefined && (player === winner ? styles.winning : styles.beaten),
              )}
              style={{ rotate: `${(wobble(card) - 0.5) * 10}deg` }}
              from={
                event && (own ? { spot: 'hand', card, scale: 1.25 } : { spot: side(player), scale: 0.45, turn: -25 })
              }
              to={swept ? { spot: side(swept.winner), scale: 0.35, fade: true, duration: 520 } : null}
            >
              <JassCard card={card} />
              {by && (
                <span className={styles.movedFor} role="img" aria-label={t.movedBy[by]}>
                  <Icon name={by === 'clock' ? 'clock' : 'bot'} size={18} />
                </span>
              )}
            </Flying>
            <span className="visually-hidden">
              {session.nameOf(player)}: {ramserCardName(card, language)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
