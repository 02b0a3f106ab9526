import { describe, expect, test } from 'vitest';
import { step } from '../../../../src/core/game.ts';
import { packFor } from '../../../../src/ramser/cards.ts';
import { ramser } from '../../../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../../../src/ramser/rules.ts';
import { countTrumps } from '../../../../src/web/games/ramser/advice/trumps.ts';
import { stepsOf } from '../../../../src/web/games/ramser/review/steps.ts';
import { outcomeOf } from '../../../../src/web/games/ramser/table/outcome.ts';
import { sideOf } from '../../../../src/web/games/ramser/table/seating.ts';
import { dealDelay, dealTime, pauseAfter } from '../../../../src/web/games/ramser/table/timing.ts';
import { tell } from '../../../../src/web/games/ramser/telling.ts';
import { loadText } from '../../../../src/web/text/store.ts';

await Promise.all(['de', 'en'].map((language) => loadText(language, ['ramser', 'shared/cards', 'shared/names'])));

const PLAYERS = ['anna', 'beat', 'cleo', 'dani'];
const HANDS = ['Ah Kh 9c 8c 7s', 'Qh Ac Kc Ts 9s', 'Jd Td 9d Js 8s', '7d Jh As Ks 7c'].map((hand) => hand.split(' '));
const DEAL = {
  type: 'deal',
  hands: PLAYERS.map((player, place) => ({ player, cards: HANDS[place] })),
  blind: 'Ad Kd Qd Qs Qc'.split(' '),
  stock: 'Th 9h 8h 7h 8d Jc Tc'.split(' '),
};
const START = step(ramser, ramser.start(RAMSER_RULES), { type: 'round', players: PLAYERS }).state;

/** Hearts are trump, with the ten turned, and Dani deals. */
function after(moves) {
  const inputs = moves.split(', ').map((move) => {
    const [player, type, card] = move.split(' ');
    return { player, type, card, cards: [card] };
  });
  let state = START;
  const events = [];
  for (const input of [DEAL, ...inputs]) {
    const done = step(ramser, state, input);
    if (!('state' in done)) throw new Error(`${input.player} ${input.type}: ${done.code}`);
    state = done.state;
    events.push(...done.events);
  }
  return { state, events };
}

const BLIND = 'anna keep, beat keep, cleo blind';
const BIDS = `${BLIND}, dani exchange Jh, anna in, beat in, cleo out, dani in`;
const FIRST_TRICK = `${BIDS}, anna play Ah, beat play Qh, dani play Th`;
const WHOLE = [
  FIRST_TRICK,
  'cleo ask, anna play Kh, beat play 9s, dani play 7d',
  'dani play As, anna play 7s, beat play Ts',
  'dani play Ks, anna play 8c, beat play Kc',
  'dani play 7c, anna play 9c, beat play Ac',
].join(', ');

test('play goes counter-clockwise from the viewer, and a watcher stands behind the first seat', () => {
  const sides = (players, viewer) => players.map((player) => sideOf(players, viewer, player));
  expect(sides(PLAYERS, 'beat')).toEqual(['left', 'bottom', 'right', 'top']);
  expect(sides([...PLAYERS, 'emil'], 'emil')).toEqual(['right', 'topRight', 'topLeft', 'left', 'bottom']);
  expect(sides(PLAYERS, null)).toEqual(['bottom', 'right', 'top', 'left']);
  expect(sides(PLAYERS, 'waiting')).toEqual(sides(PLAYERS, null));
});

test('the cards fly three to each and the Blind, then two, before the trump is turned', () => {
  const { mat } = after(BLIND).state;
  const flights = [...PLAYERS, null].flatMap((player) =>
    [0, 1, 2, 3, 4].map((nth) => ({ to: player?.[0] ?? '-', at: dealDelay(mat, player, nth) })),
  );
  flights.sort((a, b) => a.at - b.at);
  expect(flights.map(({ to }) => to).join('')).toBe('aaabbbcccddd---aabbccdd--');
  expect(dealTime(mat)).toBeGreaterThan(flights.at(-1).at);
});

test('a full trick lies more than twice as long as any other card', () => {
  let view = ramser.view(START, null);
  const pauses = after(FIRST_TRICK).events.flatMap((event) => {
    const seen = ramser.see(event, null);
    view = ramser.follow(view, seen);
    return seen.type === 'played' ? [pauseAfter(seen, view)] : [];
  });
  expect(pauses[2]).toBeGreaterThan(2 * Math.max(pauses[0], pauses[1]));
});

describe('which trumps are gone', () => {
  const count = (moves, viewer) => {
    const view = ramser.view(after(moves).state, viewer);
    return countTrumps(view, view.mat);
  };

  test('follows the turned card into the hand of the dealer, and hides the discard from the others', () => {
    expect(count(BIDS, 'anna')).toEqual({
      gone: [],
      mine: ['Ah', 'Kh'],
      dealer: ['Th'],
      onOffer: [],
      unseen: ['7d', 'Qh', 'Jh', '9h', '8h', '7h'],
    });
    expect(count(FIRST_TRICK, 'anna').gone).toEqual(['Ah', 'Qh', 'Th']);
    expect(count(FIRST_TRICK, 'dani')).toMatchObject({ gone: ['Ah', 'Qh', 'Jh', 'Th'], mine: ['7d'] });
  });

  test('counts a turned card as gone once it is left, or the dealer is out', () => {
    expect(count(BLIND, 'anna')).toMatchObject({ gone: [], onOffer: ['Th'] });
    expect(count(`${BLIND}, dani keep`, 'anna').gone).toEqual(['Th']);
    expect(count(`${BLIND}, dani exchange 7c, anna in, beat in, cleo in, dani out`, 'anna').gone).toEqual(['Th']);
  });
});

describe('a finished deal', () => {
  const { events } = after(WHOLE);

  test('keeps its result and its last trick', () => {
    const outcome = outcomeOf(events);
    expect(outcome.tricks.map(({ tricks }) => tricks)).toEqual([1, 1, 3]);
    expect(outcome.lastTrick.plays.map(({ card }) => card)).toEqual(['7c', '9c', 'Ac']);
    expect(outcome.lastTrick.winner).toBe('beat');
    expect(outcomeOf(events.slice(5))).toBeNull();
  });

  test('is reviewed in steps that each have a sentence, and never lose a card', () => {
    const steps = stepsOf(START, events);
    expect(steps.map(({ event }) => event)).toEqual(events.filter(({ type }) => type !== 'fined'));
    for (const { event, mat, hands, discards, blind } of steps) {
      const plays = [...mat.tricks.flatMap((trick) => trick.plays), ...mat.trick].map(({ card }) => card);
      const held = [...hands, ...discards].flatMap(({ cards }) => cards);
      expect(new Set([...held, ...plays, ...blind, ...DEAL.stock])).toEqual(new Set(packFor(4)));
      for (const language of ['en', 'de']) expect(tell(event, language, (name) => name)).toMatch(/^\S.*\.$/);
    }
    expect(tell(steps[0].event, 'en', (name) => name)).toBe('dani deals and turns the ten of hearts. Trump is hearts.');
  });
});
