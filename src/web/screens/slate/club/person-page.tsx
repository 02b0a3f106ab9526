import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { formatFrancs } from '../../../../core/money.ts';
import { directoryOf, withMember, withMembers, withMerge } from '../../../../slate/club/club.ts';
import { perEvening, resultsOf, standings } from '../../../../slate/club/season.ts';
import type { PersonKey } from '../../../../slate/person.ts';
import { bestFirst, ranked } from '../../../../slate/results.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Icon, MenuItem, Page, toast } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { dayInWords } from '../dates.ts';
import { occasionRoute } from '../route-part.ts';
import shared from '../slate.module.css';
import { changeClub, newId, useKept } from '../storage/shelves.ts';
import styles from './club.module.css';
import { MergeDialog, RenameMember, type Somebody, useEverybody } from './person-dialogs.tsx';

function Figures({ person }: { readonly person: Somebody }) {
  const t = useText('club');
  const { occasions, club } = useKept();
  const table = ranked(standings(occasions, club), bestFirst);
  const own = table.find(({ key }) => key === person.key);
  if (!own) return <p>{t.notPlayed}</p>;
  const each = perEvening(own);
  const rows = [
    [t.columns.sausages, own.sausages, each.sausages.toFixed(1)],
    [t.columns.tricks, own.tricks, each.tricks.toFixed(1)],
    [t.columns.fines, formatFrancs(own.fines), formatFrancs(each.fines)],
    [t.shareOfBills, formatFrancs(own.share), formatFrancs(each.share)],
  ] as const;
  return (
    <section className={styles.figures}>
      <h2>{`${t.rankOf(own.rank, table.length)}, ${t.evenings(own.evenings)}`}</h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.inAll}</th>
            <th scope="col">{t.perEvening}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, total, average]) => (
            <tr key={label}>
              <th scope="row">
                <Terms of="ramser">{label}</Terms>
              </th>
              <td>{total}</td>
              <td>{average}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Evenings({ person }: { readonly person: Somebody }) {
  const t = useText('club');
  const language = useLanguage();
  const { occasions, club } = useKept();
  const rows = occasions.flatMap((occasion) => {
    const results = resultsOf(occasion, club);
    const own = results.find(({ key }) => key === person.key);
    if (!own) return [];
    return (
      <li key={occasion.id}>
        <Link href={occasionRoute(occasion)}>
          <span>
            <b>{dayInWords(occasion.date, language)}</b>
            <small>{`${t.rankOf(own.rank, results.length)}, ${t.won(own.sausages, own.tricks)}`}</small>
            <small>{t.paid(formatFrancs(own.share), formatFrancs(own.fines))}</small>
          </span>
          <Icon name="next" />
        </Link>
      </li>
    );
  });
  if (rows.length === 0) return null;
  return (
    <section className={shared.list}>
      <h2>{t.columns.evenings}</h2>
      <ul className={shared.links}>{rows}</ul>
    </section>
  );
}

/** A member's page, or a guest's. */
export function PersonPage({ personKey }: { readonly personKey: PersonKey }) {
  const t = useText('club');
  const { club } = useKept();
  const everybody = useEverybody();
  const [sheet, setSheet] = useState<'rename' | 'merge' | null>(null);
  const { members, mergedInto, follow } = directoryOf(club);
  const person = everybody.find(({ key }) => key === follow(personKey));
  if (!person) return <Redirect to="/slate/club" replace />;
  const { key, name, isMember } = person;
  const left = members.some((member) => member.member === key && member.left);
  const close = () => setSheet(null);
  const enter = () =>
    changeClub((old) => withMembers(old, [{ id: newId(), name, changedAt: Date.now() }])).then(() =>
      toast(t.nowMember(name)),
    );
  const setLeft = () => changeClub((old) => withMember(old, key, { left: !left, changedAt: Date.now() }));
  return (
    <Page title={name} back={isMember ? '/slate/club' : '/slate'} surface="wood">
      <Figures person={person} />
      <section className={shared.sheet} aria-label={t.name}>
        {mergedInto(key).map((merge) => (
          <div key={merge.from} className={shared.heading}>
            <span>{t.alsoKnownAs(merge.name)}</span>
            <Button
              aria-label={`${t.part}: ${merge.name}`}
              onClick={() => changeClub((old) => withMerge(old, { ...merge, parted: true, changedAt: Date.now() }))}
            >
              {t.part}
            </Button>
          </div>
        ))}
        <div>
          {isMember ? (
            <MenuItem icon="edit" onClick={() => setSheet('rename')}>
              {t.rename}
            </MenuItem>
          ) : (
            <MenuItem icon="plus" onClick={enter}>
              {t.makeMember}
            </MenuItem>
          )}
          {everybody.length > 1 && (
            <MenuItem icon="people" hint={t.mergeHint} onClick={() => setSheet('merge')}>
              {t.merge}
            </MenuItem>
          )}
          {isMember && (
            <MenuItem icon={left ? 'undo' : 'leave'} hint={left ? undefined : t.leaveHint} onClick={setLeft}>
              {left ? t.rejoin : t.leave}
            </MenuItem>
          )}
        </div>
      </section>
      <Evenings person={person} />
      {sheet === 'rename' && <RenameMember person={person} onClose={close} />}
      {sheet === 'merge' && <MergeDialog person={person} onClose={close} />}
    </Page>
  );
}
