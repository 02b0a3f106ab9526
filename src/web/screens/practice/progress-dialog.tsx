import { useState } from 'react';
import { labelOf } from '../../games/blackjack/chart/rows.ts';
import { percent, pointsLabel } from '../../games/blackjack/odds/figures.ts';
import { type Language, useLanguage } from '../../platform/language.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { Button, Confirm, Dialog, Hint } from '../../ui/index.ts';
import { type Lesson, missedOf, NO_PROGRESS } from './drill.ts';
import styles from './practice.module.css';
import { progress } from './progress.ts';

export function lessonName(language: Language, { kind, key, upcard }: Lesson): string {
  const t = textIn(language, 'strategy');
  return t.against(`${t.rowNames[kind]} ${labelOf({ keys: [key] })}`, pointsLabel(upcard));
}

export function ProgressDialog({ lessons, onClose }: { lessons: readonly Lesson[]; onClose: () => void }) {
  const t = useText('practice');
  const language = useLanguage();
  const now = useSignal(progress);
  const [resetting, setResetting] = useState(false);
  const missed = missedOf(lessons, now);
  const trouble = progress.trouble();
  const lines = (pairs: readonly (readonly [string, string | number])[]) => (
    <dl className={styles.lines}>
      {pairs.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
  if (resetting) {
    return (
      <Confirm
        title={t.reset}
        action={t.reset}
        danger
        onConfirm={() => progress.set(NO_PROGRESS)}
        onClose={() => setResetting(false)}
      >
        <p>{t.resetWarning}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t.progress} onClose={onClose}>
      {lines([
        [t.answered, now.answered],
        [t.share, now.answered > 0 ? percent(now.right / now.answered) : '–'],
        [t.bestStreak, now.bestStreak],
      ])}
      <h3>{t.toRepeat}</h3>
      {missed.length === 0 ? (
        <Hint>{t.nothingToRepeat}</Hint>
      ) : (
        lines(
          missed.map((lesson) => [
            lessonName(language, lesson),
            textIn(language, 'shared/names').blackjackMoves[lesson.move],
          ]),
        )
      )}
      <Hint>{trouble ? t.notKept[trouble] : t.how}</Hint>
      <Button icon="trash" disabled={now.answered === 0} onClick={() => setResetting(true)}>
        {t.reset}
      </Button>
    </Dialog>
  );
}
