import { type SubmitEvent, useId, useState } from 'react';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import type { Book } from '../../../../slate/book.ts';
import { rememberedNames } from '../../../../slate/remembered.ts';
import { hasPlayer, wouldClash } from '../../../../slate/renaming.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useSignal } from '../../../platform/signal.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Select, Switch, TextField } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { rename } from '../evening/scribe.ts';
import { shelf } from '../storage/shelf.ts';
import styles from './forms.module.css';
import { focusComplaint } from './line-up.tsx';

interface RenameProps {
  /** Without it, the name is corrected in every evening. */
  readonly book?: Book;
  readonly onClose: () => void;
}

export function RenameDialog({ book, onClose }: RenameProps) {
  const t = useText('slate');
  const language = useLanguage();
  const id = useId();
  const all = useSignal(shelf).books ?? [];
  const [names] = useState(() => rememberedNames(book ? [book] : all));
  const [from, setFrom] = useState(names[0] ?? '');
  const [typed, setTyped] = useState(from);
  const [everywhere, setEverywhere] = useState(!book);
  const [complaint, setComplaint] = useState<string | null>(null);
  const to = tidyName(typed);
  const played = all.filter((one) => hasPlayer(one, from));
  const books = book && !everywhere ? [book] : played;
  const clash = books.find((one) => wouldClash(one, from, to));
  const merges = !clash && nameKey(to) !== nameKey(from) && all.some((one) => hasPlayer(one, to));

  function type(next: string): void {
    setTyped(next);
    setComplaint(null);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (clash || !isName(to)) {
      setComplaint(clash ? t.bothPlayed(from, to, dayInWords(clash.date, language)) : t.needsName);
      focusComplaint(event.currentTarget);
      return;
    }
    onClose();
    if (to !== from) void rename(books, from, to);
  }

  const footer = (
    <Button type="submit" form={id} variant="primary">
      {t.saveName}
    </Button>
  );
  return (
    <Dialog title={t.correctName} onClose={onClose} footer={footer} className="on-wood">
      <form id={id} className={styles.form} onSubmit={submit}>
        <Select
          label={t.whoseName}
          hint={book ? undefined : t.inEveryEvening}
          value={from}
          options={names.map((name) => ({ value: name, label: name }))}
          onChange={(name) => {
            setFrom(name);
            type(name);
          }}
        />
        <TextField
          label={t.rightName}
          hint={merges ? t.countsAs(to) : undefined}
          autoCapitalize="words"
          spellCheck={false}
          maxLength={LONGEST_NAME}
          value={typed}
          error={complaint}
          onChange={type}
        />
        {book && played.length > 1 && (
          <Switch label={t.otherEveningsToo(played.length - 1)} checked={everywhere} onChange={setEverywhere} />
        )}
      </form>
    </Dialog>
  );
}
