import { describe, expect, it } from 'vitest';
import {
  activeMembers,
  joinedClubs,
  NO_CLUB,
  withMember,
  withMemberRenamed,
  withMembers,
  withMerge,
} from '../../../src/slate/club/club.ts';
import { readSheet, sortNames } from '../../../src/slate/club/member-list.ts';
import { eveningOfBoth, occasionsOf, perEvening, standings } from '../../../src/slate/club/season.ts';
import { seasonCsv } from '../../../src/slate/club/season-csv.ts';
import { guestKey } from '../../../src/slate/person.ts';
import { bestFirst, ranked } from '../../../src/slate/results.ts';
import { bookOf, FOUR, guests, nightOf, replaces, tricks, written } from '../support.ts';

const clubOf = (members) =>
  withMembers(
    NO_CLUB,
    Object.entries(members).map(([id, name]) => ({ id, name, changedAt: 1 })),
  );
const names = (club) => activeMembers(club).map(({ name }) => name);

/** An evening for each of these people, who takes one more trick than the one before. */
const eveningsOf = (...firsts) =>
  occasionsOf(
    firsts.map((first, at) =>
      bookOf([tricks({ [first.name]: at + 1, Beat: 4 - at, Cleo: 0 })], {
        id: `e${at}`,
        people: [first, ...guests(FOUR.slice(1))],
      }),
    ),
    [],
  );
const tricksBy = (occasions, club) =>
  Object.fromEntries(
    standings(occasions, club)
      .filter(({ name }) => !FOUR.slice(1).includes(name))
      .map(({ name, tricks }) => [name, tricks]),
  );

