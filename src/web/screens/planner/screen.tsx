import { useEffect, useMemo } from 'react';
import { costOf } from '../../../blackjack/felt.ts';
import { chf } from '../../../text/language.ts';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { chance, count, roughChf } from '../../ui/charts/figures.ts';
import { announce, Button, classes, Hint, Icon, LinkButton, Loading, Page, Panel } from '../../ui/index.ts';
import { whyFailed } from '../../ui/pending.tsx';
import { PlayResponsibly } from '../../ui/responsibly.tsx';
import { Bets } from './bets.tsx';
import { type Choices, eveningOf, fitted, keptEntries } from './choices.ts';
import { Fan } from './fan.tsx';
import { Form } from './form.tsx';
import { Histogram } from './histogram.tsx';
import styles from './planner.module.css';
import { type Shown, useForecast } from './use-forecast.ts';

const outlayOf = (choices: Choices): number => choices.boxes * costOf(choices);

function Verdict({ shown: { outlook, choices, final } }: { shown: Shown }) {
  const t = useText('planner');
  const name = outlook.cost < 0 ? t.gain : t.cost;
  const cost = roughChf(Math.abs(outlook.cost));
  const said = final && t.said(`${name}: ${cost}`, chance(outlook.ahead), chance(outlook.broke));
  useEffect(() => {
    if (said) announce(said);
  }, [said]);
  return (
    <dl>
      <div className={styles.cost} data-figure="cost">
        <dt>{name}</dt>
        <dd>{cost}</dd>
        <dd className={styles.basis}>{t.costHint(count(eveningOf(choices).deals), chf(outlayOf(choices)))}</dd>
      </div>
      {(['ahead', 'broke'] as const).map((ending) => (
        <div key={ending} className={styles.chance} data-figure={ending}>
          <dt>{t[ending]}</dt>
          <dd>{chance(outlook[ending])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Caveats({ shown }: { shown: Shown }) {
  const t = useText('planner');
  const favoursPlayer = Object.values(shown.outlook.costsPerDeal).some((cost) => cost < 0);
  return (
    <Panel title={t.noSystem}>
      <p className={styles.warning}>{favoursPlayer ? t.oddRules : t.noSystemText}</p>
      <Hint>{t.method(count(shown.outlook.evenings))}</Hint>
      <PlayResponsibly />
      <LinkButton href="/strategy" icon="grid" className={styles.toStrategy}>
        {t.strategy}
      </LinkButton>
    </Panel>
  );
}

export default function Planner() {
  const t = useText('planner');
  const entries = useSignal(keptEntries);
  const table = useSignal(chosenRules);
  const choices = useMemo(() => fitted({ ...entries, ...table }), [entries, table]);
  const affordable = choices.bankroll >= outlayOf(choices);
  const { shown, failed } = useForecast(affordable ? choices : null);
  const trouble = affordable ? failed && whyFailed(t.failed) : t.tooLittle(chf(outlayOf(choices)));
  const busy = !trouble && !(shown?.choices === choices && shown.final);
  return (
    <Page title={t.title} width="wide" className={styles.planner}>
      <Panel paper className={styles.verdict} aria-busy={busy}>
        {trouble ? (
          <div className={styles.trouble} role="status">
            <Icon name="warning" />
            <p>{trouble}</p>
            {affordable && <Button onClick={() => location.reload()}>{t.reload}</Button>}
          </div>
        ) : shown ? (
          <Verdict shown={shown} />
        ) : (
          <Loading label={t.working} />
        )}
      </Panel>
      <Form choices={choices} change={(changes) => keptEntries.set({ ...entries, ...changes })} />
      {shown && !trouble && (
        <div className={classes(styles.results, shown.choices !== choices && styles.stale)}>
          <Fan shown={shown} />
          <Histogram shown={shown} />
          <Bets shown={shown} />
          <Caveats shown={shown} />
        </div>
      )}
    </Page>
  );
}
