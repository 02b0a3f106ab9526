import { type ReactNode, useEffect, useState } from 'react';
import type { Note } from '../../games/lesson.ts';
import { useText } from '../../text/index.ts';
import { Button } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import styles from './learn.module.css';

/** Marks what a selector finds, for the styles to ring, and keeps doing so while the table changes. */
function usePointer(selector: string | undefined): void {
  useEffect(() => {
    if (!selector) return;
    const marked = new Set<Element>();
    const mark = () => {
      for (const element of document.querySelectorAll(`[data-lesson-table] :is(${selector})`)) {
        marked.add(element);
        element.toggleAttribute('data-pointed', true);
      }
    };
    const observer = new MutationObserver(mark);
    observer.observe(document.body, { childList: true, subtree: true });
    mark();
    return () => {
      observer.disconnect();
      for (const element of marked) element.removeAttribute('data-pointed');
    };
  }, [selector]);
}

interface GuideProps {
  /** Whose terms can be tapped. */
  readonly of: 'ramser' | 'blackjack';
  /** None while the others play. */
  readonly notes: readonly Note[];
  /** What is said then. */
  readonly idle: string;
  /** The buttons beside the last note. */
  readonly children?: ReactNode;
}

/** The strip above the table. The learner may read on, or simply make their move. */
export function Guide({ of, notes, idle, children }: GuideProps) {
  const t = useText('learn');
  const about = notes.map(({ words }) => words).join('\n');
  const [read, setRead] = useState({ about, count: 0 });
  const index = read.about === about ? read.count : 0;
  const note = notes[index];
  usePointer(note?.at);
  return (
    <section className={`${styles.guide} on-paper`} aria-label={t.guide} data-guide>
      <p aria-live="polite" data-note={note && index} className={note ? undefined : styles.idle}>
        {note ? <Terms of={of}>{note.words}</Terms> : idle}
      </p>
      {index < notes.length - 1 ? (
        <Button variant="primary" onClick={() => setRead({ about, count: index + 1 })}>
          {t.more}
        </Button>
      ) : (
        children
      )}
    </section>
  );
}
