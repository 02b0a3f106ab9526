/** The path from one box to seven, and the books of one shift on it. */
import type { Chart } from '../../../../analysis/chart.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { known, sum, sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import { type Random, seededRandom } from '../../../../core/random.ts';
import { playDeal } from '../../../games/blackjack/guests/deal.ts';
import type { Company } from '../../../games/blackjack/guests/guests.ts';
import { stepsOf } from './steps.ts';
import { type Action, isRight, SKILLS, type Skill, type Step, skillOf, type Task } from './tasks.ts';

export interface Level extends Company {
  readonly deals: number;
  readonly requests: boolean;
}

export const LEVELS = {
  first: { deals: 5, boxes: 1, stakes: 'round', sideBets: false, coPlayers: false, requests: false },
  three: { deals: 4, boxes: 3, stakes: 'round', sideBets: false, coPlayers: false, requests: false },
  odd: { deals: 4, boxes: 3, stakes: 'odd', sideBets: false, coPlayers: false, requests: false },
  sideBets: { deals: 4, boxes: 4, stakes: 'odd', sideBets: true, coPlayers: false, requests: false },
  guests: { deals: 3, boxes: 5, stakes: 'awkward', sideBets: true, coPlayers: true, requests: true },
  full: { deals: 3, boxes: 7, stakes: 'awkward', sideBets: true, coPlayers: true, requests: true },
} as const satisfies Record<string, Level>;

export type LevelName = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

export function stepsFor(rules: BlackjackRules, chart: Chart, level: Level, seed: number): Step[] {
  const random = seededRandom(seed);
  return stepsOf(random, playDeal(random, rules, chart, level), level.requests);
}

/** The skills that a table of this kind can call for. */
export const skillsAt = (rules: BlackjackRules, level: Level): Skill[] =>
  SKILLS.filter((skill) => {
    if (skill === 'sideBets') return level.sideBets && (rules.perfectPairs || rules.houseMoney);
    return skill !== 'requests' || level.requests;
  });

/** More hands than this do not fit on a phone. */
const MOST_HANDS = 10;
const MOST_HANDS_ON_A_BOX = 4;
const MOST_TRIES = 60;

/** A lost side bet is too easy to count as practice. */
const exercises = ({ task }: Step, skill: Skill): boolean =>
  task !== null && skillOf(task) === skill && !(task.kind === 'settle' && task.payment.reason === null);

/** The seed of a deal that fits on the screen and, if one turns up soon, calls for `skill`. */
export function seedFor(random: Random, rules: BlackjackRules, chart: Chart, level: Level, skill: Skill): number {
  for (let tries = 0; ; tries++) {
    const seed = random();
    const steps = stepsFor(rules, chart, level, seed);
    const hands = known(steps.at(-1), 'step').felt.boxes.map((box) => box.hands.length);
    const fits = sum(hands) <= MOST_HANDS && Math.max(...hands) <= MOST_HANDS_ON_A_BOX;
    if (fits && (tries >= MOST_TRIES || steps.some((step) => exercises(step, skill)))) return seed;
  }
}

export interface Books {
  readonly tasks: number;
  /** One for each task that was not right the first time. */
  readonly slips: readonly { readonly skill: Skill; readonly deal: number; readonly overpaid: Rappen }[];
  readonly milliseconds: number;
}

export const EMPTY_BOOKS: Books = { tasks: 0, slips: [], milliseconds: 0 };

/** Whoever takes longer over one step has put the phone down. */
const LONGEST_STEP = 20_000;

/** Books the first try at a task. */
export function withTry(books: Books, deal: number, task: Task, action: Action, milliseconds: number): Books {
  const overpaid = task.kind === 'settle' && action.kind === 'settle' ? action.net - task.payment.net : 0;
  return {
    tasks: books.tasks + 1,
    slips: isRight(task, action) ? books.slips : [...books.slips, { skill: skillOf(task), deal, overpaid }],
    milliseconds: books.milliseconds + Math.min(milliseconds, LONGEST_STEP),
  };
}

export interface Score {
  readonly accuracy: number;
  readonly secondsAStep: number;
}

export const scoreOf = ({ tasks, slips, milliseconds }: Books): Score => ({
  accuracy: 1 - slips.length / tasks,
  secondsAStep: milliseconds / tasks / 1000,
});

/** Being right counts before being quick. */
export const beats = (score: Score, best: Score | undefined): boolean =>
  !best ||
  score.accuracy > best.accuracy ||
  (score.accuracy === best.accuracy && score.secondsAStep < best.secondsAStep);

export const mispaid = ({ slips }: Books): { over: Rappen; under: Rappen } => ({
  over: sumOf(slips, ({ overpaid }) => Math.max(0, overpaid)),
  under: sumOf(slips, ({ overpaid }) => Math.max(0, -overpaid)),
});

/** The skills with slips, the weakest first. */
export const weakSpots = ({ slips }: Books): { skill: Skill; slips: number }[] =>
  SKILLS.map((skill) => ({ skill, slips: slips.filter((slip) => slip.skill === skill).length }))
    .filter((spot) => spot.slips > 0)
    .sort((a, b) => b.slips - a.slips);
