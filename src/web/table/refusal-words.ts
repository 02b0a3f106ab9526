import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import type { GameName, RoomRefusal, TableRefusal } from '../../table/protocol/protocol.ts';
import { blackjackRefusalText } from '../../text/blackjack.ts';
import { type Language, type NameOf, say } from '../../text/language.ts';
import { ramserRefusalText } from '../../text/ramser.ts';
import { ROOM_SENTENCES } from '../text/refusals.ts';

export function refusalWords(game: GameName, refusal: TableRefusal, language: Language, nameOf?: NameOf): string {
  if (refusal.code in ROOM_SENTENCES) return say(ROOM_SENTENCES, refusal as RoomRefusal, language);
  return game === 'ramser'
    ? ramserRefusalText(refusal as RamserRefusal, language, nameOf)
    : blackjackRefusalText(refusal as BlackjackRefusal, language, nameOf);
}
