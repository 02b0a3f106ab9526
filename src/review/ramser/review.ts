/** A player's decisions in a Ramser deal, as the search bot weighs them. */
import { type ReviewedDecision, reviewDeal } from '../../bots/ramser/review.ts';
import type { Player } from '../../core/game.ts';
import { known, sumOf } from '../../core/lists.ts';
import { sortHand } from '../../ramser/cards.ts';
import { type RamserTypes, ramser } from '../../ramser/game.ts';
import type { TricksTaken } from '../../ramser/moves.ts';
import { makeRamserMove } from '../../ramser/notation.ts';
import type { DealReview, Decision, PlayedDeal, Sampling } from '../decisions.ts';

export interface RamserDecision extends Decision {
  readonly weighed: Pick<ReviewedDecision, 'made' | 'best'>;
}

/** Tricks less fines, against the table's mean: the unit of the search's values. */
function advantageOf(player: Player, tricks: readonly TricksTaken[], seats: number): number {
  const score = (taken: TricksTaken): number => taken.tricks || -1;
  return sumOf(tricks, (taken) => (taken.player === player ? score(taken) : 0)) - sumOf(tricks, score) / seats;
}

/** `null` for a player whose cards the record does not have. */
export function reviewRamser(
  { number, moments }: PlayedDeal<RamserTypes>,
  player: Player,
  { seed = 1, samples }: Sampling,
): DealReview<RamserDecision> | null {
  const { event: dealt, before: start } = known(moments[0], 'deal');
  if (dealt.type !== 'dealt' || ramser.view(ramser.apply(start, dealt), player).hand.length === 0) return null;
  const events = moments.map(({ event }) => event);
  // After a discard that is not known, neither is the hand.
  const lost = events.findIndex(
    (event) => event.type === 'exchanged' && event.player === player && event.cards.length < dealt.turned.length,
  );
  const reviewed = reviewDeal(start, lost < 0 ? events : events.slice(0, lost), player, seed, samples);
  const decisions = reviewed.map(
    ({ eventIndex, made, best, cost, marked }): RamserDecision => ({
      deal: number,
      player,
      move: makeRamserMove(made.move),
      best: makeRamserMove(best.move),
      cost,
      mistake: marked,
      holding: sortHand(ramser.view(known(moments[eventIndex], 'move').before, player).hand, dealt.trump).join(' '),
      moment: eventIndex,
      weighed: { made, best },
    }),
  );
  const last = events.at(-1);
  // Before the cards are dealt, no seat is better than the table's mean.
  const outcome =
    last?.type === 'scored' ? { result: advantageOf(player, last.tricks, dealt.inTurn.length), expected: 0 } : null;
  return { player, decisions, outcome };
}
