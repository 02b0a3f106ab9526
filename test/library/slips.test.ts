/** What a caller without types gets wrong is named, and never gives a wrong result. */
import { describe, expect, test } from 'vitest';
import { adviseHand, analyse, bestSpread, readIndices, simulate, writeIndices } from '../../src/library/analysis.ts';
import { blackjack, blackjackRefusalText, checkBlackjackRules, PRESETS, totalOf } from '../../src/library/blackjack.ts';
import { blackjackBot, playArena, playArenaRounds, randomBot } from '../../src/library/bots.ts';
import { DECK, formatFrancs, isRefusal, pick, seededRandom, shuffled, step } from '../../src/library/index.ts';
import {
  checkRamserRules,
  dealPack,
  packFor,
  RAMSER_RULES,
  ramser,
  ramserRefusalText,
} from '../../src/library/ramser.ts';
import { recordErrorText, recordText, replay, stateAfter, verify } from '../../src/library/record.ts';
import { reference } from '../analysis/reference.ts';
import { spieltisch } from '../support/cli.ts';

const players = ['anna', 'beat', 'cleo', 'dani'];
const empty = blackjack.start(PRESETS.ragaz);
const seated = step(ramser, ramser.start(RAMSER_RULES), { type: 'round', players }).state;
const dealt = step(ramser, seated, { type: 'deal', ...dealPack(packFor(4), players) }).state;
const misspelt = { ...PRESETS.ragaz, maxhands: 4 };
const oneDeal = { rules: PRESETS.ragaz, deals: 1 };
const [{ chart }] = reference('presets');
const splitsSixteen = { ...chart, hard: { ...chart.hard, 16: chart.hard[16].with(9, 'P') } };
const fraction = () => 0.25;

test.each([
  [() => shuffled(fraction, DECK), RangeError, 'not 0.25'],
  [() => pick(fraction, DECK), RangeError, 'not 0.25'],
  [() => seededRandom(), RangeError, 'seed must be a whole number, not undefined'],
  [() => seededRandom(1, 0.5), RangeError, 'stream must be a whole number'],
  [() => formatFrancs(10.5), RangeError, 'whole Rappen'],
  [() => totalOf(['10h', '5s']), RangeError, 'not "10h"'],
  [() => packFor(3), RangeError, '4 or 5, not 3'],
  [() => blackjack.start(), TypeError, 'Rules are an object'],
  [() => analyse('ragaz'), TypeError, 'not "ragaz"'],
  [() => blackjack.start(misspelt), RangeError, 'maxhands'],
  [() => analyse(misspelt), RangeError, 'maxhands'],
  [() => simulate({ rules: misspelt, deals: 1 }), RangeError, 'maxhands'],
  [() => playArena({ players: 4, deals: 1, rules: { targt: 6 } }), RangeError, 'targt'],
  [() => playArena({ players: 4, deals: 1, challanger: randomBot }), RangeError, 'no option "challanger"'],
  [() => playArenaRounds({ players: 4, deals: 1 }), RangeError, 'no option "deals"'],
  [() => analyse(oneDeal.rules, [4, 4, 4, 4, 4, 4, 4, 4, 4, 16]), TypeError, '{ shoe }'],
  [() => simulate({ ...oneDeal, counting: { count: 'hilo', spread: [1] } }), RangeError, 'one of hi-lo'],
  [() => simulate({ ...oneDeal, counting: { count: 'ko', spread: [1], indices: '' } }), TypeError, 'readIndices'],
  [() => bestSpread([{ count: 0, share: 1, ev: 0, sd: 1 }], { stake: 100, bankroll: 100 }), RangeError, 'maxBet'],
  [() => readIndices(Buffer.from('16 vs T stand >= 0')), TypeError, "a file's text"],
  [() => writeIndices(readIndices('16 vs T stand >= 0')), TypeError, 'an array'],
  [() => writeIndices([{ ...readIndices('16 vs T stand >= 0').indices[0], upcard: 'T' }]), RangeError, 'Index 1'],
  [() => simulate({ deals: 1 }), TypeError, 'needs rules'],
  [() => simulate({ ...oneDeal, hilo: {} }), RangeError, 'no option "hilo"'],
  [() => simulate({ ...oneDeal, hiLo: { spread: 8 } }), TypeError, 'array, not 8'],
  [() => simulate({ ...oneDeal, chart: { ...chart, soft: undefined } }), RangeError, 'soft 12 against 2'],
  [() => simulate({ ...oneDeal, chart: splitsSixteen }), RangeError, 'hard 16 against A'],
  [() => simulate({ ...oneDeal, chart: { ...chart, upcards: chart.upcards.toReversed() } }), RangeError, 'upcards'],
  [() => adviseHand(PRESETS.ragaz, { upcard: 10 }), TypeError, 'array of points'],
  [() => adviseHand(PRESETS.ragaz, { hand: [8, 8], dealer: 10 }), RangeError, 'no option "dealer"'],
  [() => blackjackBot(blackjack.view(empty, 'anna')), RangeError, 'anna is not being asked'],
  [() => randomBot(ramser.view(dealt, 'beat'), 1), RangeError, 'beat is not being asked'],
  [() => randomBot(ramser.view(dealt, 'anna')), RangeError, 'seed must be a whole number'],
  [() => ramser.start({ ...RAMSER_RULES, sausages: undefined }), RangeError, 'badSausage'],
  [() => ramser.start({ ...RAMSER_RULES, sausages: [null] }), RangeError, 'badSausage'],
  [() => step(blackjack, empty, { type: 'join', seat: 1, balance: null }), TypeError, 'player must be of type string'],
  [() => step(blackjack, empty, { type: 'join', player: 'anna', seat: 1 }), TypeError, 'balance must be'],
  [() => step(blackjack, empty, { type: 'refill', amount: 100 }), TypeError, 'player must be'],
  [() => step(blackjack, empty, { type: 'constructor' }), TypeError, 'not "constructor"'],
  [() => step(ramser, seated), TypeError, 'one of round, deal'],
  [() => step(ramser, seated, { type: 'tricks', tricks: { anna: 5 } }), TypeError, 'array, not an object'],
  [() => replay({ game: 'ragaz' }), TypeError, 'a string or a Uint8Array'],
  [() => verify(), TypeError, 'a string or a Uint8Array'],
  [() => recordErrorText(replay('').error, 'it'), RangeError, 'not "it"'],
  [() => recordText({ game: 'ramser', start: dealt, events: [] }), RangeError, 'between two deals'],
  [() => recordText({ game: 'ragaz', start: seated, events: [] }), RangeError, 'a state of ragaz'],
  [() => recordText({ game: 'blackjack', start: empty, events: [] }), RangeError, 'not "blackjack"'],
])('slip %#', (call, kind, words) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(words);
});

