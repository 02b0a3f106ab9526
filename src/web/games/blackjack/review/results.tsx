import { allStakes, boxAt, netOfStake } from '../../../../blackjack/felt.ts';
import { totalOf } from '../../../../blackjack/hand.ts';
import type { Layout, Stake } from '../../../../blackjack/state.ts';
import type { Rappen } from '../../../../core/money.ts';
import type { NameOf } from '../../../../text/language.ts';
import { francs, signed } from '../../../text/amounts.ts';
import { type Text, useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import styles from '../dialogs.module.css';

function partsOf(t: Text<'blackjack'>, deal: Layout, stake: Stake): [what: string, net: Rappen][] {
  const hands = (boxAt(deal, stake.box)?.hands ?? []).flatMap(({ cards, wagers }, index): [string, Rappen][] => {
    const wager = wagers.find(({ player }) => player === stake.player);
    if (!wager?.result) return [];
    const outcome = `${t.outcomes[wager.result.outcome]} (${totalOf(cards).points})`;
    return [[`${t.hand(index + 1)}, ${t.spots.stake} ${francs(wager.amount)}: ${outcome}`, wager.result.net]];
  });
  const sideBets = stake.sideBets.map(({ bet, line, net }): [string, Rappen] => [
    `${t.spots[bet]} ${francs(stake[bet])}: ${line ? t.lines[line] : t.outcomes.lose}`,
    net,
  ]);
  const insurance: [string, Rappen][] =
    stake.insuranceNet === null ? [] : [[`${t.review.insurance} ${francs(stake.insurance ?? 0)}`, stake.insuranceNet]];
  return [...hands, ...sideBets, ...insurance];
}

/** Every stake of a finished deal, item by item. */
export function Results({ deal, nameOf }: { deal: Layout; nameOf: NameOf }) {
  const t = useText('blackjack');
  return allStakes(deal).map((stake) => (
    <table key={`${stake.box} ${stake.player}`} className={styles.list}>
      <caption>
        {t.box(stake.box)} · {nameOf(stake.player)} <Net net={netOfStake(deal, stake)} />
      </caption>
      <tbody>
        {partsOf(t, deal, stake).map(([what, net]) => (
          <tr key={what}>
            <th scope="row">{what}</th>
            <td>{signed(net)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  ));
}
