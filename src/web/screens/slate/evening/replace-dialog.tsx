import { useState } from 'react';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import { type Book, writing } from '../../../../slate/evening/book.ts';
import { pausesIn } from '../../../../slate/evening/corrections.ts';
import { enrol } from '../../../../slate/evening/people.ts';
import { type Entry, readBook } from '../../../../slate/evening/reading.ts';
import { personNamed } from '../../../../slate/person.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Select, TextField } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { NameChips } from '../forms/name-chips.tsx';
import { useKnownPeople } from '../storage/shelves.ts';
import { useChangeOfPlayers } from './changing.tsx';

interface ReplaceProps {
  readonly book: Book;
  /** The change to correct. Without it, a new one is written. */
  readonly entry?: Entry;
  readonly onClose: () => void;
}

/** One player takes another's seat, now or after an earlier deal at which the scorer forgot to write it. */
export function ReplaceDialog({ book, entry, onClose }: ReplaceProps) {
  const t = useText('slate');
  const known = useKnownPeople(book);
  const { evening, nameOf } = readBook(book);
  const old = entry?.input.type === 'replace' ? entry.input : undefined;
  const pauses = pausesIn(book, entry);
  const [after, setAfter] = useState((entry?.before ?? evening).deals);
  const { seated = [], before = null } = pauses[after] ?? {};
  const [chosen, setChosen] = useState(old?.player ?? '');
  const [typed, setTyped] = useState(old ? nameOf(old.by) : '');
  const [tried, setTried] = useState(false);
  const { save, alert } = useChangeOfPlayers(book, onClose);
  const player = seated.includes(chosen) ? chosen : '';
  const name = tidyName(typed);
  const sits = seated.some((one) => nameKey(nameOf(one)) === nameKey(name));
  const complaint = isName(name) ? sits && t.sitsAlready(name) : t.needsName;

  async function submit(): Promise<void> {
    setTried(true);
    if (complaint || player === '') return;
    const { players, people } = enrol(book, [personNamed(known, name)]);
    const input = { type: 'replace', player, by: players[0] ?? name } as const;
    if (!entry) return save({ ...writing(book, input, people), ...(before !== null && { before }) });
    return save({
      type: 'correct',
      line: { ...entry.line, input },
      people,
      ...(after !== entry.before.deals && { before }),
    });
  }

  return (
    <FormDialog
      title={t.replace}
      action={entry ? t.saveCorrection : t.saveReplace}
      onClose={onClose}
      onSubmit={submit}
      disabled={player === ''}
    >
      <Select
        label={t.whoLeaves}
        value={player}
        options={[
          { value: '', label: t.choose, disabled: true },
          ...seated.map((value) => ({ value, label: nameOf(value) })),
        ]}
        onChange={setChosen}
      />
      {pauses.length > 1 && (
        <Select
          label={t.when}
          value={after}
          options={pauses.map((_, value) => ({ value, label: t.afterDeal(value) })).reverse()}
          onChange={setAfter}
        />
      )}
      <TextField
        label={t.whoComes}
        autoCapitalize="words"
        maxLength={LONGEST_NAME}
        value={typed}
        error={(tried && complaint) || null}
        onChange={setTyped}
      />
      <NameChips known={known} taken={seated.map(nameOf)} onPick={setTyped} />
      <Hint>
        <Terms of="ramser">{t.replaceMeans}</Terms>
      </Hint>
      {entry && (
        <Button variant="quiet" icon="trash" onClick={() => save({ type: 'strike', id: entry.line.id })}>
          {t.strikeChange}
        </Button>
      )}
      {alert}
    </FormDialog>
  );
}
