/** How a drill is going: three figures, which open the details. */
import { useState } from 'react';
import { useSignal } from '../../platform/signal.ts';
import type { Stored } from '../../platform/storage.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Button, Confirm, Dialog, Hint } from '../index.ts';
import styles from './drill.module.css';
import { knownShare, type Lesson, missedOf, NO_PROGRESS, type Progress } from './recall.ts';

export interface Syllabus<L extends Lesson> {
  readonly progress: Stored<Progress>;
  readonly lessons: readonly L[];
  /** A lesson's name, and what to remember about it. */
  readonly describe: (lesson: L) => readonly [name: string, answer?: string];
}

export function Figures({ pairs }: { pairs: readonly (readonly [string, (string | number)?])[] }) {
  return (
    <dl className={styles.lines}>
      {pairs.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Details<L extends Lesson>({ progress, lessons, describe, onClose }: Syllabus<L> & { onClose: () => void }) {
  const t = useText('drill');
  const now = useSignal(progress);
  const [resetting, setResetting] = useState(false);
  const missed = missedOf(lessons, now);
  const trouble = progress.trouble();
  if (resetting) {
    const reset = () => progress.set(NO_PROGRESS);
    return (
      <Confirm title={t.reset} action={t.reset} danger onConfirm={reset} onClose={() => setResetting(false)}>
        <p>{t.resetWarning}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t.progress} onClose={onClose}>
      <Figures
        pairs={[
          [t.answered, now.answered],
          [t.share, now.answered > 0 ? percent(now.right / now.answered) : '–'],
          [t.bestStreak, now.bestStreak],
        ]}
      />
      <h3>{t.toRepeat}</h3>
      {missed.length === 0 ? <Hint>{t.nothingToRepeat}</Hint> : <Figures pairs={missed.map(describe)} />}
      <Hint>{trouble ? t.notKept[trouble] : t.how}</Hint>
      {now.answered > 0 && (
        <Button icon="trash" onClick={() => setResetting(true)}>
          {t.reset}
        </Button>
      )}
    </Dialog>
  );
}

export function Standing<L extends Lesson>(syllabus: Syllabus<L>) {
  const t = useText('drill');
  const now = useSignal(syllabus.progress);
  const [open, setOpen] = useState(false);
  const figures = [
    [t.streak, now.streak],
    [t.known, percent(knownShare(syllabus.lessons, now))],
    [t.toRepeat, missedOf(syllabus.lessons, now).length],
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
      {open && <Details {...syllabus} onClose={() => setOpen(false)} />}
    </>
  );
}
