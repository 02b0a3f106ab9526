/** What the chosen spread comes to in an hour, and in the long run. */
import { momentsOf } from '../../../analysis/counting/best-spread.ts';
import { bankrollFor, n0Of, riskOfRuin, scoreOf } from '../../../analysis/counting/risk.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { chance, count, roughChf, wholeChf } from '../../ui/charts/figures.ts';
import { Hint } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import type { Choices, Run } from './entries.ts';
import { rough, signedPercent } from './figures.ts';
import styles from './lab.module.css';

function Figure(props: { name: string; label: string; value: string; note: string }) {
  return (
    <div data-figure={props.name}>
      <dt>
        <Terms of="blackjack">{props.label}</Terms>
      </dt>
      <dd>{props.value}</dd>
      <dd className={styles.note}>{props.note}</dd>
    </div>
  );
}

export function Verdict({ choices, run }: { choices: Choices; run: Run }) {
  const t = useText('lab');
  const { dealsAnHour, bankroll, risk } = choices;
  const moments = momentsOf(run.byCount, choices, choices);
  const { mean, variance, staked } = moments;
  if (staked === 0) return <p>{t.neverBets}</p>;
  const wins = mean > 0;
  const margin = 2 * dealsAnHour * Math.sqrt(variance / run.deals);
  const hours = rough(n0Of(moments) / dealsAnHour);
  return (
    <>
      <dl className={styles.figures} data-wins={wins}>
        <Figure
          name="rate"
          label={wins ? t.winAnHour : t.lossAnHour}
          value={roughChf(Math.abs(mean) * dealsAnHour)}
          note={t.rateNote(signedPercent(mean / staked), roughChf(Math.max(10, margin)))}
        />
        <Figure
          name="swing"
          label={t.swing}
          value={`±${wholeChf(Math.sqrt(variance * dealsAnHour))}`}
          note={t.swingNote}
        />
        <Figure
          name="needed"
          label={t.needed}
          value={wins ? wholeChf(rough(bankrollFor(moments, risk))) : t.noneEnough}
          note={wins ? t.neededNote(percent(risk, risk === 0.135 ? 1 : 0)) : t.losingGame}
        />
        <Figure
          name="ruin"
          label={t.ruin}
          value={wins ? chance(riskOfRuin(moments, bankroll)) : percent(1)}
          note={t.ruinNote(wholeChf(bankroll))}
        />
      </dl>
      <p className={styles.luck} data-figure="hours">
        {wins ? t.skillOutweighsLuck(count(hours)) : t.neverOutweighs}
      </p>
      <Hint>
        <Terms of="blackjack">
          {t.method(count(run.deals), scoreOf(moments).toFixed(1).replace('-', '−'), count(rough(n0Of(moments))))}
        </Terms>
      </Hint>
    </>
  );
}
