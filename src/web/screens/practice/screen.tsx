import { useMemo, useState } from 'react';
import { lessonsOf } from '../../games/blackjack/chart/lessons.ts';
import { useAnswer } from '../../games/blackjack/odds/analyser.ts';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { RulesButton, ToolTabs } from '../../games/blackjack/odds/parts.tsx';
import { useSignal } from '../../platform/signal.ts';
import { isObject, stored } from '../../platform/storage.ts';
import { useText } from '../../text/index.ts';
import { Drill, DrillPage } from '../../ui/drill/drill.tsx';
import { strategyProgress } from '../../ui/drill/progress.ts';
import { Button, Dialog, Hint, IconButton, Select } from '../../ui/index.ts';
import { Pending } from '../../ui/pending.tsx';
import { FOCUSES, KNOWN_CHARTS, type KnownChart, narrowed } from './focus.ts';
import { cellName, HandQuestion } from './hand.tsx';
import styles from './practice.module.css';

const CHARTS = Object.keys(KNOWN_CHARTS) as KnownChart[];

const chosenFocus = stored('practice-focus', 1, (found) => {
  const { focus, chart } = isObject(found) ? found : {};
  return {
    focus: FOCUSES.find((each) => each === focus) ?? 'all',
    chart: CHARTS.find((each) => each === chart) ?? 'standsSoft17',
  };
});

function FocusDialog({ cells, onClose }: { cells: number | undefined; onClose: () => void }) {
  const t = useText('practice');
  const chosen = useSignal(chosenFocus);
  const { houseMoney } = useSignal(chosenRules).rules;
  const focuses = FOCUSES.filter((focus) => focus !== 'houseMoney' || houseMoney || focus === chosen.focus);
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t.done}
    </Button>
  );
  return (
    <Dialog title={t.narrow} onClose={onClose} footer={done}>
      <Select
        label={t.focus}
        value={chosen.focus}
        options={focuses.map((value) => ({ value, label: t.focuses[value] }))}
        onChange={(focus) => chosenFocus.set({ ...chosen, focus })}
      />
      {chosen.focus === 'differences' && (
        <Select
          label={t.knownChart}
          value={chosen.chart}
          options={CHARTS.map((value) => ({ value, label: t.charts[value] }))}
          onChange={(chart) => chosenFocus.set({ ...chosen, chart })}
        />
      )}
      <Hint role="status">{cells === undefined ? '…' : t.cells(cells)}</Hint>
    </Dialog>
  );
}

export default function Screen() {
  const t = useText('practice');
  const moves = useText('shared/names').blackjackMoves;
  const { rules } = useSignal(chosenRules);
  const { focus, chart } = useSignal(chosenFocus);
  const [choosing, setChoosing] = useState(false);
  const starts = useAnswer('starts', rules);
  const odds = useAnswer('odds', rules);
  const known = useAnswer('starts', focus === 'differences' ? KNOWN_CHARTS[chart] : rules);
  const ready = !starts.busy && !odds.busy && !known.busy;
  // The mistakes are those of the moment when the practice began, so that the list does not run out under the learner.
  const cells = useMemo(() => {
    if (!ready || !starts.answer || !odds.answer || !known.answer) return null;
    const all = lessonsOf(starts.answer, odds.answer.addAgainst);
    return narrowed(focus, all, strategyProgress.get(), lessonsOf(known.answer));
  }, [ready, starts.answer, odds.answer, known.answer, focus]);
  const actions = (
    <>
      <IconButton
        icon="target"
        variant={focus === 'all' ? 'quiet' : 'primary'}
        label={`${t.narrow}: ${t.focuses[focus]}`}
        onClick={() => setChoosing(true)}
      />
      <RulesButton variant="quiet" />
    </>
  );
  return (
    <DrillPage title={t.title} actions={actions}>
      <ToolTabs current="practice" />
      {!cells && <Pending {...([starts, known].find(({ failed }) => failed) ?? odds)} />}
      {cells?.length === 0 && (
        <div className={styles.nothing} role="status">
          <p>{focus === 'mistakes' ? t.noMistakes : t.noCells}</p>
          <Button onClick={() => chosenFocus.set({ focus: 'all', chart })}>{t.practiseAll}</Button>
        </div>
      )}
      {cells && cells.length > 0 && (
        <Drill
          key={focus}
          progress={strategyProgress}
          lessons={cells}
          describe={(cell) => [cellName(cell), moves[cell.move]]}
        >
          {(cell, seed) => <HandQuestion rules={rules} cell={cell} seed={seed} />}
        </Drill>
      )}
      {choosing && <FocusDialog cells={cells?.length} onClose={() => setChoosing(false)} />}
    </DrillPage>
  );
}
