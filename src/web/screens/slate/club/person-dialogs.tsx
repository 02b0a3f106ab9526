/** Renaming somebody, and saying that two names are one person. */
import { useState } from 'react';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import { directoryOf, withMemberRenamed, withMerge } from '../../../../slate/club/club.ts';
import { eveningOfBoth, standings } from '../../../../slate/club/season.ts';
import type { PersonKey } from '../../../../slate/person.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Hint, Select, TextField, toast } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import styles from '../forms/forms.module.css';
import { changeClub, useKept } from '../storage/shelves.ts';

export interface Somebody {
  readonly key: PersonKey;
  readonly name: string;
  readonly isMember: boolean;
}

interface DialogProps {
  readonly person: Somebody;
  readonly onClose: () => void;
}

/** Members and guests, by name. */
export function useEverybody(): Somebody[] {
  const { occasions, club } = useKept();
  const members = directoryOf(club).members.map(({ member, name }) => ({ key: member, name, isMember: true }));
  const guests = standings(occasions, club).filter(({ key }) => members.every((member) => member.key !== key));
  return [...members, ...guests.map(({ key, name }) => ({ key, name, isMember: false }))].sort((a, b) =>
    a.name.localeCompare(b.name, 'de'),
  );
}

export function RenameMember({ person, onClose }: DialogProps) {
  const t = useText('club');
  const others = useEverybody().filter(({ key }) => key !== person.key);
  const [typed, setTyped] = useState(person.name);
  const [complaint, setComplaint] = useState<string | null>(null);
  const name = tidyName(typed);

  function save(): void {
    if (!isName(name)) setComplaint(t.needsName);
    else if (others.some((other) => nameKey(other.name) === nameKey(name))) setComplaint(t.nameTaken(name));
    else void changeClub((club) => withMemberRenamed(club, person.key, name, Date.now())).then(onClose);
  }

  return (
    <FormDialog title={t.rename} action={t.saveName} onClose={onClose} onSubmit={save}>
      <TextField
        label={t.name}
        hint={t.renameHint}
        autoCapitalize="words"
        maxLength={LONGEST_NAME}
        value={typed}
        error={complaint}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

export function MergeDialog({ person, onClose }: DialogProps) {
  const t = useText('club');
  const language = useLanguage();
  const { occasions, club } = useKept();
  const others = useEverybody().filter(({ key }) => key !== person.key);
  const [chosen, setChosen] = useState('');
  const other = others.find(({ key }) => key === chosen);
  const both = other && eveningOfBoth(occasions, club, person.key, other.key);
  // A member's name outlasts a guest's.
  const [from, into] = other?.isMember && !person.isMember ? [person, other] : [other, person];

  async function merge(): Promise<void> {
    if (!from) return;
    await changeClub((old) =>
      withMerge(old, { from: from.key, into: into.key, name: from.name, changedAt: Date.now() }),
    );
    toast(t.merged(from.name, into.name));
    onClose();
  }

  return (
    <FormDialog
      title={t.merge}
      action={t.saveMerge}
      disabled={!other || both !== undefined}
      onClose={onClose}
      onSubmit={merge}
    >
      <Select
        label={t.sameAs(person.name)}
        value={chosen}
        options={[
          { value: '', label: t.choose, disabled: true },
          ...others.map(({ key, name }) => ({ value: key, label: name })),
        ]}
        onChange={setChosen}
      />
      {both && (
        <p role="alert" className={styles.warning}>
          {t.bothPlayed(person.name, other.name, dayInWords(both.date, language))}
        </p>
      )}
      {from && other && !both && <Hint>{t.mergeMeans(from.name, into.name)}</Hint>}
    </FormDialog>
  );
}
