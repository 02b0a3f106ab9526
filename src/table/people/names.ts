/** The names that people choose at a table. Names that are already stored are never judged again. */
import { isName, nameKey, tidyName } from '../../core/names.ts';
import { LONGEST_TABLE_NAME, type RoomRefusal } from '../protocol/protocol.ts';
import type { Member, Room } from './room.ts';

/** Unicode counts these as letters or symbols, but they are drawn as a gap. */
const BLANK = /[\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Emoji and some scripts need these invisible characters. */
const JOINING = /\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/u;

/** Cyrillic and Greek letters that pass for a Latin one, in either case. */
const TWINS = 'аa вb сc еe нh іi јj кk мm оo рp ѕs тt хx уy αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx';
const LATIN_TWIN = new Map(TWINS.split(' ').map(([letter, latin]) => [letter, latin]));

const visiblePart = (name: string): string => tidyName(name.replace(BLANK, ' ').replace(INVISIBLE, ''));

/** Two names that look alike have the same key. */
const lookKey = (name: string): string =>
  [...nameKey(visiblePart(name).normalize('NFKC'))].map((letter) => LATIN_TWIN.get(letter) ?? letter).join('');

/** The name as it is kept, without the invisible characters that pasting brings along; `null` if it is no name. */
export function cleanName(typed: string): string | null {
  const name = tidyName(typed.replace(BLANK, ' ').replace(INVISIBLE, (mark) => (JOINING.test(mark) ? mark : '')));
  return isName(tidyName(typed)) && isName(visiblePart(name)) && [...name].length <= LONGEST_TABLE_NAME ? name : null;
}

/** A knock reserves no name, since it may come from the very person who holds it. */
export function memberByName(room: Room, name: string, except?: Member): Member | undefined {
  const key = lookKey(name);
  return room.members.find((member) => !member.knocking && member.id !== except?.id && lookKey(member.name) === key);
}

export function checkNameFree(room: Room, name: string, own?: Member): RoomRefusal | null {
  const holder = memberByName(room, name, own);
  return holder ? { code: 'nameTaken', name: holder.name } : null;
}
