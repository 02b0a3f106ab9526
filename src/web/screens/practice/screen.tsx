import { useMemo, useState } from 'react';
import { useAnswer } from '../../games/blackjack/odds/analyser.ts';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { percent } from '../../games/blackjack/odds/figures.ts';
import { Awaited, RulesButton, ToolTabs } from '../../games/blackjack/odds/parts.tsx';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { Page } from '../../ui/index.ts';
import { knownShare, type Lesson, lessonsOf, missedOf } from './drill.ts';
import { Hands } from './hands.tsx';
import styles from './practice.module.css';
import { progress } from './progress.ts';
import { ProgressDialog } from './progress-dialog.tsx';

function Standing({ lessons }: { lessons: readonly Lesson[] }) {
  const t = useText('practice');
  const now = useSignal(progress);
  const [open, setOpen] = useState(false);
  const figures = [
    [t.streak, now.streak],
    [t.known, percent(knownShare(lessons, now))],
    [t.toRepeat, missedOf(lessons, now).length],
  ];
  return (
    <>
      <button type="button" className={styles.standing} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="visually-hidden">{t.progress}: </span>
        {figures.map(([name, figure]) => (
          <span key={name}>
            <b>{figure}</b> <small>{name}</small>{' '}
          </span>
        ))}
      </button>
      {open && <ProgressDialog lessons={lessons} onClose={() => setOpen(false)} />}
    </>
  );
}

export default function Screen() {
  const t = useText('practice');
  const { rules } = useSignal(chosenRules);
  const starts = useAnswer('starts', rules);
  const odds = useAnswer('odds', rules);
  const ready = !starts.busy && !odds.busy;
  const lessons = useMemo(
    () => (ready && starts.answer && odds.answer ? lessonsOf(starts.answer, odds.answer.addAgainst) : null),
    [ready, starts.answer, odds.answer],
  );
  return (
    <Page title={t.title} width="wide" actions={<RulesButton variant="quiet" />} className={styles.main}>
      <ToolTabs current="practice" />
      {lessons ? (
        <>
          <Standing lessons={lessons} />
          <Hands rules={rules} lessons={lessons} />
        </>
      ) : (
        <Awaited asked={starts.failed ? starts : odds} />
      )}
    </Page>
  );
}