describe('the season', () => {
  it('adds up a name in any case, and averages it', () => {
    const table = standings(eveningsOf({ name: 'Anna' }, { name: 'ANNA' }), NO_CLUB).sort((a, b) =>
      a.key.localeCompare(b.key),
    );
    expect(table[0]).toMatchObject({ name: 'Anna', evenings: 2, sausages: 0, tricks: 3, fines: 0 });
    expect(table.map(perEvening).slice(0, 3)).toMatchObject([{ tricks: 1.5 }, { tricks: 3.5 }, { fines: 50 }]);
  });

  it('keeps two members of one name apart', () => {
    const club = clubOf({ h1: 'Hans', h2: 'Hans' });
    expect(names(club)).toEqual(['Hans', 'Hans (2)']);
    const occasions = eveningsOf({ name: 'Hans', member: 'h1' }, { name: 'Hans', member: 'h2' }, { name: 'Hans (2)' });
    expect(tricksBy(occasions, club)).toEqual({ Hans: 1, 'Hans (2)': 5 });
  });

  it('merges two spellings and parts them again', () => {
    const occasions = eveningsOf({ name: 'Jürg' }, { name: 'Juerg' });
    const merge = { from: guestKey('Juerg'), into: guestKey('Jürg'), name: 'Juerg', changedAt: 2 };
    const merged = withMerge(NO_CLUB, merge);
    expect(tricksBy(occasions, merged)).toEqual({ Jürg: 3 });
    expect(tricksBy(occasions, withMembers(merged, clubOf({ j: 'Jürg' }).members))).toEqual({ Jürg: 3 });
    expect(tricksBy(occasions, withMerge(merged, { ...merge, parted: true }))).toEqual({ Jürg: 1, Juerg: 2 });
    expect(eveningOfBoth(occasions, NO_CLUB, merge.from, merge.into)).toBeUndefined();
    expect(eveningOfBoth(occasions, NO_CLUB, merge.from, guestKey('Beat')).id).toBe('e1');
  });

  it('leaves a renamed member their evenings, also when a new member takes the old name', () => {
    const club = withMembers(
      withMemberRenamed(clubOf({ h1: 'Hans' }), 'h1', 'Hans M.', 2),
      clubOf({ h2: 'Hans' }).members,
    );
    expect(tricksBy(eveningsOf({ name: 'Hans' }, { name: 'Hans', member: 'h2' }), club)).toEqual({
      'Hans M.': 1,
      Hans: 2,
    });
  });

  it('counts a club night once for somebody who sat at two tables', () => {
    const { night, books } = nightOf([guests(FOUR), guests(['Edi', 'Fritz', 'Gabi', 'Hans'])]);
    const tables = [
      written(books[0], tricks({ Anna: 5 })),
      written(books[1], replaces('Anna', 'Edi'), tricks({ Anna: 5 })),
    ];
    expect(standings(occasionsOf(tables, [night]), NO_CLUB)[0]).toMatchObject({
      name: 'Anna',
      evenings: 1,
      tricks: 10,
    });
  });

  it('counts no evening before its first deal', () => {
    expect(standings(occasionsOf([bookOf([])], []), NO_CLUB)).toEqual([]);
  });

  it('gives equals one rank', () => {
    const rows = [2, 5, 5, 9].map((count) => ({ sausages: 0, tricks: count, fines: 0 }));
    expect(ranked(rows, bestFirst).map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
  });

  it.each([
    ['=1+1', `"'=1+1"`],
    ['@Anna', `"'@Anna"`],
    ['-Beat', `"'-Beat"`],
    ['007', `"'007"`],
    ['Jürg "Jüre"; jun.', '"Jürg ""Jüre""; jun."'],
  ])('keeps %s as text in a spreadsheet', (name, cell) => {
    const csv = seasonCsv(['Name'], [{ name, evenings: 1, sausages: 2, tricks: 3, fines: 123450 }]);
    expect(csv).toBe(`\ufeff"Name"\r\n${cell};1;2;3;1234.50\r\n`);
  });
});

describe('two copies of a club', () => {
  it('keep the later change of each member', () => {
    const club = clubOf({ a: 'Anna', b: 'Beat' });
    const [ours, theirs] = [
      withMemberRenamed(club, 'a', 'Anne', 5),
      withMember(club, 'b', { left: true, changedAt: 3 }),
    ];
    for (const joined of [joinedClubs(ours, theirs), joinedClubs(theirs, ours)])
      expect(names(joined)).toEqual(['Anne']);
  });

  it('double nobody who was entered on both phones', () => {
    const theirs = clubOf({ x: 'anna', y: 'Cleo' });
    const joined = joinedClubs(clubOf({ a: 'Anna', b: 'Beat' }), theirs);
    expect(names(joined)).toEqual(['Anna', 'Beat', 'Cleo']);
    expect(joinedClubs(joined, theirs)).toEqual(joined);
    expect(tricksBy(eveningsOf({ name: 'Anna', member: 'a' }, { name: 'anna', member: 'x' }), joined)).toEqual({
      Anna: 3,
    });
  });

  it('that were merged in opposite directions still count one person', () => {
    const merged = (from, into) =>
      withMerge(NO_CLUB, { from: guestKey(from), into: guestKey(into), name: from, changedAt: 1 });
    const joined = joinedClubs(merged('Jürg', 'Juerg'), merged('Juerg', 'Jürg'));
    expect(Object.values(tricksBy(eveningsOf({ name: 'Jürg' }, { name: 'Juerg' }), joined))).toEqual([3]);
  });
});

describe('a list of members', () => {
  const read = (text, club = NO_CLUB) => sortNames(club, readSheet(text), readSheet(text).columns);

  it.each([
    'Anna Meier\n\n  Jürg   Keller \n',
    'Anna Meier, Jürg Keller',
    'Anna\tMeier\t079 123 45 67\r\nJürg\tKeller\t\r\n',
    'Nr.;Name;Vorname;Ort\n1;Meier;Anna;Chur\n2;Keller;Jürg;Mels\n;;;\n',
    'Mitglieder 2026;;\nNom;Prénom;Courriel\nMeier;Anna;anna@example.org\nKeller;Jürg;\n',
    '"Member","Street"\n"Anna Meier","Gasse 1, Chur"\n"Jürg Keller","Weg 2"\n',
    '1\tFrau\tAnna\tMeier\n2\tHerr\tJürg\tKeller',
    'sep=;\nVorname;Nachname\nAnna;Meier\nJürg;Keller',
    '1. Anna Meier\n2. Jürg Keller',
    '- Anna Meier\n- Jürg Keller',
  ])('is read from %j', (text) => expect(read(text).fresh).toEqual(['Anna Meier', 'Jürg Keller']));

  it('adds only who is new, takes a name that stands twice for two people, and names what is no name', () => {
    const long = 'x'.repeat(41);
    expect(read(`hans\nHans\nAnna\n${long}`, clubOf({ h: 'Hans' }))).toEqual({
      known: ['hans'],
      fresh: ['Hans', 'Anna'],
      refused: [long],
    });
  });
});
