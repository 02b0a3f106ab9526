/** Reading a player: how surprising their moves would have been with a given hand. No legal move is impossible. */
import { lowestCard, plainBit, trumpBit } from '../kernel/masks.ts';
import { Stage } from '../kernel/open-deal.ts';
import { BLIND, DEALER_DISCARDS, type Piles } from '../kernel/rollout.ts';
import { countLegal, LOG_UNIT, type Style, surpriseAt, wantsTurned } from '../kernel/style.ts';
import type { Position, SeenMove } from './position.ts';

/** How often a player keeps, gives up, goes in or stays out against all sense. */
const ODD_CALL_RATE = 0.005;
const ODD_EXCHANGE = surpriseAt(0.02);
const LONGEST_ODDS = 8 * LOG_UNIT;

/** By the log-odds of the call that was made, from the longest against it to the longest for it. */
const CALL_SURPRISE = Int32Array.from({ length: 2 * LONGEST_ODDS + 1 }, (_, index) =>
  surpriseAt(ODD_CALL_RATE + (1 - 2 * ODD_CALL_RATE) / (1 + Math.exp((LONGEST_ODDS - index) / LOG_UNIT))),
);

/** A seat's moves that tell something about its cards, the latest first. */
export const historyOf = ({ moves }: Position, seat: number): SeenMove[] =>
  moves.filter(({ before }) => before.seat === seat && !(before.stage === Stage.inOrOut && before.inAnyway)).reverse();

/** Walks a seat's hand back from now to the deal, and adds up the surprise at each of its moves. */
export function surpriseOf(seat: number, history: readonly SeenMove[], style: Style, piles: Piles): number {
  let plain = piles.plain[seat] ?? 0;
  let trumps = piles.trumps[seat] ?? 0;
  let surprise = 0;
  for (let index = 0; index < history.length; index++) {
    const { before, yes, card } = history[index] as SeenMove;
    if (before.stage === Stage.play) {
      plain |= plainBit(card);
      trumps |= trumpBit(card);
      if (countLegal(before, plain, trumps) > 1) surprise += style.surprise(before, plain, trumps, card);
    } else if (before.stage === Stage.exchange) {
      if (yes) {
        const plainAway = piles.plain[DEALER_DISCARDS] ?? 0;
        const trumpsAway = piles.trumps[DEALER_DISCARDS] ?? 0;
        plain |= plainAway;
        trumps = (trumps & ~before.turned) | trumpsAway;
        const first = lowestCard(plainAway, trumpsAway);
        const [plainLeft, trumpsLeft] = [plainAway ^ plainBit(first), trumpsAway ^ trumpBit(first)];
        surprise += style.surprise(before, plain, trumps, first);
        if ((plainLeft | trumpsLeft) !== 0) {
          const second = lowestCard(plainLeft, trumpsLeft);
          surprise += style.surprise(before, plain ^ plainBit(first), trumps ^ trumpBit(first), second);
        }
      }
      if (yes !== wantsTurned(before, plain, trumps)) surprise += ODD_EXCHANGE;
    } else {
      if (yes && before.stage === Stage.blind) {
        plain = piles.plain[BLIND] ?? 0;
        trumps = piles.trumps[BLIND] ?? 0;
      }
      const odds = Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, style.odds(before, plain, trumps))) | 0;
      surprise += CALL_SURPRISE[LONGEST_ODDS + (yes ? odds : -odds)] ?? 0;
    }
  }
  return surprise;
}
