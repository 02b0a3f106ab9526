import { SIDE_BETS } from '../../../text/language.ts';
import { useText } from '../../text/index.ts';
import { chance, roughChf } from '../../ui/charts/figures.ts';
import { Hint, Icon, Panel } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import styles from './planner.module.css';
import type { Shown } from './use-forecast.ts';

/** A smaller saving would be shown as nothing. */
const LEAST_SAVING = 10;

/** Each bet's part of the cost, and what dropping a side bet would save. */
export function Bets({ shown: { outlook, without, untaken, choices } }: { shown: Shown }) {
  const t = useText('planner');
  const names = { main: t.mainBet, ...SIDE_BETS };
  const stakes = { ...choices, main: choices.stake };
  const made = (['main', 'perfectPairs', 'houseMoney'] as const).filter((bet) => stakes[bet] > 0);
  const dearest = Math.max(1, ...made.map((bet) => outlook.costs[bet]));
  return (
    <Panel title={t.bets} className={styles.bets}>
      <ul>
        {made.map((bet) => {
          const perDeal = outlook.costsPerDeal[bet];
          const edge = `${Math.abs((100 * perDeal) / (stakes[bet] * choices.boxes)).toFixed(2)}%`;
          const dropped = without.find((each) => each.bet === bet);
          const saving = dropped ? outlook.cost - dropped.cost : 0;
          return (
            <li key={bet} data-bet={bet}>
              <h3>
                <Terms of="blackjack">{names[bet]}</Terms>
              </h3>
              <b>{roughChf(outlook.costs[bet])}</b>
              <div className={styles.bar}>
                <div style={{ width: `${(100 * Math.max(0, outlook.costs[bet])) / dearest}%` }} />
              </div>
              <Hint>
                <Terms of="blackjack">
                  {perDeal < 0 ? t.playerEdge(edge) : t.edge(edge, roughChf(perDeal * choices.dealsAnHour))}
                </Terms>
              </Hint>
              {dropped && perDeal > 0 && (
                <p className={styles.saving}>
                  <Icon name="bulb" />
                  <strong>
                    {saving >= LEAST_SAVING ? t.saves(names[bet], roughChf(saving)) : t.lastsLonger(names[bet])}
                  </strong>
                  <span>
                    {/* This is why the saving can be less than the bet costs. */}
                    {saving >= LEAST_SAVING && dropped.broke < outlook.broke - 0.01 && `${t.moreDeals} `}
                    {t.chancesWithout(chance(dropped.ahead), chance(dropped.broke))}
                  </span>
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {untaken
        .filter(({ costPerDeal }) => costPerDeal > 0)
        .map(({ bet, stake, costPerDeal }) => (
          <Hint key={bet}>{t.wouldCost(names[bet], roughChf(stake), roughChf(costPerDeal * choices.dealsAnHour))}</Hint>
        ))}
    </Panel>
  );
}
