/** A move as one line of text: the player's name, and what they say. */
import type { Player } from '../../core/game.ts';
import { nameKey, tidyName } from '../../core/names.ts';
import { fail, type RecordRefusal } from '../errors.ts';
import { LONGEST_TYPED_NAME, type Roster, unknownName } from './roster.ts';
import type { Meant, Notation } from './verbs.ts';
import { NO_WORDS, type Vocabulary } from './vocabulary.ts';

/** Room for a player's name, a verb and a sausage's name. */
const LONGEST_MOVE = 3 * LONGEST_TYPED_NAME;

const wordsOf = (text: string): string[] =>
  text.length > LONGEST_MOVE ? fail({ code: 'badMove', example: null }) : tidyName(text).split(' ');

const parseWords = <Move extends object>(notation: Notation<Move>, words: readonly string[], vocabulary: Vocabulary) =>
  words[0] ? notation.parse(words, vocabulary) : ({ code: 'badMove', example: null } as const);

interface Reading<Move> {
  readonly player: Player;
  readonly meant: Meant<Move> | RecordRefusal;
}

const isSound = <Move>({ meant }: Reading<Move>): boolean => !('code' in meant);

/** Names may hold spaces and even verbs, so a move is read once for every name that it starts with. */
function readingsOf<Move extends object>(
  notation: Notation<Move>,
  roster: Roster,
  words: readonly string[],
  vocabulary: Vocabulary,
): Reading<Move>[] {
  const readings: Reading<Move>[] = [];
  let name = '';
  for (const [index, word] of words.entries()) {
    name = index === 0 ? word : `${name} ${word}`;
    if (name.length > LONGEST_TYPED_NAME) break;
    const player =
      roster.get(nameKey(name)) ?? (name.endsWith(':') ? roster.get(nameKey(name.slice(0, -1))) : undefined);
    if (player !== undefined)
      readings.push({ player, meant: parseWords(notation, words.slice(index + 1), vocabulary) });
  }
  return readings;
}

export const isAmbiguous = <Move extends object>(notation: Notation<Move>, roster: Roster, text: string): boolean =>
  readingsOf(notation, roster, wordsOf(text), NO_WORDS).filter(isSound).length > 1;

/** A move without its player's name. */
export function parseBareMove<Move extends object>(
  notation: Notation<Move>,
  text: string,
  vocabulary: Vocabulary,
): Meant<Move> {
  const written = parseWords(notation, wordsOf(text), NO_WORDS);
  const meant = 'code' in written ? parseWords(notation, wordsOf(text), vocabulary) : written;
  return 'code' in meant ? fail(meant) : meant;
}

/** What reads as Spieltisch writes it means just that, so that no new word can change the sense of an export. */
export function parseMove<Move extends object>(
  notation: Notation<Move>,
  roster: Roster,
  text: string,
  vocabulary: Vocabulary,
): { player: Player; meant: Meant<Move> } {
  let words = wordsOf(text);
  let readings = readingsOf(notation, roster, words, NO_WORDS);
  if (!readings.some(isSound)) {
    words = wordsOf(text.replace(/:(?=\p{L})/u, ': '));
    readings = readingsOf(notation, roster, words, vocabulary);
  }
  const sound = readings.filter(isSound);
  if (sound.length > 1) fail({ code: 'ambiguousMove', players: sound.map(({ player }) => player) });
  const reading = sound[0] ?? readings.at(-1);
  if (reading) return 'code' in reading.meant ? fail(reading.meant) : { player: reading.player, meant: reading.meant };
  const verbAt = words.findIndex((_, index) => !('code' in parseWords(notation, words.slice(index), vocabulary)));
  if (verbAt === 0) fail({ code: 'badMove', example: words.join(' ') });
  return unknownName(roster, words.slice(0, Math.max(1, verbAt)).join(' ').replace(/:$/, ''));
}
