/**
 * Finds how closely the searching expert keeps to its network, for `EXPERT_TEMPERATURES` in styles/levels.ts. It
 * plays against itself, and each temperature is the one under which its moves are least surprising.
 */
import { playArena } from '../../src/bots/ramser/arena.ts';
import { type RamserBot, ramserBot } from '../../src/bots/ramser/bot.ts';
import { lowestCard } from '../../src/bots/ramser/kernel/masks.ts';
import { Stage } from '../../src/bots/ramser/kernel/open-deal.ts';
import { countLegal, LOG_UNIT } from '../../src/bots/ramser/kernel/style.ts';
import { trainedNetwork } from '../../src/bots/ramser/network/trained.ts';
import { choiceOf, positionOf } from '../../src/bots/ramser/search/position.ts';
import { surpriseAtCall } from '../../src/bots/ramser/search/reading.ts';
import { LearnedStyle } from '../../src/bots/ramser/styles/learned.ts';
import { sumOf } from '../../src/core/lists.ts';
import type { RamserMove } from '../../src/ramser/moves.ts';
import type { RamserView } from '../../src/ramser/state.ts';

const DEALS = Number(process.argv[2] ?? 300);
const TEMPERATURES = [0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.07, 0.1];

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
const calls = decisions.filter(
  ({ now }) => now.stage === Stage.blind || (now.stage === Stage.inOrOut && !now.inAnyway),
);
const plays = decisions.filter(
  ({ now, hand }) => now.stage === Stage.play && countLegal(now, hand.plain, hand.trumps) > 1,
);

const meanNats = (among: typeof decisions, surprise: (decision: (typeof decisions)[number]) => number): number =>
  sumOf(among, surprise) / among.length / LOG_UNIT;

console.table(
  TEMPERATURES.map((temperature) => {
    const style = new LearnedStyle(trainedNetwork(), { calls: temperature, cards: temperature });
    return {
      temperature,
      calls: meanNats(calls, ({ now, hand, choice }) =>
        surpriseAtCall(style.odds(now, hand.plain, hand.trumps), choice.yes),
      ),
      cards: meanNats(plays, ({ now, hand, choice }) =>
        style.surprise(now, hand.plain, hand.trumps, lowestCard(choice.plain, choice.trumps)),
      ),
    };
  }),
);
