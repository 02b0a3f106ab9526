import { formatFrancs } from '../../../../core/money.ts';
import { everyoneOf } from '../../../../ramser/evening.ts';
import { useText } from '../../../text/index.ts';
import { classes, Icon } from '../../../ui/index.ts';
import { SausageArt } from '../evening/index.ts';
import type { Outcome } from './outcome.ts';
import styles from './result.module.css';
import type { Scene } from './scene.ts';
import stage from './stage.module.css';

/** What the deal has brought each player: strokes, a fine, a sausage. */
export function Result({ scene, outcome }: { readonly scene: Scene; readonly outcome: Outcome }) {
  const t = useText('ramser');
  const { view, nameOf } = scene.session;
  const { evening } = view;
  const [first, second] = outcome.tricks;
  // A lesson's table has played deals that the learner never saw.
  const title = scene.session.lesson ? t.thisDeal : t.dealNumber(evening.deals);
  // In the slate's order; a new round may have brought other players since.
  const players = everyoneOf(evening).filter((player) => outcome.players.includes(player));
  return (
    <section className={classes(stage.middle, styles.result)} aria-label={title}>
      <h2>{title}</h2>
      {!second && <p>{first ? t.alone(nameOf(first.player)) : t.thrownIn}</p>}
      {second && (
        <ul>
          {players.map((player) => {
            const tricks = outcome.tricks.find((taken) => taken.player === player)?.tricks;
            const pick = outcome.picks.find((picked) => picked.player === player);
            return (
              <li key={player}>
                <span className={styles.name} translate="no">
                  {nameOf(player)}
                </span>
                {pick && <SausageArt name={pick.sausage} className={styles.sausage} />}
                {tricks === undefined && <span className={styles.passed}>{t.out}</span>}
                {tricks === 0 && (
                  <span className={styles.loss}>
                    <span className="visually-hidden">{t.finedFor.noTrick}:</span>
                    <Icon name="glass" size={16} />
                    {formatFrancs(evening.rules.fine)}
                  </span>
                )}
                {Boolean(tricks) && <span className={styles.gain}>+{tricks}</span>}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
