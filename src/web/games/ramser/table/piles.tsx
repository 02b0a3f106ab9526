import { TRICKS } from '../../../../ramser/rules.ts';
import type { Mat } from '../../../../ramser/state.ts';
import { useText } from '../../../text/index.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { classes } from '../../../ui/index.ts';
import { JassCard } from '../evening/index.ts';
import { wobble } from '../evening/wobble.ts';
import { Flying, type Route } from './flight.tsx';
import styles from './piles.module.css';
import type { Scene } from './scene.ts';
import stage from './stage.module.css';
import { dealDelay } from './timing.ts';

const BLIND = Array.from({ length: TRICKS }, (_, place) => place);

/** The Blind, the stock and the turned card, in the middle until the first card is played. */
export function Piles({ scene, mat }: { readonly scene: Scene; readonly mat: Mat }) {
  const t = useText('ramser');
  const { event, dealing, side, session } = scene;
  const taken = mat.tookBlind !== null;
  const putAway: Route | null =
    event?.type === 'tookBlind' || event?.type === 'exchanged'
      ? { spot: event.player === session.you ? 'hand' : side(event.player), duration: 550, scale: 0.6 }
      : null;
  const toBlind = (place: number): Route | null =>
    event?.type === 'dealt' ? { spot: 'stock', delay: dealDelay(mat, null, place) } : putAway;
  return (
    <div className={classes(stage.middle, styles.piles)} aria-hidden="true">
      <div className={styles.place}>
        <div className={classes(styles.pile, taken && styles.dead)} data-spot="blind">
          {BLIND.map((place) => (
            <Flying
              key={`${place}${taken}`}
              from={toBlind(place)}
              style={{ rotate: `${wobble('blind', place) * 14 - 7}deg` }}
            >
              <PlayingCard card={null} decorative />
            </Flying>
          ))}
        </div>
        {taken ? t.blindGone : t.blind}
      </div>
      <div className={styles.place}>
        <div className={classes(styles.pile, styles.stock)}>
          <span data-spot="stock" className={styles.thick}>
            <PlayingCard card={null} decorative />
          </span>
          <span className={classes(styles.turned, dealing && styles.unturned)} data-spot="turned">
            {mat.turned.map((card) =>
              mat.exchanged ? (
                <Flying key={card} from={putAway} className={styles.dead}>
                  <PlayingCard card={null} decorative />
                </Flying>
              ) : (
                <JassCard key={card} card={card} faceDown={dealing} />
              ),
            )}
          </span>
        </div>
        <span className={classes(dealing && styles.underStock)}>{dealing || mat.exchanged ? t.stock : t.trump}</span>
      </div>
    </div>
  );
}
