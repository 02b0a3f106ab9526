/** Rules and rulings that the cases in test/data leave out. */
import { describe, expect, it } from 'vitest';
import { without } from '../../src/core/cards.ts';
import { step } from '../../src/core/game.ts';
import { packFor, sortHand } from '../../src/ramser/cards.ts';
import { dealPack, packOf } from '../../src/ramser/dealing.ts';
import { ramser } from '../../src/ramser/game.ts';
import { makeRamserMove } from '../../src/ramser/notation.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { settle } from '../../src/ramser/settlement.ts';

const FOUR = ['anna', 'beat', 'cleo', 'dani'];

function play(rules, inputs) {
  return [{ type: 'round', players: FOUR }, ...inputs].reduce(
    (state, input) => {
      const result = step(ramser, state, input);
      if ('code' in result) throw new Error(result.code);
      return result.state;
    },
    ramser.start({ ...RAMSER_RULES, ...rules }),
  );
}

const moves = (text) =>
  text.split(', ').map((move) => {
    const [player, type, what] = move.split(' ');
    return { player, type, card: what, sausage: what };
  });

const tricks = (taken) => ({
  type: 'tricks',
  tricks: Object.entries(taken).map(([player, count]) => ({ player, tricks: count })),
});

/** Hearts are trump. Whoever is not named gets what is left of the pack. */
function deal(given) {
  const rest = without(packFor(4), ['Th', ...Object.values(given).flatMap((hand) => hand.split(' '))]);
  const hands = FOUR.map((player) => ({ player, cards: given[player]?.split(' ') ?? rest.splice(0, 5) }));
  return { type: 'deal', hands, blind: rest.splice(0, 5), stock: ['Th', ...rest] };
}

const legal = (state) => ramser.legal(ramser.view(state, ramser.next(state).players[0])).map(makeRamserMove);

const ALL_KEEP = 'anna keep, beat keep, cleo keep, dani keep, dani keep';
const TWO_IN = `${ALL_KEEP}, anna in, beat in, cleo out, dani out`;

it('deals three to each and to the Blind, then two', () => {
  const pack = packFor(4);
  const dealt = dealPack(pack, FOUR);
  expect(dealt.hands[1].cards).toEqual([3, 4, 5, 17, 18].map((at) => pack[at]));
  expect(dealt.blind).toEqual([12, 13, 14, 23, 24].map((at) => pack[at]));
  expect(packOf(dealt)).toEqual(pack);
});

it('sorts the Bälli in among the trumps', () => {
  expect(sortHand(['Ad', 'Ks', '7d', '9h', 'As'], 's')).toEqual(['As', '7d', 'Ks', 'Ad', '9h']);
});

describe('house rules', () => {
  const cards = deal({ anna: 'Ah Qh 9c 8c 7s', beat: 'Kh 8h Ac Kc Ts' });

  it('blindMustPlay', () => {
    const inputs = [cards, ...moves('anna keep, beat blind, dani keep, anna out')];
    expect(ramser.next(play({}, inputs)).players).toEqual(['beat']);
    expect(play({ blindMustPlay: true }, inputs).mat.playersIn).toEqual(['beat']);
  });

  it('dealerMayTakeBoth', () => {
    const inputs = [cards, ...moves('anna keep, beat keep, cleo keep, dani blind')];
    expect(ramser.next(play({}, inputs)).topic).toBe('exchange');
    expect(ramser.next(play({ dealerMayTakeBoth: false }, inputs)).topic).toBe('inOrOut');
  });

  it('overtrumpOnTrumpLead', () => {
    expect(legal(play({ overtrumpOnTrumpLead: true }, [cards, ...moves(`${TWO_IN}, anna play Qh`)]))).toEqual([
      'play Kh',
    ]);
    expect(legal(play({ overtrumpOnTrumpLead: true }, [cards, ...moves(`${TWO_IN}, anna play Ah`)]))).toHaveLength(2);
  });

  it('leadTrumpAce', () => {
    expect(legal(play({ leadTrumpAce: true }, [cards, ...moves(TWO_IN)]))).toEqual(['play Ah']);
    expect(legal(play({}, [cards, ...moves(TWO_IN)]))).toHaveLength(5);
  });

  it('keepSurplus', () => {
    const inputs = [tricks({ anna: 5 }), tricks({ anna: 4, beat: 1 }), ...moves('anna pick cervelat')];
    expect(play({ target: 6, keepSurplus: true }, inputs).evening.seats[0].strokes).toBe(3);
  });
});

