import { useState } from 'react';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import { activeMembers } from '../../../../slate/club/club.ts';
import { layoutFor } from '../../../../slate/night/draw.ts';
import { MOST_TABLES } from '../../../../slate/night/night.ts';
import { distinctNames, type Person, personNamed } from '../../../../slate/person.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Icon, IconButton, TextField } from '../../../ui/index.ts';
import { AddMembers } from '../club/add-members.tsx';
import { submitting } from '../forms/form-dialog.tsx';
import shared from '../slate.module.css';
import { currentClub } from '../storage/shelves.ts';
import styles from './night.module.css';

interface AttendanceProps {
  /** Who can be ticked, besides the guests among `present`. */
  readonly known: readonly Person[];
  readonly present: readonly Person[];
  readonly onChange: (present: readonly Person[]) => void;
}

export function canDraw(people: number): boolean {
  const { sizes } = layoutFor(people);
  return sizes.length > 0 && sizes.length <= MOST_TABLES;
}

/** How many tables so many people make, and what to do where they do not come out even. */
export function LayoutAdvice({ people }: { readonly people: number }) {
  const t = useText('night');
  const { sizes, waiting, missing } = layoutFor(people);
  const fives = sizes.filter((size) => size === 5).length;
  if (!canDraw(people))
    return <Hint role="status">{sizes.length === 0 ? t.tooFew(people) : t.tooMany(MOST_TABLES)}</Hint>;
  return (
    <p role="status">
      <b>{t.layout(people, fives, sizes.length - fives)}</b> {waiting > 0 && t.uneven(waiting, missing)}
    </p>
  );
}

export function Attendance({ known, present, onChange }: AttendanceProps) {
  const t = useText('night');
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const listed = distinctNames([...known, ...present]);
  const isThere = (name: string): boolean => present.some((person) => nameKey(person.name) === nameKey(name));
  const everybody = listed.every(({ name }) => isThere(name));

  function addGuest(): void {
    const name = tidyName(typed);
    const member = personNamed(known, name);
    if (!isName(name)) setComplaint(t.needsName);
    else if (isThere(name)) setComplaint(t.isThere(name));
    else if (member.member) setComplaint(t.isMember(member.name));
    else {
      onChange([...present, { name }]);
      setTyped('');
    }
  }

  /** One person who is entered now has just come in. A whole list says nothing about who is there. */
  function tickNewcomer([name, another]: readonly string[]): void {
    if (name === undefined || another !== undefined || isThere(name)) return;
    onChange([...present, personNamed(activeMembers(currentClub()), name)]);
  }

  return (
    <section className={shared.sheet} aria-label={t.whoIsThere}>
      <div className={shared.heading}>
        <h2>{t.whoIsThere}</h2>
        {listed.length > 0 && (
          <Button variant="quiet" onClick={() => onChange(everybody ? [] : listed)}>
            {everybody ? t.nobody : t.everybody}
          </Button>
        )}
      </div>
      <div className={styles.ticks}>
        {listed.map((person) => (
          <label key={person.name}>
            <input
              type="checkbox"
              checked={isThere(person.name)}
              onChange={({ target }) =>
                onChange(
                  target.checked
                    ? [...present, person]
                    : present.filter(({ name }) => nameKey(name) !== nameKey(person.name)),
                )
              }
            />
            <Icon name="check" size={18} />
            <span translate="no">{person.name}</span>
          </label>
        ))}
      </div>
      <form onSubmit={submitting(addGuest)}>
        <TextField
          label={t.guest}
          autoCapitalize="words"
          enterKeyHint="done"
          maxLength={LONGEST_NAME}
          value={typed}
          error={complaint}
          onChange={(next) => {
            setTyped(next);
            setComplaint(null);
          }}
          after={<IconButton type="submit" icon="plus" label={t.addGuest} />}
        />
      </form>
      <Button icon="people" onClick={() => setAdding(true)}>
        {t.addMembers}
      </Button>
      {adding && <AddMembers onAdded={tickNewcomer} onClose={() => setAdding(false)} />}
    </section>
  );
}