test('isRefusal knows a refusal from every other result', () => {
  const join = { type: 'join', player: 'anna', seat: 1, balance: null };
  const results = (input, rules, hand, record) => [
    step(blackjack, empty, input),
    blackjack.decide(empty, input),
    checkBlackjackRules(rules),
    adviseHand(PRESETS.ragaz, { hand, upcard: 10 }),
    replay(record),
  ];
  const record = '{ game: ramser, players: [a, b, c, d], deals: [{ tricks: { a: 5, b: 0 } }] }';
  expect(results(join, PRESETS.ragaz, [8, 8], record).map(isRefusal)).toEqual(Array(5).fill(false));
  expect(results({ type: 'deal' }, misspelt, [10, 10, 10], '').map(isRefusal)).toEqual(Array(5).fill(true));
});

describe('a field that an input does not have', () => {
  const { state } = step(blackjack, empty, { type: 'join', player: 'anna', seat: 1, balance: null });
  const bet = (more) => step(blackjack, state, { type: 'bet', player: 'anna', box: 1, stake: 10_00, ...more });

  test.each(['perfectPair', 'perfect_pairs', 'PerfectPairs', 'perfectPiars', 'housemoney', 'houseMony'])(
    'is refused if it is a slip like %s',
    (field) => expect(() => bet({ [field]: 5_00 })).toThrow(new RegExp(`no field "${field}". Did you mean [ph]`)),
  );

  test("passes if it is the caller's own", () => {
    expect(bet({ id: 7, note: 'lucky', playerId: 3, state: 'open', boxes: 1, money: 5 })).toEqual(bet({}));
    expect(step(ramser, ramser.start(RAMSER_RULES), { type: 'round', players, deal: 1 }).state).toEqual(seated);
    expect(() => step(ramser, seated, { type: 'round', players, daeler: 'anna' })).toThrow('Did you mean dealer?');
  });
});

test('an amount that is no finite number is refused, not thrown', () => {
  const { state } = step(blackjack, empty, { type: 'join', player: 'anna', seat: 1, balance: null });
  for (const stake of [Number.NaN, Number.POSITIVE_INFINITY]) {
    expect(step(blackjack, state, { type: 'bet', player: 'anna', box: 1, stake })).toHaveProperty('code');
  }
});

test('refused rules are put into words like refused moves, in English unless told', () => {
  expect(adviseHand(misspelt, { hand: [8, 8], upcard: 10 })).toEqual(checkBlackjackRules(misspelt));
  expect(blackjackRefusalText(checkBlackjackRules(misspelt))).toContain('no option "maxhands"');
  expect(blackjackRefusalText(step(blackjack, empty, { type: 'deal' }))).toContain('without a stake');
  expect(ramserRefusalText(checkRamserRules({ ...RAMSER_RULES, target: 5 }), 'de')).toContain('von 6 bis 99');
  expect(ramserRefusalText(step(ramser, dealt, { type: 'keep', player: 'beat' }))).toContain('anna');
});

test('a refused record has the error that the command prints', () => {
  const record = 'game: ramser\nplayers: [a, b, c, d]\ndeals:\n  - { tricks: {}, moves: [a in] }';
  const { file, ...printed } = spieltisch(['replay', '--json', '-'], record).json[0].error;
  for (const judge of [replay, stateAfter, verify]) expect(judge(record).error).toMatchObject(printed);
  expect(recordErrorText(replay(record).error)).toBe(printed.message);
});

test('the shared rules and packs cannot be changed from outside', () => {
  expect([DECK, PRESETS, PRESETS.ragaz, RAMSER_RULES.sausages[0]].every(Object.isFrozen)).toBe(true);
  packFor(4).pop();
  expect(packFor(4)).toHaveLength(32);
});
