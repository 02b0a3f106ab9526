import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import { type Reason, reasonsFor } from '../../../../bots/ramser/reasons.ts';
import { known } from '../../../../core/lists.ts';
import type { RamserView } from '../../../../ramser/state.ts';
import type { Language } from '../../../../text/language.ts';
import { suitName } from '../../../text/cards.ts';
import { textIn } from '../../../text/store.ts';
import { cardsInWords } from '../telling.ts';
import { moveInWords, riskInWords, tricksInWords } from './choices.tsx';

function inWords(reason: Reason, { options }: RamserAdvice, language: Language): string {
  const t = textIn(language, 'ramser-hints');
  switch (reason.code) {
    case 'trumps':
      return t.trumps(reason.count);
    case 'sureTrick':
    case 'highestTrump':
      return t[reason.code](cardsInWords([reason.card], language));
    case 'highestOfSuit':
    case 'emptiesSuit':
      return t[reason.code](suitName(reason.suit, language));
    case 'worthTheRisk':
    case 'tooRisky':
      return t[reason.code](tricksInWords(reason.tricks), reason.fine);
    case 'moreTricks':
      return t.moreTricks(tricksInWords(reason.own), tricksInWords(reason.other));
    case 'lessRisk':
    case 'sausage':
      return t[reason.code](riskInWords(reason.own), riskInWords(reason.other));
    case 'close':
      return t.close(moveInWords(known(options[1], 'second move').move, language));
    default:
      return t[reason.code];
  }
}

/** Why the advised move is the one to make, in a sentence or two. */
export const reasonsInWords = (view: RamserView, advice: RamserAdvice, language: Language): string =>
  reasonsFor(view, advice)
    .map((reason) => inWords(reason, advice, language))
    .join(' ');
