/** Who sits at a practice table, what they bet, and how they answer. */
import { type Chart, chartMoveAt } from '../../../../analysis/chart.ts';
import { offersFor } from '../../../../blackjack/answers.ts';
import { BOX_NUMBERS } from '../../../../blackjack/betting.ts';
import type { AmountRange, BlackjackInput, BlackjackMove, Question } from '../../../../blackjack/moves.ts';
import { type BlackjackRules, STAKE_STEP } from '../../../../blackjack/rules.ts';
import { houseMoneyLimits, PERFECT_PAIRS_STAKES } from '../../../../blackjack/side-bets.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import { known } from '../../../../core/lists.ts';
import { FRANC, type Rappen } from '../../../../core/money.ts';
import { below, pick, type Random, shuffled } from '../../../../core/random.ts';

/** How hard a table is to deal. */
export interface Company {
  readonly boxes: number;
  readonly stakes: 'round' | 'odd' | 'awkward';
  readonly sideBets: boolean;
  readonly coPlayers: boolean;
}

export type BetInput = BlackjackInput & { readonly type: 'bet' };

const OWNERS = ['Anna', 'Beat', 'Cleo', 'Dani', 'Edi', 'Fritz', 'Gina'];
const BEHIND = ['Hans', 'Ida', 'Jon', 'Kim', 'Lea', 'Max', 'Nina'];

export const GUESTS: readonly string[] = [...OWNERS, ...BEHIND];

export const onceIn = (random: Random, times: number): boolean => below(random, times) === 0;

export function stakeFor(random: Random, stakes: Company['stakes'], { minBet }: BlackjackRules): Rappen {
  const francs = {
    round: () => pick(random, [10, 20, 30, 40, 50, 100]),
    odd: () => pick(random, [15, 25, 35, 45, 55, 75, 85, 125]),
    awkward: () => 10 + below(random, 170) / 2,
  }[stakes]();
  return Math.max(minBet, francs * FRANC);
}

const amountIn = (random: Random, { min, max }: Omit<AmountRange, 'step'>): Rappen =>
  max - STAKE_STEP * below(random, Math.floor((max - min) / STAKE_STEP) + 1);

export function sideBetsFor(random: Random, rules: BlackjackRules) {
  const perfectPairs = pick(random, PERFECT_PAIRS_STAKES);
  const { min, max } = houseMoneyLimits(rules);
  const houseMoney = onceIn(random, 3) ? amountIn(random, { min, max }) : pick(random, [min, 2 * min, 5 * min]);
  return { perfectPairs: rules.perfectPairs ? perfectPairs : 0, houseMoney: rules.houseMoney ? houseMoney : 0 };
}

export function betsOf(random: Random, rules: BlackjackRules, company: Company): BetInput[] {
  const boxes = shuffled(random, BOX_NUMBERS).slice(0, company.boxes);
  const bet = (names: readonly string[], box: number): BetInput => ({
    type: 'bet',
    player: known(names[box - 1], 'guest'),
    box,
    stake: stakeFor(random, company.stakes, rules),
  });
  return boxes.sort().flatMap((box): BetInput[] => {
    const { perfectPairs, houseMoney } = sideBetsFor(random, rules);
    const wanted = (amount: Rappen): Rappen => (company.sideBets && onceIn(random, 2) ? amount : 0);
    const owner = { ...bet(OWNERS, box), perfectPairs: wanted(perfectPairs), houseMoney: wanted(houseMoney) };
    return company.coPlayers && rules.coPlayers > 0 && onceIn(random, 3) ? [owner, bet(BEHIND, box)] : [owner];
  });
}

/** Guests play their hands by the chart, and decide the rest on a whim. */
export function answerOf(random: Random, chart: Chart, felt: Felt, question: Question): BlackjackMove {
  if (question.topic === 'hand') return { type: chartMoveAt(chart, felt, question) };
  const yes = known(offersFor(felt, question)[0], 'offer');
  if (onceIn(random, 3)) return { type: question.topic === 'houseMoney' ? 'cash' : 'decline' };
  if (yes.type !== 'add' && yes.type !== 'insure') return { type: 'follow' };
  const least = Math.max(yes.amount.min, STAKE_STEP);
  const part = yes.amount.min < yes.amount.max && onceIn(random, 3);
  return { type: yes.type, amount: part ? amountIn(random, { ...yes.amount, min: least }) : yes.amount.max };
}
