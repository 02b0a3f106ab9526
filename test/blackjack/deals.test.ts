/** Rules and rulings that the cases in test/data leave out. */
import { describe, expect, it } from 'vitest';
import { blackjack } from '../../src/blackjack/game.ts';
import { checkBlackjackRules, cutCard, PRESETS } from '../../src/blackjack/rules.ts';
import { cardsToShuffle, shuffleDue } from '../../src/blackjack/shoe.ts';
import { DECK, without } from '../../src/core/cards.ts';
import { step } from '../../src/core/game.ts';

const ANNA = { player: 'anna', box: 1, stake: 1000 };

/** Deals the cards as they are needed, and stops when the moves or the cards run out. */
function deal(preset, { rules = {}, bets = [ANNA], balance = null, before = [], cards, moves = [] }) {
  let state = blackjack.start({ ...PRESETS[preset], ...rules });
  const events = [];
  const play = (input) => {
    const result = step(blackjack, state, input);
    if ('code' in result) throw new Error(result.code);
    state = result.state;
    events.push(...result.events);
  };
  for (const player of ['anna', 'beat']) play({ type: 'join', player, seat: null, balance });
  for (const input of [...before, ...bets.map((bet) => ({ type: 'bet', ...bet })), { type: 'deal' }]) play(input);
  const [shoe, toMake] = [cards.split(' '), [...moves]];
  for (let next = blackjack.next(state); next.kind !== 'bets'; next = blackjack.next(state)) {
    if (next.kind === 'shuffle') play({ type: 'shuffle' });
    else if (next.kind === 'card' && shoe.length > 0) play({ type: 'card', card: shoe.shift() });
    else if (next.kind === 'moves' && toMake.length > 0) {
      const [player, type, amount] = toMake.shift().split(' ');
      play({ player, type, ...(amount && { amount: Number(amount) }) });
    } else break;
  }
  const { felt } = state;
  const legal = (player) => blackjack.legal(blackjack.view(state, player));
  return { state, felt, events, undrawn: shoe, legal, net: felt.purses.map(({ net }) => net), over: felt.deal === 2 };
}

const types = (offers) => offers.map(({ type }) => type);

describe('a double face down', () => {
  const bets = [ANNA, { player: 'beat', box: 2, stake: 1000 }];

  it('is hidden from its owner until the dealer has drawn', () => {
    const waiting = deal('classic', { bets, cards: '6c Tc 6d 4h Th Ts 9c', moves: ['anna double'] });
    expect(JSON.stringify(blackjack.view(waiting.state, 'anna'))).not.toMatch(/9c|Ts/);
    const { events } = deal('classic', {
      bets,
      cards: '6c Tc 6d 4h Th Ts 9c 2d',
      moves: ['anna double', 'beat stand'],
    });
    expect(events.flatMap(({ card }) => card ?? []).slice(-3)).toEqual(['Ts', '2d', '9c']);
  });

  it('that busts needs no card from the dealer', () => {
    const played = deal('classic', { rules: { doubleOn: 'any' }, cards: 'Tc 6d 4h Ts Kc 2d', moves: ['anna double'] });
    expect(played).toMatchObject({ over: true, net: [-2000, 0], undrawn: ['2d'] });
  });
});

describe('the dealer', () => {
  it('hits soft 17 where the rules say so', () => {
    const played = deal('ragaz', { rules: { dealerHitsSoft17: true }, cards: 'Tc 6d 8h As 3c', moves: ['anna stand'] });
    expect(played.net).toEqual([-1000, 0]);
  });

  it('draws nothing after a bust', () => {
    expect(deal('ragaz', { cards: 'Tc Td 6h Ks Ac', moves: ['anna hit'] })).toMatchObject({
      over: true,
      undrawn: ['Ac'],
    });
  });

  it('draws one card when only a refund hangs on it', () => {
    const bust = { rules: { dealerBlackjackTakes: 'original' }, moves: ['anna double'] };
    expect(deal('ragaz', { ...bust, cards: 'Tc Td 6h Ks Ac' })).toMatchObject({ over: true, net: [-1000, 0] });
    expect(deal('ragaz', { ...bust, cards: 'Tc Td 6h Ks 2c 9d' })).toMatchObject({ net: [-2000, 0], undrawn: ['9d'] });
  });

  it('counts added House Money as original stake', () => {
    const rules = { dealerBlackjackTakes: 'original' };
    const bets = [{ ...ANNA, houseMoney: 500 }];
    const played = deal('ragaz', { rules, bets, cards: '5s Tc 6h 9d As', moves: ['anna add', 'anna double'] });
    expect(played.net).toEqual([500 - 2000, 0]);
  });

  it.each([
    ['6:5', 1260],
    ['1:1', 1050],
    ['2:1', 2100],
  ])('pays %s exactly', (blackjackPays, won) => {
    const bets = [{ ...ANNA, stake: 1050 }];
    expect(deal('ragaz', { rules: { blackjackPays }, bets, cards: 'Ac 5d Kh' }).net).toEqual([won, 0]);
  });
});

