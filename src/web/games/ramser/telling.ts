/** A deal in sentences: for screen readers at the table, and for everyone in the review. */
import type { Card } from '../../../core/cards.ts';
import { known } from '../../../core/lists.ts';
import { formatFrancs } from '../../../core/money.ts';
import type { RamserSeen } from '../../../ramser/events.ts';
import { allOf, type Language, type NameOf } from '../../../text/language.ts';
import type { Text } from '../../text/areas.ts';
import { ramserCardName, suitName } from '../../text/cards.ts';
import { textIn } from '../../text/store.ts';

export const cardsInWords = (cards: readonly Card[], language: Language): string =>
  allOf(
    cards.map((card) => textIn(language, 'ramser').theCard(ramserCardName(card, language))),
    language,
  );

/** `null` for what needs no words. */
export function tell(event: RamserSeen, language: Language, nameOf: NameOf): string | null {
  const t = textIn(language, 'ramser');
  switch (event.type) {
    case 'dealt': {
      const dealer = nameOf(known(event.inTurn.at(-1), 'dealer'));
      return t.told.dealt(dealer, cardsInWords(event.turned, language), suitName(event.trump, language));
    }
    case 'keptHand':
    case 'tookBlind':
    case 'leftTurned':
    case 'wentOut':
      return t.told[event.type](nameOf(event.player));
    case 'exchanged':
      return event.cards.length === 0
        ? t.told.exchanged(nameOf(event.player))
        : t.told.exchangedCards(nameOf(event.player), cardsInWords(event.cards, language));
    case 'wentIn':
      return (event.forced ? t.told.mustPlay : t.told.wentIn)(nameOf(event.player));
    case 'played':
      return t.told.played(nameOf(event.player), cardsInWords([event.card], language));
    case 'trickWon':
      return t.takesTrick(nameOf(event.player));
    case 'scored': {
      const [first, second] = event.tricks;
      if (!first) return t.thrownIn;
      if (!second) return t.alone(nameOf(first.player));
      return t.told.strokes(event.tricks.map(({ player, tricks }) => `${nameOf(player)} ${tricks}`).join(', '));
    }
    case 'fined':
      return t.told.fined(
        nameOf(event.player),
        formatFrancs(event.amount),
        textIn(language, 'shared/names').fines[event.reason],
      );
    case 'picked':
      return t.told.picked(nameOf(event.player), event.sausage.name);
    case 'roundStarted':
      return event.round > 1 ? t.newRound(event.round) : null;
    case 'dawn':
      return t.told.dawn;
    default:
      return null;
  }
}

/** What stands beside a name, and agrees with it. */
export const statusWords = (t: Text<'ramser'>, name: string): Text<'ramser'>['status'] =>
  name === t.you ? { ...t.status, ...t.yourStatus } : t.status;
