/** Plays a split on one box with the machines of `split-table.ts`. */
import * as handRules from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import type { DealTable } from './deal-table.ts';
import * as fastPath from './fast-path.ts';
import * as handTables from './hand-tables.ts';
import * as rows from './rows.ts';
import * as shoes from './shoe.ts';
import * as splitTable from './split-table.ts';

// Constants for the JIT, as in `fast-path.ts`.
const { ACE, maySplit, showdown, TEN } = handRules;
const { runFrom } = fastPath;
const { EMPTY_HAND, WHOLE_STAKE, withCard } = handTables;
const { HAND_OVER } = rows;
const { dealtAt, MOST_CARDS, pointsIn } = shoes;
const { DOUBLED, splitHandAt } = splitTable;

/** By a hand's last state and the dealer's points: the result, in tenths of the stake. */
const RESULTS = Int8Array.from({ length: 2 * DOUBLED * 32 }, (_, at) => {
  const hand = at >> 5;
  return showdown(hand % DOUBLED, at & 31) * (hand < DOUBLED ? 1 : 2) * WHOLE_STAKE;
});
const closedHands = new Int32Array(MOST_CARDS);

/**
 * Goes on from the opening cards of the deal that began with `start` cards left, and returns its result in tenths of
 * the stake. `null` leaves the deal to `FullDeal`: the shoe may run out, or stakes may be refunded.
 */
export function playSplit(machine: DealTable, rules: BlackjackRules, shoe: shoes.Shoe, start: number): number | null {
  const pair = pointsIn(dealtAt(start));
  const upcard = pointsIn(dealtAt(start - 1));
  if (refundsExtras(rules) && (upcard === ACE || upcard === TEN)) return null;

  let hands = 2;
  let live = false;
  let staked = 0;
  for (let closed = 0; closed < hands; ) {
    if (shoe.left < machine.longestDeal) return null;
    const hand = runFrom(shoe, machine.split.hand[splitHandAt(pair, upcard, maySplit(rules, pair, hands))] as number);
    if (hand === HAND_OVER) {
      hands++;
    } else {
      closedHands[closed++] = hand;
      live ||= (hand & (DOUBLED - 1)) <= 21;
      staked += hand < DOUBLED ? WHOLE_STAKE : 2 * WHOLE_STAKE;
    }
  }
  if (!live) return -staked;

  const peeks = rules.holeCard === 'peek';
  const shown = withCard(EMPTY_HAND, upcard);
  const left = shoe.left;
  if (left < machine.longestDeal) return null;
  let dealer = machine.split.dealer[peeks ? withCard(shown, pointsIn(dealtAt(start - 3))) : shown] as number;
  if (dealer > HAND_OVER) dealer = runFrom(shoe, dealer);
  if (!peeks && shoe.left === left - 1 && dealer === 21) return -staked;

  let result = 0;
  for (let hand = 0; hand < hands; hand++) result += RESULTS[((closedHands[hand] as number) << 5) | dealer] as number;
  return result;
}
