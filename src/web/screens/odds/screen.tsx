import { PRESETS } from '../../../blackjack/rules.ts';
import { FRANC } from '../../../core/money.ts';
import { chf } from '../../../text/language.ts';
import { type Answer, useAnswer } from '../../games/blackjack/odds/analyser.ts';
import { type ChosenRules, chosenRules, isChanged } from '../../games/blackjack/odds/chosen-rules.ts';
import { signedPoints } from '../../games/blackjack/odds/figures.ts';
import { RulesFields, ToolTabs } from '../../games/blackjack/odds/parts.tsx';
import { Rulings } from '../../games/blackjack/odds/rulings.tsx';
import { useSignal } from '../../platform/signal.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Hint, Page, Panel } from '../../ui/index.ts';
import { Pending } from '../../ui/pending.tsx';
import { Terms } from '../../ui/terms.tsx';
import styles from './odds.module.css';

/** The gauge runs between these house edges, which take in nearly all tables. */
const GAUGE = { from: -0.005, to: 0.025, marks: [0, 0.01, 0.02] };

const placeOf = (edge: number): string =>
  `${100 * Math.min(1, Math.max(0, (edge - GAUGE.from) / (GAUGE.to - GAUGE.from)))}%`;

function Edge({ chosen, ev, busy }: { chosen: ChosenRules; ev: number; busy: boolean }) {
  const t = useText('odds');
  const usual = useAnswer('odds', PRESETS[chosen.game]);
  const before = isChanged(chosen) && !usual.busy ? usual.answer?.ev : undefined;
  return (
    <div className={styles.edge} role="status" aria-busy={busy}>
      <p>
        <span className={styles.edgeName}>
          <Terms of="blackjack">{ev > 0 ? t.playerEdge : t.houseEdge}</Terms>
        </span>{' '}
        <small>{before === undefined ? t.edgeMeans : t.moved(signedPoints(before - ev), t.games[chosen.game])}</small>
      </p>
      <strong>{percent(Math.abs(ev), 3)}</strong>
      <div className={styles.gauge} aria-hidden>
        {GAUGE.marks.map((mark) => (
          <span key={mark} style={{ left: placeOf(mark) }}>
            {percent(mark)}
          </span>
        ))}
        {before !== undefined && <i style={{ left: placeOf(-before) }} />}
        <b style={{ left: placeOf(-ev) }} />
      </div>
    </div>
  );
}

const BETS = ['ev', 'insurance', 'perfectPairs', 'houseMoneyAdded', 'houseMoneyCashed'] as const;

function Costs({ odds }: { odds: Answer<'odds'> }) {
  const t = useText('odds');
  const costs = BETS.flatMap((bet) => {
    const value = odds[bet];
    return value === undefined ? [] : [{ bet, cost: -value }];
  }).sort((a, b) => a.cost - b.cost);
  const dearest = Math.max(...costs.map(({ cost }) => cost));
  return (
    <dl className={styles.costs}>
      {costs.map(({ bet, cost }) => {
        const amount = chf(Math.round(Math.abs(cost) * 100 * FRANC));
        return (
          <div key={bet} data-bet={bet}>
            <dt>
              <Terms of="blackjack">{t.bets[bet]}</Terms>
            </dt>
            <dd>{cost < 0 ? t.gains(amount) : amount}</dd>
            <dd className={styles.bar} aria-hidden>
              <span style={{ width: `${(100 * Math.max(0, cost)) / dearest}%` }} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export default function Screen() {
  const t = useText('odds');
  const chosen = useSignal(chosenRules);
  const odds = useAnswer('odds', chosen.rules);
  return (
    <Page title={t.title} width="wide">
      <ToolTabs current="odds" />
      {odds.answer ? (
        <div className={styles.layout}>
          <div className={styles.results}>
            <Edge chosen={chosen} ev={odds.answer.ev} busy={odds.busy} />
            <Panel title={t.costs}>
              <Hint>{t.costsHint}</Hint>
              <Costs odds={odds.answer} />
            </Panel>
            <Panel title={t.rulings} className={styles.rulings}>
              <Rulings chosen={chosen} />
            </Panel>
          </div>
          <Panel title={t.tryRules}>
            <RulesFields />
          </Panel>
        </div>
      ) : (
        <Pending {...odds} />
      )}
    </Page>
  );
}
