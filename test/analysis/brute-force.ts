/** Expected results by dealing every possible card through the real engine. */
import { blackjack } from '../../src/blackjack/game.ts';
import { pointsOf } from '../../src/blackjack/hand.ts';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { DECK, without } from '../../src/core/cards.ts';
import { step } from '../../src/core/game.ts';
import { pointsIn } from './reference.ts';

export const STAKE = 1000;

/** Two decks, and a cut card so deep that a small shoe is not shuffled. */
export const rulesWith = (changes) => ({ ...PRESETS.ragaz, decks: 2, penetration: 0.9, ...changes });

function play(state, input) {
  const result = step(blackjack, state, input);
  if ('code' in result) throw new Error(`${JSON.stringify(input)} is refused: ${result.code}`);
  return result.state;
}

/** Real cards for a shoe such as `{ A: 2, 8: 4, T: 9 }`. */
export const cardsOf = (shoe) =>
  Object.entries(shoe).flatMap(([name, count]) =>
    [...DECK, ...DECK].filter((card) => pointsOf(card) === pointsIn(name)[0]).slice(0, count),
  );

export const OWNER = { player: 'anna', box: 2, stake: STAKE };

/** The state in which the first card is due. `funds` is what anna has beside her bets. */
export function opened(rules, cards, bets = [OWNER], funds = null) {
  const staked = bets.reduce((sum, bet) => sum + (bet.player === 'anna' ? bet.stake + (bet.houseMoney ?? 0) : 0), 0);
  const inputs = [
    ...[...new Set(bets.map(({ player }) => player))].map((player) => ({
      type: 'join',
      player,
      seat: null,
      balance: player === 'anna' && funds !== null ? staked + funds : null,
    })),
    { type: 'resumeShoe', discards: without(Array(rules.decks).fill(DECK).flat(), cards) },
    ...bets.map((bet) => ({ type: 'bet', ...bet })),
    { type: 'deal' },
  ];
  return { state: inputs.reduce(play, blackjack.start(rules)), cards, chance: 1 };
}

/** One branch for each kind of card that can come. */
function draws({ state, cards, chance }, only?: number) {
  const kinds = [...new Set(cards.map(pointsOf))].filter((points) => only === undefined || points === only);
  return kinds.map((points) => {
    const same = cards.filter((card) => pointsOf(card) === points);
    return {
      state: play(state, { type: 'card', card: same[0] }),
      cards: without(cards, [same[0]]),
      chance: (chance * same.length) / cards.length,
    };
  });
}

export const viewOfNext = (state) => blackjack.view(state, blackjack.next(state).questions[0].player);

export const answered = (world, type) => ({
  ...world,
  state: play(world.state, { type, player: viewOfNext(world.state).viewer }),
});

/**
 * Every world in which the table sees `script`: cards by their points, and moves by whoever is next. They differ in
 * the cards that lie face down, each with its chance.
 */
export function worldsAfter(world, script: string[]) {
  const next = blackjack.next(world.state);
  if (next.kind === 'bets') return [];
  if (next.kind === 'card' && next.faceDown) return draws(world).flatMap((each) => worldsAfter(each, script));
  const [word, ...rest] = script;
  if (word === undefined) return [world];
  const after = next.kind === 'card' ? draws(world, pointsIn(word)[0]) : [answered(world, word)];
  return after.flatMap((each) => worldsAfter(each, rest));
}

/** The mean of `measure` over the settled layouts, for each unit of `STAKE`. Throws if the shoe runs out. */
export function expected(worlds, strategy, measure) {
  function total(world) {
    const next = blackjack.next(world.state);
    if (next.kind === 'shuffle') throw new Error('The shoe ran out');
    if (next.kind === 'bets') return world.chance * measure(world.state.felt);
    if (next.kind === 'moves') return total(answered(world, strategy(viewOfNext(world.state))));
    return draws(world).reduce((sum, each) => sum + total(each), 0);
  }
  const sum = (of) => worlds.reduce((all, world) => all + of(world), 0);
  return sum(total) / sum(({ chance }) => chance) / STAKE;
}
