import type { RoomRefusal, TableRefusal } from '../../table/protocol/protocol.ts';
import { type Language, type NameOf, say } from '../../text/language.ts';
import { textIn } from '../text/store.ts';
import type { TableGame } from './game.ts';

export function refusalWords(game: TableGame, refusal: TableRefusal, language: Language, nameOf?: NameOf): string {
  if (refusal.code in textIn(language, 'refusals')) return say(textIn(language, 'refusals'), refusal as RoomRefusal);
  return game.refusalWords(refusal, language, nameOf);
}
