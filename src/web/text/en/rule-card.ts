import cards from '../../../text/en/cards.ts';
import type { Deck } from '../../../text/language.ts';
export default {
  trumps: 'Trumps',
  order: (deck: Deck) =>
    `Ace, Bälli, king, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ${cards.rank('T', deck)} and down. The Bälli, the 7 of ${cards.suit('d', deck)}, is always a trump.`,
  before: 'Before play',
  blind: 'In turn, until someone does: swap your whole hand for the Blind, unseen.',
  blindMustPlay: 'Whoever takes it must play.',
  exchange: 'The dealer may swap one card for the turned one; two for both if the Bälli is turned.',
  notBoth: 'Not after taking the Blind.',
  inOrOut: 'Then each says in or out.',
  tricks: 'Five tricks',
  follow: 'Follow suit. If you cannot, trump, and overtrump if you can.',
  overtrumpOnTrumpLead: 'On a trump lead too, beat the best trump if you can.',
  leadTrumpAce: 'Whoever leads first must lead the trump ace, if they hold it.',
  secondTrick: 'Lead the second trick with a trump, if you have one.',
  slate: 'Slate',
  strokes: (target: number) => `A stroke a trick. At ${target}, pick a sausage and wipe your strokes.`,
  keepSurplus: 'Strokes beyond that stay.',
  glass: 'Glass',
  fines: (fine: string) => `${fine} for playing and taking no trick, for cutting the pack, and for a question.`,
  houseRule: 'House rule',
};
