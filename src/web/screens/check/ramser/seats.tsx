import type { Player } from '../../../../core/game.ts';
import { dealerOf, tricksOf } from '../../../../ramser/play.ts';
import { TRICKS } from '../../../../ramser/rules.ts';
import type { Standing } from '../../../../review/ramser/seen-deal.ts';
import { JassCard } from '../../../games/ramser/evening/jass-card.tsx';
import { statusWords } from '../../../games/ramser/telling.ts';
import { useText } from '../../../text/index.ts';
import { useCardName } from './cards.tsx';
import styles from './ramser.module.css';

/** The whole deal at a glance: a row for each player, and a column for each trick. */
export function Seats({
  standing: { mat, question },
  nameOf,
}: {
  standing: Standing;
  nameOf: (player: Player) => string;
}) {
  const [{ ramser: t }, table] = [useText('check'), useText('ramser')];
  const cardName = useCardName();
  const tricks = [...mat.tricks, { plays: mat.trick, winner: null }];
  return (
    <table className={styles.seats} aria-label={t.tricks}>
      <tbody>
        {mat.inTurn.map((player) => {
          const status = statusWords(table, nameOf(player));
          const notes = [
            dealerOf(mat) === player && table.dealer,
            mat.tookBlind === player && table.blind,
            dealerOf(mat) === player && mat.exchanged && status.exchanged,
            mat.playersOut.includes(player) && status.out,
            mat.playersIn.includes(player) &&
              (mat.tricks.length > 0 ? status.tricks(tricksOf(mat, player)) : status.in),
          ];
          return (
            <tr key={player} aria-current={question?.player === player || undefined}>
              <th scope="row">
                {nameOf(player)} <small>{notes.filter(Boolean).join(' · ')}</small>
              </th>
              {Array.from({ length: TRICKS }, (_, at) => {
                const card = tricks[at]?.plays.find((play) => play.player === player)?.card;
                const won = tricks[at]?.winner === player;
                return (
                  <td key={at} data-won={won || undefined}>
                    {card ? (
                      <JassCard card={card} />
                    ) : (
                      mat.playersIn.includes(player) && <span className={styles.empty} />
                    )}
                    {card && (
                      <span className="visually-hidden">{won ? t.winsWith(cardName(card)) : cardName(card)}</span>
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