describe('what can be spent in a deal', () => {
  it('a surrender refund, at once', () => {
    const bets = [ANNA, { ...ANNA, box: 2, stake: 500 }];
    const table = { rules: { surrender: 'late' }, bets, balance: 1500, cards: 'Tc 6c 9d 6h 5h 9s' };
    expect(types(deal('classic', { ...table, moves: ['anna surrender'] }).legal('anna'))).toContain('double');
    expect(types(deal('classic', { ...table, moves: ['anna stand'] }).legal('anna'))).not.toContain('double');
  });

  it('a side-bet win, at once', () => {
    const played = deal('ragaz', { bets: [{ ...ANNA, perfectPairs: 500 }], balance: 1500, cards: '8c 6d 8h' });
    expect(types(played.legal('anna'))).toContain('split');
  });

  it('insurance for what one has, or not at all', () => {
    const [offer] = deal('classic', { balance: 1133, cards: 'Tc Ad 9h 5s' }).legal('anna');
    expect(offer).toEqual({ type: 'insure', amount: { min: 1, max: 133, step: 1 } });
    expect(types(deal('ragaz', { balance: 1133, cards: 'Tc Ad 9h' }).legal('anna'))).toEqual(['hit', 'stand']);
  });

  it('a co-player who cannot pay is not asked', () => {
    const bets = [ANNA, { player: 'beat', box: 1, stake: 2000 }];
    const played = deal('ragaz', { bets, balance: 3000, cards: '6c 6d 5h 9s Tc Td', moves: ['anna double'] });
    expect(played).toMatchObject({ over: true, net: [2000, 2000] });
  });
});

it('a surrender costs every stake on the box half', () => {
  const bets = [ANNA, { player: 'beat', box: 1, stake: 250 }];
  const rules = { surrender: 'late', coPlayers: 1 };
  expect(deal('classic', { rules, bets, cards: 'Tc Td 6h 9s', moves: ['anna surrender'] }).net).toEqual([-500, -125]);
});

describe('the House Money rulings', () => {
  const bets = [{ ...ANNA, houseMoney: 500 }];

  it.each([
    [true, ['add', 'cash']],
    [false, ['hit', 'stand', 'double']],
  ])('ace and two with aceTwoStraight %s', (aceTwoStraight, offered) => {
    expect(types(deal('ragaz', { rules: { aceTwoStraight }, bets, cards: 'Ac 6d 2h' }).legal('anna'))).toEqual(offered);
  });

  it.each([
    [true, 500 + 1500 + 1500],
    [false, 500 + 1500 + 1000],
  ])('money added to a blackjack with addedMoneyWinsBlackjack %s', (addedMoneyWinsBlackjack, won) => {
    const table = { rules: { addedMoneyWinsBlackjack }, bets, cards: 'Ac 6d Kh', moves: ['anna add'] };
    expect(deal('ragaz', table).net).toEqual([won, 0]);
  });
});

describe('early surrender', () => {
  const rules = { surrender: 'early' };

  it('is final when the dealer then makes blackjack, and insurance is settled apart from it', () => {
    const played = deal('ragaz', { rules, cards: 'Tc Ad 6h Ks', moves: ['anna insure', 'anna surrender'] });
    expect(played).toMatchObject({ over: true, net: [-500 + 1000, 0] });
  });

  it('needs no card of the dealer', () => {
    const played = deal('ragaz', { rules, cards: 'Tc Td 6h', moves: ['anna surrender'] });
    expect(played).toMatchObject({ over: true, net: [-500, 0] });
  });

  it('is not offered against an ace with early-not-ace', () => {
    const table = { rules: { surrender: 'early-not-ace' }, cards: 'Tc Ad 6h' };
    expect(() => deal('ragaz', { ...table, moves: ['anna decline', 'anna surrender'] })).toThrow(
      'noSurrenderAgainstAce',
    );
    expect(types(deal('ragaz', { ...table, cards: 'Tc Kd 6h' }).legal('anna'))).toContain('surrender');
  });
});

it('a split ace that draws an ace may only split or stand', () => {
  const table = { cards: 'Ac 6d Ah As', moves: ['anna split'] };
  expect(types(deal('ragaz', { ...table, rules: { hitSplitAces: false } }).legal('anna'))).toEqual(['stand', 'split']);
  expect(types(deal('ragaz', { ...table, rules: { resplitAces: false } }).legal('anna'))).toEqual([
    'hit',
    'stand',
    'double',
  ]);
});

it("one player's questions come in box order", () => {
  const bets = [{ ...ANNA, box: 5, stake: 4000 }, ANNA];
  const { events } = deal('ragaz', { bets, cards: 'Tc Th Ad 9h 9c', moves: ['anna insure', 'anna decline'] });
  expect(events.filter(({ type }) => type === 'insured')).toMatchObject([
    { box: 1, amount: 500 },
    { box: 5, amount: 0 },
  ]);
});

