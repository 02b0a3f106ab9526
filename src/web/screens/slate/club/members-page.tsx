import { useState } from 'react';
import { Link } from 'wouter';
import { tidyName } from '../../../../core/names.ts';
import { directoryOf } from '../../../../slate/club/club.ts';
import { standings } from '../../../../slate/club/season.ts';
import { LONGEST_TITLE } from '../../../../slate/evening/book.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Icon, Page, TextField } from '../../../ui/index.ts';
import { personRoute } from '../route-part.ts';
import styles from '../slate.module.css';
import { UnsavedWarning } from '../storage/safekeeping.tsx';
import { changeClub, useKept } from '../storage/shelves.ts';
import { AddMembers } from './add-members.tsx';

export function MembersPage() {
  const t = useText('club');
  const { club, occasions } = useKept();
  const [name, setName] = useState(club.name);
  const [adding, setAdding] = useState(false);
  const { members } = directoryOf(club);
  const played = standings(occasions, club);
  const listed = members.map(({ member, name, left }) => ({ key: member, name, left }));
  const guests = played
    .filter(({ key }) => listed.every((one) => one.key !== key))
    .sort((a, b) => a.name.localeCompare(b.name, 'de'));

  const group = (title: string, people: readonly { key: string; name: string }[], hint?: string) =>
    people.length > 0 && (
      <section className={styles.list} aria-label={title}>
        <h2>{title}</h2>
        {hint && <Hint>{hint}</Hint>}
        <ul className={styles.links}>
          {people.map(({ key, name }) => (
            <li key={key}>
              <Link href={personRoute(key)}>
                <span translate="no">{name}</span>
                <small>{t.evenings(played.find((one) => one.key === key)?.evenings ?? 0)}</small>
                <Icon name="next" />
              </Link>
            </li>
          ))}
        </ul>
      </section>
    );

  const active = listed.filter(({ left }) => !left);
  return (
    <Page title={t.members} back="/slate" surface="wood">
      <UnsavedWarning />
      <div className={styles.sheet}>
        {members.length === 0 && <p>{t.intro}</p>}
        <TextField
          label={t.clubName}
          maxLength={LONGEST_TITLE}
          value={name}
          onChange={(typed) => {
            setName(typed);
            void changeClub((old) => ({ ...old, name: tidyName(typed) }));
          }}
        />
        <Button variant="primary" icon="plus" onClick={() => setAdding(true)}>
          {t.addMembers}
        </Button>
      </div>
      {group(t.memberCount(active.length), active)}
      {group(t.guests, guests, t.guestsHint)}
      {group(
        t.formerMembers,
        listed.filter(({ left }) => left),
      )}
      {adding && <AddMembers onClose={() => setAdding(false)} />}
    </Page>
  );
}
