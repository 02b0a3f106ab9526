import type { Player } from '../../core/game.ts';
import { LONGEST_NAME, nameKey } from '../../core/names.ts';
import { fail, type Place } from '../errors.ts';
import { nearest } from './values.ts';

/** A record's players by `nameKey`, in their order. */
export type Roster = ReadonlyMap<string, Player>;

export const rosterOf = (players: readonly Player[]): Roster => new Map(players.map((name) => [nameKey(name), name]));

/** Leaves room for combining marks and doubled spaces. Longer text is not worth normalising. */
export const LONGEST_TYPED_NAME = 8 * LONGEST_NAME;

export function unknownName(roster: Roster, text: string, place?: Place): never {
  const words = [...roster.values()];
  fail({ code: 'unknownName', text, nearest: nearest(text, words), words }, place);
}

export const findPlayer = (roster: Roster, text: string, place: Place): Player =>
  (text.length <= LONGEST_TYPED_NAME ? roster.get(nameKey(text)) : undefined) ?? unknownName(roster, text, place);
