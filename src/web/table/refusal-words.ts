import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import type { GameName, RoomRefusal, TableRefusal } from '../../table/protocol/protocol.ts';
import { type Language, type NameOf, say } from '../../text/language.ts';
import { shownDeck, textIn } from '../text/store.ts';

export function refusalWords(game: GameName, refusal: TableRefusal, language: Language, nameOf?: NameOf): string {
  if (refusal.code in textIn(language, 'refusals')) return say(textIn(language, 'refusals'), refusal as RoomRefusal);
  return game === 'ramser'
    ? say(textIn(language, 'shared/ramser'), refusal as RamserRefusal, nameOf, shownDeck.get())
    : say(textIn(language, 'shared/blackjack'), refusal as BlackjackRefusal, nameOf);
}
