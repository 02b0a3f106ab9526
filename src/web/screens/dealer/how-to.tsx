import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { HOUSE_MONEY_PAYS, PERFECT_PAIRS_PAYS } from '../../../blackjack/side-bets.ts';
import { SIDE_BETS } from '../../../text/language.ts';
import { useText } from '../../text/index.ts';
import { Figures } from '../../ui/drill/standing.tsx';
import { Hint } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import styles from './dealer.module.css';

const PAYS = { perfectPairs: PERFECT_PAIRS_PAYS, houseMoney: HOUSE_MONEY_PAYS };

/** The work in five lines, and the pay tables that a dealer has on the cloth. */
export function HowTo({ rules }: { rules: BlackjackRules }) {
  const t = useText('dealer').how;
  const lines = useText('shared/names').sideBetLines;
  return (
    <>
      <ol className={styles.how}>
        {[t.bets, t.cards[rules.holeCard], t.guests, t.house, t.settle(rules.blackjackPays)].map((line) => (
          <li key={line}>
            <Terms of="blackjack">{line}</Terms>
          </li>
        ))}
      </ol>
      {(['perfectPairs', 'houseMoney'] as const)
        .filter((bet) => rules[bet])
        .map((bet) => (
          <section key={bet}>
            <h3>
              <Terms of="blackjack">{SIDE_BETS[bet]}</Terms>
            </h3>
            <Figures
              pairs={Object.entries(PAYS[bet]).map(([line, odds]) => [lines[line as keyof typeof lines], `${odds}:1`])}
            />
          </section>
        ))}
      <Hint>{t.keys}</Hint>
    </>
  );
}
