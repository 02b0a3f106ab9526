import { type CSSProperties, useState } from 'react';
import type { Analysis } from '../../../analysis/analyse.ts';
import { rulesLine } from '../../../record/notation/rules-line.ts';
import { type Code, type Row, rowsOf } from '../../games/blackjack/chart/rows.ts';
import { useAnswer } from '../../games/blackjack/odds/analyser.ts';
import { type ChosenRules, chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { RulesButton, ToolTabs } from '../../games/blackjack/odds/parts.tsx';
import { Rulings } from '../../games/blackjack/odds/rulings.tsx';
import { RulesSummary } from '../../games/house-rules/index.ts';
import { useLanguage } from '../../platform/language.ts';
import { useSignal } from '../../platform/signal.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { strategyProgress } from '../../ui/drill/progress.ts';
import { Button, classes, Hint, Page, Switch } from '../../ui/index.ts';
import { Pending } from '../../ui/pending.tsx';
import { Terms } from '../../ui/terms.tsx';
import { CellDialog } from './cell-dialog.tsx';
import { Grid, Swatch } from './grid.tsx';
import styles from './strategy.module.css';

function StrategyCard({ chosen, analysis, busy }: { chosen: ChosenRules; analysis: Analysis; busy: boolean }) {
  const t = useText('strategy');
  const language = useLanguage();
  const starts = useAnswer('starts', chosen.rules);
  const [cell, setCell] = useState<{ row: Row; column: number } | null>(null);
  const records = useText('practice').record;
  const progress = useSignal(strategyProgress);
  const [showsRecord, setShowsRecord] = useState(true);
  const marked = showsRecord && progress.answered > 0 ? progress : null;
  const rows = rowsOf(analysis);
  const used = new Set(Object.values(rows).flatMap((table) => table.flatMap((row) => row.codes)));
  const legend = (Object.keys(t.meanings) as Code[]).filter((code) => used.has(code));
  // On paper, the rows shrink as far as one page needs.
  const rowCount = { '--rows': rows.hard.length + rows.soft.length + rows.pairs.length } as CSSProperties;
  const onOpen = (row: Row, column: number) => !busy && setCell({ row, column });
  return (
    <>
      <article className={classes(styles.card, 'on-paper')} aria-busy={busy} style={rowCount}>
        <header className={styles.head}>
          <h2>{textIn(language, 'shared/names').games[chosen.game]}</h2>
          <p>
            <Terms of="blackjack">{t.edge(percent(-analysis.ev, 3))}</Terms> · <b>{t.neverInsure}</b>
          </p>
          <div className={styles.changes}>
            <p>{rulesLine(chosen.rules)}</p>
            <RulesSummary setup={chosen} changedOnly />
          </div>
          <ul className={styles.legend}>
            {legend.map((code) => (
              <li key={code}>
                <Swatch code={code} /> {t.meanings[code]}
              </li>
            ))}
          </ul>
          <Hint className={styles.screenOnly}>{t.tapHint}</Hint>
          {progress.answered > 0 && (
            <Switch
              className={styles.screenOnly}
              label={records.show}
              hint={`✓ ${records.known} · ✕ ${records.missed}`}
              checked={showsRecord}
              onChange={setShowsRecord}
            />
          )}
        </header>
        <div className={styles.tables}>
          <div className={styles.totals}>
            <Grid kind="hard" rows={rows.hard} progress={marked} onOpen={onOpen} />
            <Grid kind="soft" rows={rows.soft} progress={marked} onOpen={onOpen} />
          </div>
          <Grid kind="pairs" rows={rows.pairs} progress={marked} onOpen={onOpen} />
          {rows.houseMoney.length > 0 && (
            <Grid kind="houseMoney" rows={rows.houseMoney} progress={marked} onOpen={onOpen} />
          )}
          <section className={styles.rulings}>
            <h3>{useText('odds').rulings}</h3>
            <Rulings chosen={chosen} />
          </section>
        </div>
        <p className={styles.footer}>{t.footer}</p>
      </article>
      {cell && <CellDialog rules={chosen.rules} starts={starts} {...cell} onClose={() => setCell(null)} />}
    </>
  );
}

export default function Screen() {
  const t = useText('strategy');
  const chosen = useSignal(chosenRules);
  const odds = useAnswer('odds', chosen.rules);
  return (
    <Page title={t.title} width="wide">
      <ToolTabs current="strategy" />
      <div className={classes(styles.tools, styles.screenOnly)}>
        <RulesButton />
        <Button icon="print" disabled={odds.busy || odds.failed} onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      {odds.answer ? <StrategyCard chosen={chosen} analysis={odds.answer} busy={odds.busy} /> : <Pending {...odds} />}
    </Page>
  );
}
