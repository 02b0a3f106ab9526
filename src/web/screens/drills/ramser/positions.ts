/** Positions from deals that the engine and the baseline bot have played. */

import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import { baselineBot } from '../../../../bots/ramser/baseline.ts';
import type { Card } from '../../../../core/cards.ts';
import { isRefusal, step } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { type Random, shuffled } from '../../../../core/random.ts';
import { BAELLI, packFor } from '../../../../ramser/cards.ts';
import { dealPack } from '../../../../ramser/dealing.ts';
import { playersInTurn } from '../../../../ramser/evening.ts';
import { ramser } from '../../../../ramser/game.ts';
import type { RamserInput, Topic } from '../../../../ramser/moves.ts';
import type { RamserRefusal } from '../../../../ramser/refusals.ts';
import { RAMSER_RULES } from '../../../../ramser/rules.ts';
import type { RamserState, RamserView } from '../../../../ramser/state.ts';

const PLAYERS = ['Anna', 'Beat', 'Cleo', 'Dani'];

function after(state: RamserState, input: RamserInput): RamserState {
  const result = step(ramser, state, input);
  if ('code' in result) throw new Error(`A bot's ${input.type} was refused: ${result.code}`);
  return result.state;
}

/** Every question of that topic, in deal after deal. */
function* positions(
  random: Random,
  topic: Topic,
): Generator<{ state: RamserState; view: RamserView; player: string }, never> {
  const fresh = after(ramser.start(RAMSER_RULES), { type: 'round', players: PLAYERS });
  for (;;) {
    const pack = shuffled(random, packFor(PLAYERS.length));
    let state = after(fresh, { type: 'deal', ...dealPack(pack, playersInTurn(fresh.evening)) });
    for (let next = ramser.next(state); next.kind === 'moves'; next = ramser.next(state)) {
      const player = known(next.players[0], 'player');
      const view = ramser.view(state, player);
      if (next.topic === topic) yield { state, view, player };
      state = after(state, { ...baselineBot(view), player });
    }
  }
}

export const DUTIES = ['followSuit', 'followTrump', 'trump', 'overtrump', 'leadTrump', 'baelli', 'free'] as const;

export interface DutyPuzzle {
  readonly view: RamserView;
  /** The cards that may not be played, each with the engine's reason. */
  readonly barred: ReadonlyMap<Card, RamserRefusal>;
}

function shows(lesson: (typeof DUTIES)[number], { view, barred }: DutyPuzzle): boolean {
  const [lead] = view.mat?.trick ?? [];
  if (lesson === 'free') return lead !== undefined && barred.size === 0;
  if (lesson === 'baelli') return view.hand.includes(BAELLI) && lead?.card[1] === 'd' && view.mat?.trump !== 'd';
  return [...barred.values()].some((refusal) => refusal.code === 'duty' && refusal.duty === lesson);
}

const FEWEST_CARDS = 4;

export function dutyPuzzle(random: Random, lesson: (typeof DUTIES)[number]): DutyPuzzle {
  const all = positions(random, 'play');
  for (;;) {
    const { state, view, player } = all.next().value;
    if (view.hand.length < FEWEST_CARDS) continue;
    const barred = new Map<Card, RamserRefusal>();
    for (const card of view.hand) {
      const verdict = ramser.decide(state, { type: 'play', card, player });
      if (isRefusal(verdict)) barred.set(card, verdict);
    }
    if (shows(lesson, { view, barred })) return { view, barred };
  }
}

export const CALLS = ['earlyIn', 'earlyOut', 'lateIn', 'lateOut'] as const;

/** In strokes. A smaller gap is a matter of taste, and a larger one is no puzzle. */
const GAP = { least: 0.12, most: 1.1 };
const STANDARD_ERRORS = 5;

export const isSure = ({ options: [, other] }: RamserAdvice): boolean =>
  other !== undefined && other.cost >= Math.max(GAP.least, STANDARD_ERRORS * other.costError) && other.cost <= GAP.most;

/** After this many searches, any sure position will do. */
const MOST_SEARCHES = 25;

export async function callPuzzle(
  random: Random,
  lesson: (typeof CALLS)[number],
  advise: (view: RamserView) => Promise<RamserAdvice>,
): Promise<{ view: RamserView; advice: RamserAdvice }> {
  const all = positions(random, 'inOrOut');
  for (let searches = 0; ; ) {
    const { view, player } = all.next().value;
    const isEarly = known(view.mat, 'mat').inTurn.indexOf(player) < 2;
    const wanted = lesson.endsWith('In') ? 'in' : 'out';
    // The baseline sorts out hands that are unlikely to show the lesson, which saves most searches.
    if (isEarly !== lesson.startsWith('early') || (wanted === 'out' && baselineBot(view).type === 'in')) continue;
    const advice = await advise(view);
    if (isSure(advice) && (advice.move.type === wanted || searches >= MOST_SEARCHES)) return { view, advice };
    searches++;
  }
}
