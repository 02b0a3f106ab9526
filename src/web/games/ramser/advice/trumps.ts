import type { Card } from '../../../../core/cards.ts';
import { isTrump, packFor, sortHand } from '../../../../ramser/cards.ts';
import { dealerOf } from '../../../../ramser/play.ts';
import type { Mat, RamserView } from '../../../../ramser/state.ts';

export const WHEREABOUTS = ['gone', 'mine', 'dealer', 'onOffer', 'unseen'] as const;
export type TrumpCount = Readonly<Record<(typeof WHEREABOUTS)[number], readonly Card[]>>;

/** Where each trump is, as far as an attentive player in this seat could know. */
export function countTrumps({ hand, discards }: Pick<RamserView, 'hand' | 'discards'>, mat: Mat): TrumpCount {
  const played = [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick].map(({ card }) => card);
  const stillOnOffer = mat.exchanged === null && mat.playersIn.length + mat.playersOut.length === 0;
  const withDealer = mat.exchanged === true && !mat.playersOut.includes(dealerOf(mat));
  const where = (card: Card): keyof TrumpCount => {
    if (hand.includes(card)) return 'mine';
    if (played.includes(card) || discards.includes(card)) return 'gone';
    if (!mat.turned.includes(card)) return 'unseen';
    if (stillOnOffer) return 'onOffer';
    return withDealer ? 'dealer' : 'gone';
  };
  const trumps = sortHand(packFor(mat.inTurn.length), mat.trump).filter((card) => isTrump(card, mat.trump));
  const at = (place: keyof TrumpCount): Card[] => trumps.filter((card) => where(card) === place);
  return { gone: at('gone'), mine: at('mine'), dealer: at('dealer'), onOffer: at('onOffer'), unseen: at('unseen') };
}
