import { useEffect, useId } from 'react';
import { signal, useSignal } from '../platform/signal.ts';
import { classes } from './classes.ts';
import styles from './messages.module.css';

interface Message {
  readonly id: number;
  readonly words: string;
  readonly look: 'note' | 'error' | 'unseen';
}

const messages = signal<readonly Message[]>([]);
/** A modal dialog makes all else inert, so each has an outlet of its own, and only the newest speaks. */
const outlets = signal<readonly string[]>([]);
let lastId = 0;

function post(words: string, look: Message['look'], milliseconds: number): void {
  const id = ++lastId;
  const others = messages.get().filter((old) => look === 'unseen' || old.words !== words);
  messages.set([...others, { id, words, look }]);
  setTimeout(() => messages.set(messages.get().filter((old) => old.id !== id)), milliseconds);
}

/** A short line at the top of the screen, which is also read aloud. It never takes a tap. */
export const toast = (words: string, look: 'note' | 'error' = 'note'): void =>
  post(words, look, 2200 + 45 * words.length);

/** For screen readers only. */
export const announce = (words: string): void => post(words, 'unseen', 8000);

const MOST_TOASTS = 3;

export function Messages() {
  const id = useId();
  useEffect(() => {
    outlets.set([...outlets.get(), id]);
    return () => outlets.set(outlets.get().filter((other) => other !== id));
  }, [id]);
  const all = useSignal(messages);
  const mine = useSignal(outlets).at(-1) === id ? all : [];
  const seen = mine.filter(({ look }) => look !== 'unseen').slice(-MOST_TOASTS);
  return (
    <>
      <div className={styles.toasts} aria-live="polite" data-toasts>
        {seen.map(({ id, words, look }) => (
          <p key={id} className={classes(styles.toast, look === 'error' && styles.error)}>
            {words}
          </p>
        ))}
      </div>
      <div className="visually-hidden" aria-live="polite" data-announcer>
        {mine.map(({ id, words, look }) => look === 'unseen' && <p key={id}>{words}</p>)}
      </div>
    </>
  );
}
