/** Words of the table that explain themselves when they are tapped. */
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Text, useDeck, useText } from '../text/index.ts';
import type { Term } from '../text/term.ts';
import { findTerms } from '../text/terms.ts';
import { Dialog } from './dialog.tsx';
import styles from './terms.module.css';

const stop = (event: SyntheticEvent) => event.stopPropagation();

interface Opened {
  readonly term: Term;
  /** The sheet stands outside the sentence, and so does not inherit the table's colours. */
  readonly onWood: boolean;
}

function Meaning({ term, onWood, onClose }: Opened & { onClose: () => void }) {
  return createPortal(
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the sheet's events from what holds the word.
    <div onClick={stop} onKeyDown={stop}>
      <Dialog title={term.title} onClose={onClose} className={onWood ? 'on-wood' : undefined}>
        <p>{term.meaning(useDeck())}</p>
      </Dialog>
    </div>,
    document.body,
  );
}

function Word({ onOpen, children }: { onOpen: (word: Element) => void; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button element cannot break across the lines of a sentence.
    <span
      role="button"
      tabIndex={0}
      aria-haspopup="dialog"
      className={styles.term}
      onClick={(event) => onOpen(event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onOpen(event.currentTarget);
      }}
    >
      {children}
    </span>
  );
}

interface TermsProps {
  /** Whose terms to look for, since "split" means something else at Ramser. All, if it is left out. */
  of?: keyof Text<'terms'>;
  children: string;
}

/** A sentence in which the first mention of each term can be tapped. Not for use inside a button, a link or a label. */
export function Terms({ of, children }: TermsProps) {
  const t = useText('terms');
  // The sheet belongs to the sentence and not to the word, so that it stays open when play changes the sentence.
  const [open, setOpen] = useState<Opened | null>(null);
  const terms = (of ? [t[of]] : Object.values(t)).flatMap((group) => Object.values<Term>(group));
  return (
    <span>
      {findTerms(terms, children).map(({ words, term }) =>
        term ? (
          <Word key={term.title} onOpen={(word) => setOpen({ term, onWood: word.closest('.on-wood') !== null })}>
            {words}
          </Word>
        ) : (
          words
        ),
      )}
      {open && <Meaning {...open} onClose={() => setOpen(null)} />}
    </span>
  );
}