it('names the duty that a card breaks', () => {
  const state = play({}, [
    deal({ anna: 'Ah Qh 9c 8c 7s', beat: 'Kh 8h Ac Kc Ts' }),
    ...moves(`${TWO_IN}, anna play 9c`),
  ]);
  expect(ramser.decide(state, moves('beat play Kh')[0])).toEqual({
    code: 'duty',
    duty: 'followSuit',
    card: 'Kh',
    suit: 'c',
  });
});

it('lets those who reach the target pick in the order of their deciding tricks', () => {
  const before = [tricks({ anna: 3, beat: 2 }), tricks({ beat: 3, cleo: 2 }), tricks({}), tricks({})];
  const cards = deal({ anna: 'Ah Kh Qh 9c 7s', beat: '7h 8h 9h Ac As' });
  const played = moves(
    `${TWO_IN}, anna play 9c, beat play Ac, beat play 7h, anna play Ah, anna play Kh, beat play 8h, anna play Qh, beat play 9h, anna play 7s, beat play As`,
  );
  const state = play({ target: 6 }, [...before, cards, ...played]);
  expect(state.evening.reached).toEqual(['beat', 'anna']);
  expect(ramser.decide(state, moves('anna pick Cervelat')[0])).toEqual({ code: 'notYourTurn', waitingFor: 'beat' });
});

it('passes the deal to the right, also after one that was thrown in', () => {
  expect([0, 1, 2].map((count) => play({}, Array(count).fill(tricks({}))).evening.dealer)).toEqual([
    'dani',
    'anna',
    'beat',
  ]);
});

describe('at dawn', () => {
  const evening = [
    tricks({ anna: 5, beat: 0 }),
    tricks({ anna: 5 }),
    ...moves('anna pick Bratwurst'),
    { type: 'round', players: ['anna', 'beat', 'cleo', 'edi', 'fritz'] },
    tricks({ edi: 5, cleo: 0 }),
    tricks({ edi: 5, cleo: 0 }),
    ...moves('edi pick Saucisson'),
  ];

  it('each stretch is split among those who played it', () => {
    const { bill, glass, shares } = settle(play({ target: 6 }, evening).evening);
    expect({ bill, glass }).toEqual({ bill: 1500, glass: 150 });
    // 5.50 among four, then 8.00 among five.
    expect(Object.fromEntries(shares.map(({ player, amount }) => [player, amount]))).toEqual({
      anna: 300,
      beat: 300,
      cleo: 295,
      dani: 135,
      edi: 160,
      fritz: 160,
    });
  });

  it('the buyer takes the coins, and an owed fine is paid once', () => {
    const owing = [...evening, { type: 'owe', player: 'cleo', amount: 100 }, { type: 'buyer', player: 'dani' }];
    const { coins, payments } = settle(play({ target: 6 }, owing).evening);
    expect(coins).toBe(50);
    expect(payments).toContainEqual({ from: 'cleo', to: 'dani', amount: 395 });
    expect(1500 - coins - payments.reduce((total, { amount }) => total + amount, 0)).toBe(135);
  });

  it('nobody owes more than their fines', () => {
    expect(() => play({ target: 6 }, [...evening, { type: 'owe', player: 'cleo', amount: 150 }])).toThrow(
      'owesTooMuch',
    );
  });
});
