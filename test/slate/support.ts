import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { everyoneOf, finesOf, pickOf, playersOf } from '../../src/ramser/evening.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { edited, undone, writing } from '../../src/slate/evening/book.ts';
import { changingPlayers, picking } from '../../src/slate/evening/corrections.ts';
import { enrol, openBook } from '../../src/slate/evening/people.ts';
import { readBook } from '../../src/slate/evening/reading.ts';
import { hashOf, withDraw } from '../../src/slate/night/keys.ts';
import { NO_ACCESS, newNight, openTable } from '../../src/slate/night/night.ts';
import { signed } from '../../src/slate/trail.ts';

export const FOUR = ['Anna', 'Beat', 'Cleo', 'Dani'];
export const RULES = { ...RAMSER_RULES, target: 6 };

export const guests = (names) => names.map((name) => ({ name }));
export const tricks = (taken) => ({
  type: 'tricks',
  tricks: Object.entries(taken).map(([player, count]) => ({ player, tricks: count })),
});
export const picks = (player, sausage, price?) => ({ type: 'pick', player, sausage, ...(price && { price }) });
export const replaces = (by, player) => ({ type: 'replace', player, by });

/** Writes as the scorer's screen does, each input with the pen that the book has. */
export const written = (book, ...inputs) =>
  inputs.reduce((before, input) => {
    const { people } = enrol(before, guests(input.players ?? (input.by ? [input.by] : [])));
    const edit = input.type === 'pick' ? picking(before, input) : writing(before, input, people);
    return signed(edited(before, edit), before.pen ?? 'pen');
  }, book);

export function bookOf(inputs, { rules = RULES, people = guests(FOUR), id = 'a', date = '2026-01-01' } = {}) {
  return written(
    signed(openBook({ id, createdAt: 0, pen: null }, { date, title: '', rules }, people), `pen${id}`),
    ...inputs,
  );
}

export const lineAt = (book, at) => readBook(book).lines[at];
export const corrected = (book, at, input) => edited(book, { type: 'correct', line: { ...lineAt(book, at), input } });

export function someTricks(random, players) {
  const playing = players.slice(below(random, 3));
  const winners = Array.from({ length: 5 }, () => pick(random, playing));
  return tricks(Object.fromEntries(playing.map((player) => [player, winners.filter((won) => won === player).length])));
}

export function somePick(random, { reached, board }) {
  return { ...pickOf(board, pick(random, board)), player: pick(random, reached) };
}

/** So many more deals, with every sausage picked. */
export function played(book, random, deals) {
  let after = book;
  for (let left = deals; left > 0 || readBook(after).evening.reached.length > 0; ) {
    const { evening } = readBook(after);
    if (evening.reached.length === 0) left--;
    after = written(
      after,
      evening.reached.length > 0 ? somePick(random, evening) : someTricks(random, playersOf(evening)),
    );
  }
  return after;
}

/** An evening with odd prices, people who come and go, mistakes and second thoughts. */
export function randomBook(seed) {
  const random = seededRandom(seed);
  const all = [...FOUR, 'Edi', 'Fritz'];
  const larder = () => ['A', 'B', 'B', 'C'].map((name) => ({ name, price: below(random, 1200) }));
  const lineUp = () => shuffled(random, all).slice(1 + below(random, 2));
  const rules = { ...RULES, fine: pick(random, [50, 20, 33]), sausages: larder() };
  let book = bookOf([], { rules, people: guests(lineUp()) });
  const change = (edit) => {
    const whole = changingPlayers(book, edit);
    return 'obstacle' in whole ? book : edited(book, whole);
  };
  const idsOf = (names) => enrol(book, guests(names));
  for (let steps = 0; steps < 60 || readBook(book).evening.reached.length > 0; steps++) {
    const { evening, entries, nameOf } = readBook(book);
    const player = pick(random, playersOf(evening));
    const old = pick(random, entries);
    const dice = below(random, 24);
    if (evening.reached.length > 0) book = written(book, somePick(random, evening));
    else if (dice === 0) {
      const { players, people } = idsOf(lineUp());
      book = change(writing(book, { type: 'round', players, sausages: larder() }, people));
    } else if (dice === 1) book = undone(book);
    else if (dice === 2) book = written(book, { type: 'ask', player });
    else if (dice === 3) book = written(book, { type: 'owe', player, amount: finesOf(evening, player) });
    else if (dice === 4) {
      const { players, people } = idsOf([all.find((name) => !playersOf(evening).map(nameOf).includes(name))]);
      book = change(writing(book, replaces(players[0], player), people));
    } else if (dice < 10 && old.input.type === 'replace') book = change({ type: 'strike', id: old.line.id });
    else if (dice < 8 && old.input.type === 'tricks') {
      book = edited(book, { type: 'correct', line: { ...old.line, input: someTricks(random, playersOf(old.before)) } });
    } else book = written(book, someTricks(random, playersOf(evening)));
  }
  return written(book, { type: 'buyer', player: pick(random, everyoneOf(readBook(book).evening)) });
}

export const ORGANISER_KEY = '0123456789abcdef0123456789abcdef';

/** A night on its organiser's phone, with its slates before anybody has written. */
export function nightOf(tables, { key = ORGANISER_KEY, ...changes } = {}) {
  const head = {
    id: hashOf(key),
    createdAt: 0,
    date: '2026-03-14',
    title: '',
    rules: RULES,
    online: true,
    sharing: 'table',
  };
  const plan = withDraw(newNight({ ...head, ...changes }), key, { tables, waiting: [] });
  const night = signed({ ...plan, access: { ...NO_ACCESS, key } }, 'organiser');
  return { night, books: tables.map((seated, at) => openTable(night, at + 1, seated, 1)) };
}