describe('boxes', () => {
  const seated = ['anna', 'beat'].reduce(
    (state, player, index) => step(blackjack, state, { type: 'join', player, seat: index + 1, balance: 5000 }).state,
    blackjack.start(PRESETS.ragaz),
  );
  const behind = { type: 'bet', player: 'beat', box: 1, stake: 1000 };

  it("take no bet behind without the seated owner's stake", () => {
    expect(blackjack.decide(seated, behind)).toEqual({ code: 'boxReserved', box: 1, owner: 'anna' });
  });

  it('give back the bets behind an owner who withdraws', () => {
    const inputs = [{ type: 'bet', ...ANNA }, behind, { type: 'withdraw', player: 'anna', box: 1 }];
    const { felt } = inputs.reduce((state, input) => step(blackjack, state, input).state, seated);
    expect(felt).toMatchObject({ boxes: [], purses: [{ balance: 5000 }, { balance: 5000 }] });
  });
});

describe('the shoe', () => {
  const rules = { decks: 1, penetration: 0.9 };
  const allBut = (cards) => [{ type: 'resumeShoe', discards: without(DECK, cards.split(' ')) }];

  it('is shuffled once the cut card is reached', () => {
    expect(cutCard(PRESETS.classic)).toBe(250);
    const after = (gone) => {
      const before = [{ type: 'resumeShoe', discards: DECK.slice(0, gone) }];
      return deal('classic', {
        rules: { decks: 1, penetration: 0.5 },
        before,
        cards: 'Tc Kc 9c Qc',
        moves: ['anna stand'],
      });
    };
    expect([21, 22].map((gone) => shuffleDue(after(gone).felt))).toEqual([false, true]);
  });

  it('that runs out is refilled from the discards, and the cards on the table stay', () => {
    const table = { rules, before: allBut('2c 2d 2h 2s 3c 3d'), moves: ['anna hit', 'anna hit', 'anna hit'] };
    const { felt, events } = deal('classic', { ...table, cards: '2c 2d 2h 2s 3c 3d 3h' });
    expect(events).toContainEqual({ type: 'shuffled', what: 'discards', size: 46 });
    expect(felt.shoe).toMatchObject({ left: 45, ranOut: true });
    expect(() => deal('classic', { ...table, cards: '2c 2d 2h 2s 3c 3d 2s' })).toThrow('cardNotInShoe');
  });

  it('with no discards gets a fresh deck for that deal', () => {
    let state = blackjack.start({ ...PRESETS.ragaz, decks: 1 });
    const play = (input) => {
      state = step(blackjack, state, input).state;
    };
    play({ type: 'join', player: 'anna', seat: null, balance: null });
    for (let box = 1; box <= 7; box++) play({ type: 'bet', ...ANNA, box });
    play({ type: 'deal' });
    // Seven pairs, each split as often as it can be and hit until it is done, use up one deck.
    const opening = 'Tc Td 2c 3c 4c 5c 6c 9c Th Ts 2d 3d 4d 5d 6d'.split(' ');
    let shoe = [];
    const shuffles = [];
    while (state.felt.deal === 1) {
      const { kind } = blackjack.next(state);
      if (kind === 'shuffle') {
        shuffles.push(cardsToShuffle(state.felt).length);
        shoe =
          shuffles.length === 1
            ? [...opening, ...without(DECK, opening).sort((a, b) => /[TJQK]/.test(b) - /[TJQK]/.test(a))]
            : [...DECK];
        play({ type: 'shuffle' });
      } else if (kind === 'card') play({ type: 'card', card: shoe.shift() });
      else {
        const offered = types(blackjack.legal(blackjack.view(state, 'anna')));
        play({ player: 'anna', type: offered.includes('split') && shuffles.length === 1 ? 'split' : 'hit' });
      }
    }
    expect(shuffles).toEqual([52, 52]);
    expect(state.felt.shoe.extraDecks).toBe(1);
    expect(shuffleDue(state.felt)).toBe(true);
    expect(cardsToShuffle(state.felt)).toHaveLength(52);
  });
});

it.each([
  [{ surrender: 'late' }, 'surrenderNeedsPeek'],
  [{ surrender: 'early', holeCard: 'peek' }, 'surrenderNeedsNoHoleCard'],
  [{ minBet: 60000 }, 'limitsCrossed'],
  [{ minBet: 1050 }, 'badOption'],
  [{ decks: 9 }, 'badOption'],
  [{ maxHands: 1 }, 'badOption'],
  [{ penetration: Number.NaN }, 'badOption'],
])('refuses the rules %j', (change, code) => {
  expect(checkBlackjackRules({ ...PRESETS.ragaz, ...change })).toMatchObject({ code });
});
