/** Settles debts with as few payments as can be found. */
import { sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import type { Payment } from '../../ramser/settlement.ts';
import type { PersonKey } from '../person.ts';

/** Positive for somebody who has to pay, negative for somebody who is paid. */
export interface Balance {
  readonly key: PersonKey;
  readonly amount: Rappen;
}

type Group = readonly Balance[];

/** The search is exponential at worst. It stops here with the best that it has, the same on every phone. */
const MOST_STEPS = 300_000;

const sizeOf = ({ amount }: Balance): Rappen => Math.abs(amount);

/**
 * A group of n whose balances cancel needs n - 1 payments, so the fewest payments come from the most groups.
 * Each group has somebody of the smaller side, which is mostly the few who bought sausages.
 */
function mostGroups(fewer: Group, more: Group): Group[] {
  let steps = 0;
  let best: Group[] = [[...fewer, ...more]];

  /** Calls `found` for each choice from `rest` that adds up to `missing`. Of equal amounts it takes the first. */
  function choose(rest: Group, missing: Rappen, chosen: Group, found: (chosen: Group) => void): void {
    if (missing === 0) found(chosen);
    let left = sumOf(rest, sizeOf);
    for (const [at, balance] of rest.entries()) {
      if (left < missing || missing === 0 || ++steps > MOST_STEPS) return;
      left -= sizeOf(balance);
      if (sizeOf(balance) > missing || rest[at - 1]?.amount === balance.amount) continue;
      choose(rest.slice(at + 1), missing - sizeOf(balance), [...chosen, balance], found);
    }
  }

  function divide(few: Group, many: Group, groups: Group[]): void {
    if (groups.length + 1 > best.length) best = [...groups, [...few, ...many]];
    // One group is always the remainder, so it is enough to split off groups of up to half of the few.
    for (let size = 1; 2 * size <= few.length; size++) {
      eachChoice(few, size, [], (some) => {
        if (groups.length + 1 + Math.floor((few.length - size) / size) <= best.length) return;
        choose(many, sumOf(some, sizeOf), [], (chosen) => {
          if (groups.length + 1 + Math.floor((few.length - size) / size) <= best.length) return;
          const without = (all: Group, taken: Group): Group => all.filter((balance) => !taken.includes(balance));
          divide(without(few, some), without(many, chosen), [...groups, [...some, ...chosen]]);
        });
      });
    }
  }

  function eachChoice(rest: Group, size: number, chosen: Group, found: (chosen: Group) => void): void {
    if (size === 0) found(chosen);
    for (const [at, balance] of size === 0 ? [] : rest.entries()) {
      if (++steps > MOST_STEPS) return;
      eachChoice(rest.slice(at + 1), size - 1, [...chosen, balance], found);
    }
  }

  divide(fewer, more, []);
  return best;
}

function paymentsIn(group: Group): Payment[] {
  const paid = group.filter(({ amount }) => amount < 0).map(({ key, amount }) => ({ key, open: -amount }));
  const payments: Payment[] = [];
  for (const { key: from, amount: debt } of group) {
    let left = debt;
    for (const creditor of paid) {
      const amount = Math.min(left, creditor.open);
      if (amount <= 0) continue;
      payments.push({ from, to: creditor.key, amount });
      left -= amount;
      creditor.open -= amount;
    }
  }
  return payments;
}

/** The balances must add up to zero. */
export function fewestPayments(balances: readonly Balance[]): Payment[] {
  const largestFirst = balances.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const [debtors, creditors] = [largestFirst.filter((b) => b.amount > 0), largestFirst.filter((b) => b.amount < 0)];
  const groups = creditors.length <= debtors.length ? mostGroups(creditors, debtors) : mostGroups(debtors, creditors);
  return groups.flatMap(paymentsIn);
}
