/**
 * How many hands a split grows into. Under a fixed strategy that hangs on the hands' second cards alone, and the
 * order of cards does not change their chance, so those second cards can be thought of as drawn last.
 */

/** Split cards that wait for their second card, and what may still be done with them. */
export interface Waiting {
  readonly hands: number;
  /** Further splits that the rules allow. */
  readonly splits: number;
  /** Further stakes that the player can pay. */
  readonly stakes: number;
}

/** Second cards by what they lead to: another pair, a double, or neither. */
export interface Urn {
  readonly pairs: number;
  readonly doubles: number;
  readonly others: number;
}

/** The second cards that earlier hands have received. `count` is the number of hands that follow them, in any order. */
export interface History extends Urn {
  readonly count: number;
}

/** By what is open to a hand: to split or double, only to double, or neither for lack of money. */
export type Histories = Record<'free' | 'capped' | 'broke', History[]>;

/** Whether the money covers a split of every card that could come, and a double on every hand. */
export const moneyIsAmple = ({ hands, splits, stakes }: Waiting, pairsLeft: number): boolean =>
  stakes >= hands + 2 * Math.min(splits, pairsLeft);

/** The chance of drawing these cards from the urn in one given order. */
function chanceOf(drawn: Urn, urn: Urn): number {
  let left = urn.pairs + urn.doubles + urn.others;
  let chance = 1;
  for (const kind of ['pairs', 'doubles', 'others'] as const) {
    for (let card = 0; card < drawn[kind] && chance > 0; card++) chance *= Math.max(0, urn[kind] - card) / left--;
  }
  return chance || 0;
}

/** A history that is less likely than this is lost in the rounding of the sum. */
const NEGLIGIBLE = 1e-18;

type Step = Waiting & Urn & { count: number };

function stepsAfter({ hands, splits, stakes, pairs, doubles, others, count }: Step, pairDoubles: boolean): Step[] {
  return [
    splits > 0
      ? { hands: hands + 1, splits: splits - 1, stakes: stakes - 1, pairs: pairs + 1, doubles, others, count }
      : { hands: hands - 1, splits, stakes: stakes - Number(pairDoubles), pairs: pairs + 1, doubles, others, count },
    { hands: hands - 1, splits, stakes: stakes - 1, pairs, doubles: doubles + 1, others, count },
    { hands: hands - 1, splits, stakes, pairs, doubles, others: others + 1, count },
  ];
}

/** `pairDoubles`: a pair that may not split again is doubled. */
export function historiesOf(waiting: Waiting, urn: Urn, pairDoubles: boolean): Histories {
  const histories: Histories = { free: [], capped: [], broke: [] };
  if (waiting.splits >= urn.pairs && moneyIsAmple(waiting, urn.pairs)) {
    // With no limit, each pair card in a row makes two hands of one.
    for (let pairs = 0; pairs <= urn.pairs; pairs++) {
      histories.free.push({ pairs, doubles: 0, others: 0, count: waiting.hands * 2 ** pairs });
    }
    return histories;
  }
  const { hands, splits, stakes } = waiting;
  let steps: Step[] = [{ hands, splits, stakes, pairs: 0, doubles: 0, others: 0, count: 1 }];
  while (steps.length > 0) {
    const merged = new Map<number, Step>();
    for (const step of steps) {
      if (step.hands === 0 || step.count * chanceOf(step, urn) < NEGLIGIBLE) continue;
      if (step.stakes === 0 || (step.splits === 0 && step.stakes >= step.hands)) {
        // All the hands that are left fare alike.
        step.count *= step.hands;
        histories[step.stakes === 0 ? 'broke' : 'capped'].push(step);
        continue;
      }
      histories[step.splits > 0 ? 'free' : 'capped'].push(step);
      for (const after of stepsAfter(step, pairDoubles)) {
        const key = after.pairs * 1024 + after.doubles;
        const same = merged.get(key);
        if (same) same.count += after.count;
        else merged.set(key, after);
      }
    }
    steps = [...merged.values()];
  }
  return histories;
}
