import { useState } from 'react';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import { activeMembers } from '../../../../slate/club/club.ts';
import { type Book, contentsOf } from '../../../../slate/evening/book.ts';
import { findPerson, peopleOf, wouldClash } from '../../../../slate/evening/people.ts';
import { personNamed } from '../../../../slate/person.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Select, Switch, TextField } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { rename } from '../evening/scribe.ts';
import { useKept, useKnownPeople } from '../storage/shelves.ts';
import { FormDialog } from './form-dialog.tsx';

export function RenameDialog({ book, onClose }: { readonly book: Book; readonly onClose: () => void }) {
  const t = useText('slate');
  const language = useLanguage();
  const { books, club } = useKept();
  const known = useKnownPeople(book);
  const names = peopleOf(book).map(({ name }) => name);
  const [from, setFrom] = useState(names[0] ?? '');
  const [typed, setTyped] = useState(from);
  const [everywhere, setEverywhere] = useState(false);
  const [complaint, setComplaint] = useState<string | null>(null);
  const to = tidyName(typed);
  const played = books.filter((one) => one.pen !== null && findPerson(one, from));
  const chosen = everywhere ? played : [book];
  const clash = chosen.find((one) => wouldClash(one, from, to));
  const isOther = nameKey(to) !== nameKey(from);
  const merges = !clash && isOther && known.some(({ name }) => nameKey(name) === nameKey(to));

  function type(next: string): void {
    setTyped(next);
    setComplaint(null);
  }

  function submit(): void {
    if (!isName(to)) setComplaint(t.needsName);
    else if (clash) setComplaint(t.bothPlayed(from, to, dayInWords(contentsOf(clash).date, language)));
    else {
      onClose();
      // The name says who it was: a member of that name, or else a guest.
      const { member } = personNamed([...known.filter((one) => one.member), ...activeMembers(club)], to);
      if (to !== from) void rename(chosen, from, { name: to, ...(member && { member }) });
    }
  }

  return (
    <FormDialog title={t.correctName} action={t.saveName} onClose={onClose} onSubmit={submit}>
      <Select
        label={t.whoseName}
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
      {played.length > 1 && (
        <Switch label={t.otherEveningsToo(played.length - 1)} checked={everywhere} onChange={setEverywhere} />
      )}
    </FormDialog>
  );
}
