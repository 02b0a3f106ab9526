import { formatFrancs, type Rappen } from '../../../../core/money.ts';
import { owedBy } from '../../../../ramser/evening.ts';
import { settle } from '../../../../ramser/settlement.ts';
import type { Evening } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import type { Text } from '../../../text/areas.ts';

/** The settlement as plain text. `twint` is the buyer's number, if they gave one. */
export function chatMessage(t: Text<'settlement'>, evening: Evening, nameOf: NameOf, twint: string | null): string {
  const { bill, glass, total, shares, coins, payments } = settle(evening);
  const won = evening.stretches.flatMap((stretch) => stretch.won);
  const { buyer } = evening;
  const paragraphs = [
    [`Ramser, ${t.title}: ${t.played(evening.deals, won.length)}`],
    won.map(({ player, name, price }) => `${name} (${nameOf(player)}) ${formatFrancs(price)}`),
    [
      `${t.sausages}: ${formatFrancs(bill)}`,
      `${t.glass}: ${formatFrancs(-glass)}`,
      ...(total === bill - glass ? [] : [`${t.rounding}: ${formatFrancs(total - bill + glass)}`]),
      `${t.total}: CHF ${formatFrancs(total)}`,
    ],
    [`${t.shares}:`, ...shares.map(({ player, amount }) => `${nameOf(player)} ${shareInWords(t, amount)}`)],
    buyer === null
      ? []
      : [
          t.getsGlass(nameOf(buyer), formatFrancs(coins)),
          ...payments.map(({ from, to, amount }) => {
            const owed = owedBy(evening, from === buyer ? to : from);
            const note = owed > 0 ? ` (${t.includingOwed(formatFrancs(owed))})` : '';
            return `${t.payment(nameOf(from), nameOf(to)).join(' ').trim()}: CHF ${formatFrancs(amount)}${note}`;
          }),
          ...(twint === null ? [] : [t.twintTo(nameOf(buyer), twint)]),
        ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export const shareInWords = (t: Text<'settlement'>, amount: Rappen): string =>
  amount < 0 ? t.refund(formatFrancs(-amount)) : formatFrancs(amount);
