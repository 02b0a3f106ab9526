/**
 * Finds how closely the searching expert keeps to its learned style, for `EXPERT_FIT` in styles/levels.ts. It plays
 * against itself, and each factor is the one under which its moves are least surprising.
 */
import { playArena } from '../../src/bots/ramser/arena.ts';
import { type RamserBot, ramserBot } from '../../src/bots/ramser/bot.ts';
import { lowestCard } from '../../src/bots/ramser/kernel/masks.ts';
import { Stage } from '../../src/bots/ramser/kernel/open-deal.ts';
import { countLegal, LOG_UNIT } from '../../src/bots/ramser/kernel/style.ts';
import { choiceOf, positionOf } from '../../src/bots/ramser/search/position.ts';
import { surpriseAtCall } from '../../src/bots/ramser/search/reading.ts';
import { type Fit, LearnedStyle } from '../../src/bots/ramser/styles/learned.ts';
import { WEIGHTS } from '../../src/bots/ramser/styles/weights.ts';
import { sumOf } from '../../src/core/lists.ts';
import type { RamserMove } from '../../src/ramser/moves.ts';
import type { RamserView } from '../../src/ramser/state.ts';

const DEALS = Number(process.argv[2] ?? 300);
const FACTORS = [0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1];
const BOLDNESS = [-6, -3, 0, 3, 6, 9, 12];

// The arena plays each deal once for each seat, and here those are all the same.
const made = new Map<string, { view: RamserView; move: RamserMove }>();
const bot: RamserBot = (view, seed) => {
  const key = JSON.stringify([seed, view]);
  const move = made.get(key)?.move ?? ramserBot(view, seed);
  made.set(key, { view, move });
  return move;
};
playArena({ players: 4, deals: DEALS, seed: 9, challenger: bot, opponent: bot });

const decisions = [...made.values()].map(({ view, move }) => ({ ...positionOf(view), choice: choiceOf(view, move) }));
const weights = Float32Array.from(WEIGHTS);

function surprise(fit: Fit): number {
  const style = new LearnedStyle(weights, fit);
  return sumOf(decisions, ({ now, hand: { plain, trumps }, choice }) => {
    if (now.stage === Stage.exchange || (now.stage === Stage.inOrOut && now.inAnyway)) return 0;
    if (now.stage !== Stage.play) return surpriseAtCall(style.odds(now, plain, trumps), choice.yes);
    if (countLegal(now, plain, trumps) === 1) return 0;
    return style.surprise(now, plain, trumps, lowestCard(choice.plain, choice.trumps));
  });
}

const fits = FACTORS.flatMap((calls) =>
  FACTORS.flatMap((cards) => BOLDNESS.map((boldness) => ({ calls, cards, boldness }))),
);
const ranked = fits.map((fit) => ({ ...fit, nats: surprise(fit) / LOG_UNIT })).sort((a, b) => a.nats - b.nats);
console.table(ranked.slice(0, 10));
