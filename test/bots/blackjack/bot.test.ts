import { expect, test } from 'vitest';
import { blackjack } from '../../../src/blackjack/game.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { cardsToShuffle } from '../../../src/blackjack/shoe.ts';
import { blackjackBot } from '../../../src/bots/blackjack/bot.ts';
import { step } from '../../../src/core/game.ts';
import { seededRandom, shuffled } from '../../../src/core/random.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { replayRecord } from '../../../src/record/replay/replay.ts';

const ALONE = [{ player: 'anna', box: 1, stake: 10 }];
const HOUSE_MONEY = [{ ...ALONE[0], houseMoney: 5 }];
const BEHIND = [...ALONE, { player: 'beat', box: 1, stake: 10 }];

test.for([
  ['hits 11 against a ten without a hole card', 'hit', { cards: '6h Ts 5d' }],
  ['doubles it after a peek', 'double', { game: 'classic', cards: '6h Ts 5d 7c' }],
  ['hits where it cannot pay for the double', 'hit', { bankroll: 15, cards: '6h 6s 5d' }],
  ['never insures', 'decline', { cards: 'Th As Kd' }],
  ['adds House Money on 20', 'add', { bets: HOUSE_MONEY, cards: 'Kh 6s Kd' }],
  ['cashes it on 13', 'cash', { bets: HOUSE_MONEY, cards: '6h 6s 7d' }],
  ['follows a good double', 'follow', { bets: BEHIND, cards: '6h 6s 5d', moves: ['anna double'] }],
  ['declines a split that only loses less', 'decline', { bets: BEHIND, cards: '8h 9s 8d', moves: ['anna split'] }],
])('the bot %s', ([, type, { game = 'ragaz', bankroll, bets = ALONE, cards, moves = [] }]) => {
  const record = { game, bankroll, players: ['anna', 'beat'], deals: [{ bets, cards, moves }] };
  const { state, next } = replayRecord(readRecord(JSON.stringify(record)));
  expect(blackjackBot(blackjack.view(state, next.player))).toEqual({ type });
});

test('the engine accepts every move of bots who are short of money, on a shoe that runs out', () => {
  const random = seededRandom(7);
  const rules = {
    ...PRESETS.ragaz,
    decks: 1,
    penetration: 0.9,
    holeCard: 'peek',
    surrender: 'late',
    hitSplitAces: false,
  };
  const made = new Set();
  let state = blackjack.start(rules);
  let shoe = [];
  const play = (input) => {
    const result = step(blackjack, state, input);
    expect(result).not.toHaveProperty('code');
    state = result.state;
  };
  while (state.felt.deal <= 120) {
    const next = blackjack.next(state);
    if (next.kind === 'bets') {
      for (const { player } of state.felt.purses) play({ type: 'leave', player });
      for (const player of ['anna', 'beat'])
        play({ type: 'join', player, seat: null, balance: 4500 + 1000 * (state.felt.deal % 4) });
      for (const box of [1, 2, 3]) {
        play({ type: 'bet', player: 'anna', box, stake: 1000, houseMoney: 500 });
        play({ type: 'bet', player: 'beat', box, stake: 1000 });
      }
      play({ type: 'deal' });
    } else if (next.kind === 'shuffle') {
      shoe = shuffled(random, cardsToShuffle(state.felt));
      play({ type: 'shuffle' });
    } else if (next.kind === 'card') play({ type: 'card', card: shoe.pop() });
    else {
      const { player } = next.questions[0];
      const move = blackjackBot(blackjack.view(state, player));
      made.add(move.type);
      play({ ...move, player });
    }
  }
  expect([...made].sort().join(' ')).toBe('add cash decline double follow hit split stand surrender');
});
