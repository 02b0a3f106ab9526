import { chosenCounting } from '../../games/blackjack/counting/chosen-counting.ts';
import { useSignal } from '../../platform/signal.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { count } from '../../ui/charts/figures.ts';
import { Button, classes, Hint, Icon, Loading, Page, Panel, Select } from '../../ui/index.ts';
import { whyFailed } from '../../ui/pending.tsx';
import { PlayResponsibly } from '../../ui/responsibly.tsx';
import { Terms } from '../../ui/terms.tsx';
import { ByCount } from './by-count.tsx';
import { type Choices, changeEntries, choicesOf, keptEntries, playKey, RUN_LENGTHS } from './entries.ts';
import { IndexCard } from './index-card.tsx';
import styles from './lab.module.css';
import { MoneyForm, topStakeOf } from './money-form.tsx';
import { PlayForm } from './play-form.tsx';
import { useDerived } from './use-derived.ts';
import { type Running, useRun } from './use-run.ts';
import { Verdict } from './verdict.tsx';

/** The screen stays on for as long as this shows, since a locked phone would pause the run. */
function Progress({ share }: { share: number }) {
  const t = useText('lab');
  useWakeLock();
  return (
    <label className={styles.progress}>
      {t.simulating(percent(share))}
      <progress value={share} />
    </label>
  );
}

function RunControls({ choices, running, ready }: { choices: Choices; running: Running; ready: boolean }) {
  const t = useText('lab');
  const { progress } = running;
  return (
    <div className={styles.run}>
      {progress === null ? (
        <Select
          label={t.runLength}
          hideLabel
          value={choices.runLength}
          options={RUN_LENGTHS.map((value) => ({ value, label: t.millions(count(value / 1e6)) }))}
          onChange={(runLength) => changeEntries({ runLength })}
        />
      ) : (
        <Progress share={progress} />
      )}
      {/* One button, so that the focus stays on it from the start to the stop. */}
      <Button
        variant={progress === null ? 'primary' : 'secondary'}
        icon={progress === null ? 'play' : 'pause'}
        disabled={!ready && progress === null}
        onClick={progress === null ? running.start : running.stop}
      >
        {progress === null ? t.simulate : t.stop}
      </Button>
    </div>
  );
}

export default function Lab() {
  const t = useText('lab');
  const choices = choicesOf(useSignal(chosenCounting), useSignal(keptEntries));
  const { derived, failed } = useDerived(choices);
  const running = useRun(choices);
  const run = choices.run?.play === playKey(choices) ? choices.run : null;
  const shuffler = choices.rules.penetration === 0;
  const deriving = !derived && !failed && choices.indexSet !== 'own';

  return (
    <Page title={t.title} width="wide" className={styles.lab}>
      <p className={classes(styles.notice, shuffler && styles.urgent, styles.screenOnly)} data-notice>
        <Icon name={shuffler ? 'warning' : 'info'} />
        <Terms of="blackjack">{shuffler ? t.uselessHere : t.uselessAtRagaz}</Terms>
      </p>
      <div className={classes(styles.play, styles.screenOnly)}>
        <PlayForm choices={choices} correlation={derived?.correlation} />
      </div>
      <Panel paper className={classes(styles.verdict, styles.screenOnly)} aria-busy={running.progress !== null}>
        <RunControls choices={choices} running={running} ready={!deriving && !failed} />
        <div className={styles.results} aria-live="polite">
          {failed || running.failed ? (
            <p role="alert">{whyFailed(t.failed)}</p>
          ) : !run ? (
            deriving ? (
              <Loading label={t.deriving} />
            ) : (
              <Hint>
                <Terms of="blackjack">{choices.run ? t.changed : t.notYet}</Terms>
              </Hint>
            )
          ) : topStakeOf(choices) > choices.rules.maxBet ? (
            <p>{t.lowerSpread}</p>
          ) : (
            <Verdict choices={choices} run={run} />
          )}
        </div>
      </Panel>
      <div className={classes(styles.money, styles.screenOnly)}>
        <MoneyForm choices={choices} run={run} />
      </div>
      <div className={styles.rest}>
        {run && !shuffler && (
          <div className={classes(styles.charts, styles.screenOnly)}>
            <ByCount byCount={run.byCount} figure="ev" />
            <ByCount byCount={run.byCount} figure="share" />
          </div>
        )}
        {!shuffler && <IndexCard choices={choices} busy={deriving} />}
        <Panel title={t.caveats} className={styles.screenOnly}>
          <p>
            <Terms of="blackjack">{t.caveatsText}</Terms>
          </p>
          <PlayResponsibly />
        </Panel>
      </div>
    </Page>
  );
}
