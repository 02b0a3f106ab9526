/** Stakes, bankroll and pace. They weigh the results of a run, so they take effect at once. */
import { bestSpread } from '../../../analysis/counting/best-spread.ts';
import { STAKE_STEP } from '../../../blackjack/rules.ts';
import { parseWhole, splitList } from '../../../record/notation/values.ts';
import { francs, percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { AmountField, Button, Hint, NumberField, Panel, Select, toast } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { type Choices, changeEntries, PACE, RISKS, type Run } from './entries.ts';
import { signedCount } from './figures.ts';
import styles from './lab.module.css';
import { changeCounting } from './play-form.tsx';
import { TypedField } from './typed-field.tsx';

/** A spread starts within these counts, which reach as low as an unbalanced count does. */
const FIRST_COUNTS = Array.from({ length: 41 }, (_, step) => 10 - step);
const LONGEST_SPREAD = 40;

function readSpread(typed: string): number[] | null {
  const multiples = splitList(typed).map(parseWhole);
  const valid = multiples.length <= LONGEST_SPREAD && multiples.some(Boolean);
  return valid && multiples.every((multiple) => multiple !== null) ? multiples : null;
}

export const topStakeOf = ({ spread, stake }: Choices): number => stake * Math.max(...spread);

/** The stake at each count, as a row that wraps. */
export function SpreadSteps({ spread, spreadFrom, stake }: Choices) {
  const t = useText('lab');
  const countAt = (step: number): string => {
    if (spread.length === 1) return t.always;
    return `${step === 0 ? '≤ ' : step === spread.length - 1 ? '≥ ' : ''}${signedCount(spreadFrom + step)}`;
  };
  return (
    <dl className={styles.steps} aria-label={t.stakeByCount}>
      {spread.map((multiple, step) => (
        <div key={countAt(step)}>
          <dt>{countAt(step)}</dt>
          <dd>{multiple === 0 ? t.out : francs(multiple * stake)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function MoneyForm({ choices, run }: { choices: Choices; run: Run | null }) {
  const t = useText('lab');
  const { rules, stake, spread, spreadFrom, bankroll, risk, dealsAnHour } = choices;

  function findBest({ byCount }: Run, sitsOut: boolean): void {
    const best = bestSpread(byCount, { ...choices, maxBet: rules.maxBet, sitsOut });
    if (best.win > 0) changeCounting({ spread: best.spread, spreadFrom: best.spreadFrom });
    toast(best.win <= 0 ? t.noSpreadWins : best.riskOfRuin <= risk ? t.bestFound : t.safestFound);
  }

  return (
    <Panel title={t.money}>
      <div className={styles.pairs}>
        <AmountField
          label={t.bankroll}
          min={STAKE_STEP}
          value={bankroll}
          onChange={(bankroll) => changeEntries({ bankroll })}
        />
        <Select
          label={t.risk}
          value={risk}
          options={RISKS.map((value) => ({ value, label: percent(value, value === 0.135 ? 1 : 0) }))}
          onChange={(risk) => changeEntries({ risk })}
        />
      </div>
      <AmountField
        label={t.stake}
        min={rules.minBet}
        max={rules.maxBet}
        step={STAKE_STEP}
        value={stake}
        onChange={(stake) => changeEntries({ stake })}
      />
      <TypedField
        label={t.spread}
        hint={t.spreadHint}
        written={spread.join(', ')}
        read={readSpread}
        unreadable={t.badSpread}
        error={
          topStakeOf(choices) > rules.maxBet ? t.aboveLimit(francs(topStakeOf(choices)), francs(rules.maxBet)) : null
        }
        onChange={(spread) => changeCounting({ spread })}
      />
      <Select
        label={t.spreadFrom}
        hint={t.spreadFromHint}
        value={spreadFrom}
        options={[...new Set([...FIRST_COUNTS, spreadFrom])].map((value) => ({ value, label: signedCount(value) }))}
        onChange={(spreadFrom) => changeCounting({ spreadFrom })}
      />
      <SpreadSteps {...choices} />
      {run && rules.penetration > 0 && (
        <>
          <Hint>
            <Terms of="blackjack">{t.findBest}</Terms>
          </Hint>
          <div className={styles.pairs}>
            <Button onClick={() => findBest(run, false)}>{t.playingAll}</Button>
            <Button onClick={() => findBest(run, true)}>{t.sittingOut}</Button>
          </div>
        </>
      )}
      <NumberField
        label={t.pace}
        {...PACE}
        value={dealsAnHour}
        onChange={(dealsAnHour) => changeEntries({ dealsAnHour })}
      />
    </Panel>
  );
}
