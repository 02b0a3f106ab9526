/** A club's list of members, and which spellings are one person. */
import { changed } from '../../core/lists.ts';
import { nameKey } from '../../core/names.ts';
import { naming } from '../../record/history.ts';
import { guestKey, type Person, type PersonKey } from '../person.ts';

export const CLUB_FORMAT = 1;

/** When two copies of a club meet, the later change of each member and merge wins. */
interface Dated {
  readonly changedAt: number;
}

export interface Member extends Dated {
  readonly id: string;
  readonly name: string;
  /** A former member is no longer offered, and keeps their past. */
  readonly left?: boolean | undefined;
}

/** Evenings are never rewritten for a merge, so it can be parted again. */
export interface Merge extends Dated {
  readonly from: PersonKey;
  readonly into: PersonKey;
  /** What `from` was called. */
  readonly name: string;
  readonly parted?: boolean | undefined;
}

export interface Club {
  readonly format: typeof CLUB_FORMAT;
  readonly id: 'club';
  readonly revision: number;
  readonly name: string;
  readonly members: readonly Member[];
  readonly merges: readonly Merge[];
}

export const NO_CLUB: Club = { format: CLUB_FORMAT, id: 'club', revision: 0, name: '', members: [], merges: [] };

export type Listed = Person & { readonly member: string; readonly left: boolean };

export interface Directory {
  /** Without those merged into others. The second of one name is `Hans (2)`. */
  readonly members: readonly Listed[];
  /** Who this is in the season. A guest counts as the member of that name. */
  keyFor(person: Person): PersonKey;
  /** Whom this key stands for, after all merges. */
  follow(key: PersonKey): PersonKey;
  /** The spellings and members that count as this person. */
  mergedInto(key: PersonKey): Merge[];
}

const directories = new WeakMap<Club, Directory>();

function makeDirectory(club: Club): Directory {
  const merges = new Map(club.merges.filter(({ parted }) => !parted).map((merge) => [merge.from, merge]));
  const own = club.members.filter(({ id }) => !merges.has(id));
  const { nameOf } = naming({ names: own.map(({ id, name }) => ({ player: id, name })) });
  const members = own.map(({ id, left = false }) => ({ member: id, name: nameOf(id), left }));
  const ids = new Set(club.members.map(({ id }) => id));
  const merged = club.members.filter(({ id }) => merges.has(id)).map(({ id, name }) => ({ member: id, name }));
  const byName = new Map([...merged, ...members].map(({ member, name }) => [guestKey(name), member]));
  function follow(start: PersonKey): PersonKey {
    let key = start;
    // Two copies that merged in opposite directions can meet as a circle, whose smallest key then stands for it.
    const passed: PersonKey[] = [];
    for (let next: PersonKey | undefined = key; next; next = merges.get(key)?.into ?? byName.get(key)) {
      if (passed.includes(next)) return passed.slice(passed.indexOf(next)).sort()[0] ?? key;
      key = next;
      passed.push(key);
    }
    return key;
  }
  return {
    members: members.toSorted((a, b) => a.name.localeCompare(b.name, 'de')),
    follow,
    keyFor: ({ name, member }) => follow(member !== undefined && ids.has(member) ? member : guestKey(name)),
    mergedInto: (key) => [...merges.values()].filter(({ from }) => from !== key && follow(from) === key),
  };
}

export function directoryOf(club: Club): Directory {
  const directory = directories.get(club) ?? makeDirectory(club);
  directories.set(club, directory);
  return directory;
}

export const activeMembers = (club: Club): Person[] =>
  directoryOf(club).members.flatMap(({ name, member, left }) => (left ? [] : [{ name, member }]));

export const withMembers = (club: Club, members: readonly Member[]): Club => ({
  ...club,
  members: [...club.members, ...members],
});

export const withMerge = (club: Club, merge: Merge): Club => ({
  ...club,
  merges: [...club.merges.filter(({ from }) => from !== merge.from), merge],
});

export const withMember = (club: Club, id: string, change: Partial<Member> & Dated): Club => ({
  ...club,
  members: changed(
    club.members,
    (member) => member.id === id,
    (member) => ({ ...member, ...change }),
  ),
});

/** Evenings that know the member only by the old name stay theirs. */
export function withMemberRenamed(club: Club, id: string, name: string, changedAt: number): Club {
  const { members, keyFor } = directoryOf(club);
  const old = members.find(({ member }) => member === id)?.name ?? name;
  const renamed = withMember(club, id, { name, changedAt });
  const keepsOld = nameKey(old) !== nameKey(name) && keyFor({ name: old }) === id;
  return keepsOld ? withMerge(renamed, { from: guestKey(old), into: id, name: old, changedAt }) : renamed;
}

function latestOf<Item extends Dated>(ours: readonly Item[], theirs: readonly Item[], keyOf: (item: Item) => string) {
  const latest = new Map<string, Item>();
  for (const item of [...ours, ...theirs]) {
    if (item.changedAt > (latest.get(keyOf(item))?.changedAt ?? -1)) latest.set(keyOf(item), item);
  }
  return [...latest.values()];
}

/** Both lists in one. Somebody who was entered on each phone separately is merged, and not doubled. */
export function joinedClubs(ours: Club, theirs: Club): Club {
  const onlyIn = (club: Club, other: Club): readonly Listed[] =>
    directoryOf(club).members.filter(({ member }) => other.members.every(({ id }) => id !== member));
  const candidates = new Map(onlyIn(ours, theirs).map(({ name, member }) => [nameKey(name), member]));
  const twins = onlyIn(theirs, ours).flatMap(({ name, member }): Merge[] => {
    const twin = candidates.get(nameKey(name));
    if (twin === undefined) return [];
    // Whichever phone joins the two, the same id survives.
    const [into = twin, from = member] = [twin, member].sort();
    return [{ from, into, name, changedAt: 0 }];
  });
  return {
    ...ours,
    name: ours.name || theirs.name,
    members: latestOf(ours.members, theirs.members, ({ id }) => id),
    merges: latestOf(ours.merges, [...theirs.merges, ...twins], ({ from }) => from),
  };
}
