import { HOUSE_MONEY_PAYS, PERFECT_PAIRS_PAYS } from '../../../../blackjack/side-bets.ts';
import { useText } from '../../../text/index.ts';
import { classes } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import styles from './cloth.module.css';

export const SIDE_BETS = ['perfectPairs', 'houseMoney'] as const;
export type SideBet = (typeof SIDE_BETS)[number];

type Line = keyof typeof PERFECT_PAIRS_PAYS | keyof typeof HOUSE_MONEY_PAYS;

export const linesOf = (bet: SideBet) =>
  Object.entries(bet === 'perfectPairs' ? PERFECT_PAIRS_PAYS : HOUSE_MONEY_PAYS) as [Line, number][];

/** As it is printed on the cloth. */
export function PayTable({ bet, className }: { bet: SideBet; className?: string | undefined }) {
  const t = useText('blackjack');
  return (
    <table className={classes(styles.pays, className)}>
      <caption>
        <Terms of="blackjack">{t.spots[bet]}</Terms>
      </caption>
      <tbody>
        {linesOf(bet).map(([line, pays]) => (
          <tr key={line}>
            <th scope="row">{t.lines[line]}</th>
            <td>{pays}:1</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
