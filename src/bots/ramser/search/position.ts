/** A view, translated for the kernel. */
import type { Card } from '../../../core/cards.ts';
import { known } from '../../../core/lists.ts';
import { packFor } from '../../../ramser/cards.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { type Code, codeOf, type Masks, masksOf, NO_CARD } from '../kernel/masks.ts';
import { OpenDeal } from '../kernel/open-deal.ts';
import type { Choice } from '../kernel/rollout.ts';
import { cardsOf, playsOn } from '../question.ts';

/** A move that everybody saw: an answer, or a card. */
export interface SeenMove {
  readonly before: OpenDeal;
  readonly yes: boolean;
  readonly card: Code;
}

export interface Position {
  /** The viewer is `now.seat`. */
  readonly now: OpenDeal;
  readonly hand: Masks;
  /** Every card whose place the viewer does not know: in other hands, the Blind, the stock, or put away. */
  readonly unseen: readonly Code[];
  /** In the order in which they were made. */
  readonly moves: readonly SeenMove[];
}

/** The viewer must be the one who is asked. */
export function positionOf({ evening: { rules }, mat: open, hand, discards }: RamserView): Position {
  const mat = known(open, 'deal');
  const { inTurn, trump, turned, playersIn, playersOut } = mat;
  const pack = packFor(inTurn.length);
  const played = playsOn(mat).map(({ card }) => card);
  const seen = new Set<Card>([...hand, ...discards, ...turned, ...played]);
  const answers = [
    ...mat.keptHand.map(() => false),
    ...(mat.tookBlind === null ? [] : [true]),
    ...(mat.exchanged === null ? [] : [mat.exchanged]),
    ...inTurn.slice(0, playersIn.length + playersOut.length).map((player) => playersIn.includes(player)),
  ];

  const now = new OpenDeal(rules, inTurn.length, masksOf(pack, trump), masksOf(turned, trump).trumps);
  const moves: SeenMove[] = [];
  for (const yes of answers) {
    moves.push({ before: now.copy(), yes, card: NO_CARD });
    now.answer(yes);
  }
  for (const card of played.map((each) => codeOf(each, trump))) {
    moves.push({ before: now.copy(), yes: true, card });
    now.play(card);
  }
  const unseen = pack.filter((card) => !seen.has(card)).map((card) => codeOf(card, trump));
  return { now, hand: masksOf(hand, trump), unseen, moves };
}

export function choiceOf(view: RamserView, move: RamserMove): Choice {
  const { plain, trumps } = masksOf(cardsOf(move), known(view.mat, 'deal').trump);
  return { yes: move.type !== 'keep' && move.type !== 'out', plain, trumps };
}
