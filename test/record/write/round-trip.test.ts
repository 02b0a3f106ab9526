import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { blackjack } from '../../../src/blackjack/game.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../../src/ramser/rules.ts';
import { readEvening } from '../../../src/record/read/evening.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { eveningText, recordText, writeRecord } from '../../../src/record/write/write.ts';
import { randomBlackjack, randomRamser } from '../random-games.ts';
import { judged, replayOf } from '../support.ts';

const SEEDS = Array.from({ length: Number(process.env.RECORD_SEEDS ?? 6) }, (_, index) => index + 1);

/** The same data with names for ids. */
const named = (data, { names }) =>
  JSON.parse(JSON.stringify(data), (_, value) => names.find(({ player }) => player === value)?.name ?? value);

/** The whole evening, and the piece between each pause and the next. */
function histories({ game, names, events, pauses }) {
  const spans = [[pauses[0], pauses.at(-1)], ...pauses.slice(1).map((to, index) => [pauses[index], to])];
  return spans.map(([from, to]) => ({ game, names, start: from.state, events: events.slice(from.at, to.at) }));
}

function replayed(history) {
  const text = recordText(history);
  const replay = replayOf(text);
  expect(replay.error, text).toBeUndefined();
  return { text, replay };
}

const byName = (a, b) => (a.player < b.player ? -1 : 1);

test('blackjack exports replay to the same cards, shoe, balances and results', () => {
  const seen = new Set();
  for (const seed of SEEDS) {
    const session = randomBlackjack(seed, 9);
    for (const history of histories(session).filter(({ events }) => events.at(-1)?.type === 'dealEnded')) {
      const { text, replay } = replayed(history);
      const essence = ({ felt: { rules, deal, shoe, last, purses } }) => ({
        rules,
        deal,
        shoe,
        last,
        balances: purses.map(({ player, balance }) => ({ player, balance })).sort(byName),
      });
      const end = named(history.events.reduce(blackjack.apply, history.start), session);
      expect(essence(replay.state), text).toEqual(essence(end));
      const nets = named(history.events, session).flatMap((event) => event.nets ?? []);
      for (const { name } of session.names) {
        const net = nets.reduce((sum, each) => sum + (each.player === name ? each.net : 0), 0);
        expect(replay.net.get(name) ?? 0, text).toBe(net);
      }
      for (const [key] of text.matchAll(/(?:leave|join|refill|shuffle|discards):/g)) seen.add(key);
      if (history.events.some(({ what }) => what === 'discards')) seen.add('reshuffle');
    }
  }
  expect([...seen].sort()).toEqual(['discards:', 'join:', 'leave:', 'refill:', 'reshuffle', 'shuffle:']);
});

test('Ramser exports replay to the same evening', () => {
  const seen = new Set();
  for (const seed of SEEDS) {
    const session = randomRamser(seed, 10);
    for (const history of histories(session)) {
      const { text, replay } = replayed(history);
      const essence = ({ evening }) => ({ ...evening, orderKnown: evening.orderKnown || evening.reached.length === 0 });
      const end = named(history.events.reduce(ramser.apply, history.start), session);
      expect(essence(replay.state), text).toEqual(essence(end));
      for (const [key] of text.matchAll(/(?:board|owed|won|buyer|hands):|- round:/g)) seen.add(key);
    }
  }
  expect([...seen].sort()).toEqual(['- round:', 'board:', 'buyer:', 'hands:', 'owed:', 'won:']);
});

test("a slate's list of inputs comes back as it was", () => {
  for (const seed of SEEDS) {
    const { rules, inputs } = randomRamser(seed, 15, true);
    expect(readEvening(eveningText(rules, inputs))).toEqual({ rules, inputs });
  }
});

test("a table's evening with cards becomes a slate's with the same result", () => {
  for (const seed of SEEDS.slice(0, 3)) {
    const text = recordText(histories(randomRamser(seed, 10))[0]);
    const { rules, inputs } = readEvening(text);
    // Tricks alone do not tell who picks first.
    expect({ ...judged(eveningText(rules, inputs)), next: null }).toEqual({ ...judged(text), next: null });
  }
});

test('an export is written the same again, and means the same to another YAML reader', () => {
  for (const seed of SEEDS.slice(0, 3)) {
    for (const session of [randomBlackjack(seed, 3), randomRamser(seed, 5)]) {
      const text = recordText(histories(session)[0]);
      expect(writeRecord(readRecord(text))).toBe(text);
      expect(judged(parse(text))).toEqual(judged(text));
    }
  }
});

test('a deal in play is never written', () => {
  const [evening] = histories(randomRamser(3, 12));
  const dealt = evening.events.findIndex(({ type }) => type === 'dealt');
  expect(dealt).toBeGreaterThan(0);
  expect(recordText({ ...evening, events: evening.events.slice(0, dealt + 2) })).not.toContain('hands');
  const [shoe] = histories(randomBlackjack(1, 2));
  expect(readRecord(recordText({ ...shoe, events: shoe.events.slice(0, -1) })).deals).toHaveLength(1);
});

test('two players who had one name stay two', () => {
  const [history] = histories(randomRamser(1, 2));
  const names = history.names.map(({ player }, index) => ({ player, name: index % 2 ? 'Anna' : 'ANNA' }));
  const { players } = replayed({ ...history, names }).replay;
  expect(players.slice(0, 3).map((name) => name.toLowerCase())).toEqual(['anna', 'anna (2)', 'anna (3)']);
});

test('a move that two players could have made is written with its player apart', () => {
  const inputs = [
    { type: 'round', players: ['Anna', 'Anna pick', 'Cleo', 'Dani'] },
    { type: 'ask', player: 'Anna pick' },
  ];
  const text = eveningText(RAMSER_RULES, inputs);
  expect(text).toContain('{ player: Anna pick, move: ask }');
  expect(readEvening(text).inputs).toEqual(inputs);
});
