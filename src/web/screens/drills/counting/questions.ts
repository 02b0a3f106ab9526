/** The counter's drills. The simulator's own functions give the answers. */
import type { Index } from '../../../../analysis/counting/indices.ts';
import { multipleAt, type Spread } from '../../../../analysis/counting/spread.ts';
import { isBalanced, playingCount, type Tags, tagOf } from '../../../../analysis/counting/tags.ts';
import { handMoves } from '../../../../blackjack/answers.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import { pointsOf, totalOf } from '../../../../blackjack/hand.ts';
import type { HandMove } from '../../../../blackjack/moves.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { type Card, DECK } from '../../../../core/cards.ts';
import { sumOf } from '../../../../core/lists.ts';
import { below, pick, type Random, shuffled } from '../../../../core/random.ts';

export const countOfCards = (tags: Tags, cards: readonly Card[]): number =>
  sumOf(cards, (card) => tagOf(tags, pointsOf(card)));

/** A whole deck would always end on the same count, so a few cards stay behind. */
export const RUNS = {
  singles: { flashes: 12, atOnce: 1 },
  pairs: { flashes: 12, atOnce: 2 },
  deck: { flashes: 16, atOnce: 3 },
};

export function flashesOf(random: Random, lesson: keyof typeof RUNS): Card[][] {
  const { flashes, atOnce } = RUNS[lesson];
  const deck = shuffled(random, DECK);
  return Array.from({ length: flashes }, (_, flash) => deck.slice(flash * atOnce, (flash + 1) * atOnce));
}

export const DEPTHS = ['early', 'middle', 'late'] as const;

/** What is left of a shoe, in steps that an eye can tell apart: half decks, or quarters of one or two. */
export function decksLeftIn(decks: number): number[] {
  const step = decks > 2 ? 0.5 : 0.25;
  return Array.from({ length: decks / step - 1 }, (_, at) => (at + 1) * step);
}

export function trayQuestion(random: Random, decks: number, depth: (typeof DEPTHS)[number]) {
  const all = decksLeftIn(decks);
  const third = DEPTHS.length - 1 - DEPTHS.indexOf(depth);
  const left = pick(
    random,
    all.filter((_, at) => Math.floor((DEPTHS.length * at) / all.length) === third),
  );
  const first = Math.max(0, Math.min(all.length - 4, all.indexOf(left) - below(random, 4)));
  return { left, options: all.slice(first, first + 4), discards: (decks - left) * DECK.length + below(random, 7) - 3 };
}

export interface CountedShoe {
  readonly running: number;
  readonly left: number;
  /** What the player goes by. */
  readonly count: number;
}

function shoeAt(random: Random, tags: Tags, decks: number, near: number): CountedShoe {
  // The last sixth of a shoe lies behind any usual cut card.
  const left = pick(
    random,
    decksLeftIn(decks).filter((each) => each >= decks / 6),
  );
  const running = isBalanced(tags) ? Math.ceil(near * left) + below(random, Math.ceil(left)) : near;
  return { running, left, count: playingCount(tags, running, left * DECK.length) };
}

export const TRUE_COUNTS = { low: [1, 3], high: [4, 8], negative: [-5, -1] } as const;

export function trueCountShoe(
  random: Random,
  tags: Tags,
  decks: number,
  lesson: keyof typeof TRUE_COUNTS,
): CountedShoe {
  const [least, most] = TRUE_COUNTS[lesson];
  return shoeAt(random, tags, decks, least + below(random, most - least + 1));
}

export function betShoe(random: Random, tags: Tags, decks: number, spread: Spread, multiple: number): CountedShoe {
  const from = (spread.spreadFrom ?? 0) - 2;
  const counts = Array.from({ length: spread.spread.length + 4 }, (_, at) => from + at);
  return shoeAt(
    random,
    tags,
    decks,
    pick(
      random,
      counts.filter((count) => multipleAt(spread, count) === multiple),
    ),
  );
}

/** Two cards that the index is about, and a count on one side of it or the other. */
export function indexHand(random: Random, index: Index) {
  const fits = ([first, second]: readonly [Card, Card], pairsToo: boolean): boolean => {
    const isPair = pointsOf(first) === pointsOf(second);
    if (index.hand === 'pair') return isPair && pointsOf(first) === index.points;
    const { points, soft } = totalOf([first, second]);
    return points === index.points && soft === (index.hand === 'soft') && (pairsToo || !isPair);
  };
  const all = DECK.flatMap((first) => DECK.map((second) => [first, second] as const));
  const unpaired = all.filter((cards) => fits(cards, false));
  return {
    hand: pick(random, unpaired.length > 0 ? unpaired : all.filter((cards) => fits(cards, true))),
    upcard: pick(
      random,
      DECK.filter((card) => pointsOf(card) === index.upcard),
    ),
    count: countNear(random, index.count),
  };
}

export const countNear = (random: Random, count: number): number => count + pick(random, [-2, -1, -1, 0, 0, 1]);

/** The moves that the engine offers on two first cards. */
export function firstMoves(rules: BlackjackRules, cards: readonly Card[], upcard: Card): HandMove[] {
  const place = { box: 1, hand: 0 };
  const { felt } = [
    { type: 'joined', player: 'you', seat: null, balance: null } as const,
    { type: 'bet', player: 'you', box: 1, stake: rules.minBet, perfectPairs: 0, houseMoney: 0 } as const,
    { type: 'betsClosed' } as const,
    { type: 'card', to: 'dealer', card: upcard } as const,
    ...cards.map((card) => ({ type: 'card', to: place, card }) as const),
  ].reduce(blackjack.apply, blackjack.start(rules));
  return handMoves(felt, place);
}
