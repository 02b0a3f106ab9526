/** Why a record is refused, and where. */
import { LONGEST_NAME } from '../core/names.ts';
import { type Cause, LIMITS, type Place, type RecordError, type RecordRefusal } from '../record/errors.ts';
import { RECORD_VERSION } from '../record/record.ts';
import { blackjackRefusalText } from './blackjack.ts';
import { type Both, counted, type Language, oneOf, quoted, type Sentences, say, suggestion } from './language.ts';
import { ramserRefusalText } from './ramser.ts';
import { rulesRefusalText } from './rules.ts';

const MEGABYTES = LIMITS.bytes / 1e6;

const SHAPES = {
  map: { de: 'Schlüssel mit Werten, in der Form { a: 1, b: 2 }', en: 'keys with values, in the form { a: 1, b: 2 }' },
  list: { de: 'eine Liste, in der Form [a, b]', en: 'a list, in the form [a, b]' },
  value: { de: 'einen einzelnen Wert, ohne [ ] oder { }', en: 'a single value, without [ ] or { }' },
} as const;

const COUNTED = {
  values: { de: 'Werte', en: 'values' },
  players: { de: 'Spieler', en: 'players' },
  cardsInDeal: { de: 'gezogene Karten in einem Spiel', en: 'cards drawn in one deal' },
  sausages: { de: 'Würste in einer Liste', en: 'sausages in one list' },
  stretches: { de: 'Spielerwechsel', en: 'changes of players' },
} as const;

const BAD_STARTS = {
  strokes: {
    de: 'Striche hat nur, wer am Tisch sitzt, und höchstens vier über dem Ziel. Korrigiere strokes.',
    en: 'Only those at the table have strokes, and at most four above the target. Correct strokes.',
  },
  board: {
    de: 'Auf dem Brett liegt mindestens eine Wurst, und nur solche dieser Runde. Korrigiere board.',
    en: 'The board holds at least one sausage, and only those that the round lays out. Correct board.',
  },
  reached: {
    de: 'Unter reached stehen genau die, deren Striche das Ziel erreicht haben.',
    en: 'Under reached, list exactly those whose strokes have reached the target.',
  },
  stretches: {
    de: 'Jeder Abschnitt hat vier oder fünf Spieler und nennt nur diese. Der letzte hat die, die am Tisch sitzen.',
    en: 'Each stretch has four or five players and names only them. The last has those who sit at the table.',
  },
} as const;

const NOT_FOR_SLATE = {
  blackjack: {
    de: 'Das ist ein Protokoll vom Black Jack. Die Tafel führt nur Ramser.',
    en: 'This is a record of blackjack. The slate keeps only Ramser.',
  },
  midEvening: {
    de: 'Dieses Protokoll beginnt mitten im Abend. Exportiere für die Tafel den ganzen Abend.',
    en: 'This record starts in the middle of an evening. Export the whole evening for the slate.',
  },
  dealInPlay: {
    de: 'Das letzte Spiel ist nicht fertig. Ergänze seine Züge oder lösche es.',
    en: 'The last deal is unfinished. Add its moves, or take it out.',
  },
} as const;

/** A sentence about something that was typed. */
const about =
  (de: (text: string) => string, en: (text: string) => string) =>
  ({ text }: { text: string }): Both => ({ de: de(quoted(text).de), en: en(quoted(text).en) });

const LONGEST_LIST = 16;

const unknown =
  (de: string, en: string) =>
  ({ text, nearest, words }: { text: string; nearest: string | null; words: readonly string[] }): Both => {
    const hint = suggestion(nearest, words.length > LONGEST_LIST ? [...words.slice(0, LONGEST_LIST), '…'] : words);
    return { de: `${quoted(text).de} ${de}. ${hint.de}`, en: `${quoted(text).en} ${en}. ${hint.en}` };
  };

const SENTENCES: Sentences<RecordRefusal> = {
  empty: () => ({
    de: 'Das Protokoll ist leer. Es braucht game, players und deals.',
    en: 'The record is empty. It needs game, players and deals.',
  }),
  notARecord: () => ({
    de: 'Das ist kein Protokoll. Eines beginnt mit einer Zeile wie «game: ramser».',
    en: 'This is not a record. One starts with a line such as "game: ramser".',
  }),
  badEncoding: () => ({
    de: 'Das ist kein Text in UTF-8, UTF-16 oder Windows-1252. Speichere die Datei als reinen Text in UTF-8.',
    en: 'This is not text in UTF-8, UTF-16 or Windows-1252. Save the file as plain text in UTF-8.',
  }),
  tooBig: () => ({
    de: `Ein Protokoll hat höchstens ${MEGABYTES} MB, Aliase ausgeschrieben. Teile es auf.`,
    en: `A record is at most ${MEGABYTES} MB, with its aliases written out. Split it up.`,
  }),
  tooDeep: () => ({
    de: `Ein Protokoll ist höchstens ${LIMITS.depth} Ebenen tief. Prüfe die Klammern.`,
    en: `A record is at most ${LIMITS.depth} levels deep. Check its brackets.`,
  }),
  tooMany: ({ what }) => ({
    de: `Ein Protokoll hat höchstens ${LIMITS[what]} ${COUNTED[what].de}.`,
    en: `A record holds at most ${LIMITS[what]} ${COUNTED[what].en}.`,
  }),
  severalRecords: () => ({
    de: 'Nach --- beginnt ein zweites Protokoll. Speichere jedes in einer eigenen Datei.',
    en: 'A second record starts after ---. Keep each in a file of its own.',
  }),
  tabIndent: () => ({
    de: 'YAML wird mit Leerzeichen eingerückt. Ersetze die Tabulatoren.',
    en: 'YAML is indented with spaces. Replace the tabs.',
  }),
  badYaml: ({ reason }) => ({
    de: `Das ist kein gültiges YAML (${reason}). Prüfe Einrückung, Klammern und Anführungszeichen bis zu dieser Zeile.`,
    en: `This is not valid YAML (${reason}). Check the indentation, brackets and quotes up to this line.`,
  }),
  unquotedComma: ({ text }) => ({
    de: `In [ ] und { } trennt YAML bei jedem Komma, auch in ${quoted(text).de}. Setze den ganzen Wert in gerade Anführungszeichen (").`,
    en: `Inside [ ] or { } YAML splits at every comma. Quote the whole value, as in ${quoted(text).en}.`,
  }),
  spaceAfterColon: about(
    (text) => `In ${text} fehlt das Leerzeichen nach dem Doppelpunkt.`,
    (text) => `Put a space after the colon in ${text}.`,
  ),
  duplicateKey: about(
    (text) => `Der Schlüssel ${text} steht zweimal da. Lösche einen, oder beginne den nächsten Eintrag mit «- ».`,
    (text) => `The key ${text} appears twice. Remove one, or start the next entry with "- ".`,
  ),
  missingKey: about(
    (text) => `Der Schlüssel ${text} fehlt. Ergänze ihn.`,
    (text) => `The key ${text} is missing. Add it.`,
  ),
  unknownKey: unknown('ist hier kein Schlüssel', 'is not a key here'),
  unknownName: unknown('steht nicht unter players', 'is not among the players'),
  unknownMove: unknown('ist kein Zug in diesem Spiel', 'is not a move in this game'),
  wrongShape: ({ expected }) => ({
    de: `Hier braucht es ${SHAPES[expected].de}.`,
    en: `This must be ${SHAPES[expected].en}.`,
  }),
  newerVersion: ({ version }) => ({
    de: `Das Protokoll hat Format ${version}, dieser Spieltisch liest nur Format ${RECORD_VERSION}. Aktualisiere Spieltisch.`,
    en: `The record has format version ${version}, and this Spieltisch reads only version ${RECORD_VERSION}. Update Spieltisch.`,
  }),
  notAnAmount: about(
    (text) =>
      `${text} ist kein Betrag. Schreibe Franken wie 8.50 oder 1'000: nicht negativ, höchstens zwei Stellen nach dem Punkt, bis 100 Millionen.`,
    (text) =>
      `${text} is not an amount. Write francs like 8.50 or 1'000: not negative, with two decimals at most, up to 100 million.`,
  ),
  notANumber: about(
    (text) => `${text} passt hier nicht. Schreibe eine ganze Zahl wie 3.`,
    (text) => `${text} will not do here. Write a whole number, such as 3.`,
  ),
  notADate: about(
    (text) => `${text} ist kein Datum. Schreibe es wie 2026-03-14.`,
    (text) => `${text} is not a date. Write it as 2026-03-14.`,
  ),
  notASwitch: about(
    (text) => `Schreibe true oder false statt ${text}.`,
    (text) => `Write true or false in place of ${text}.`,
  ),
  notACard: about(
    (text) =>
      `${text} ist keine Karte. Schreibe den Wert (2 bis 10, B, D, K, A) und dann die Farbe (d, h, s, c), etwa 10h oder ♥10.`,
    (text) =>
      `${text} is not a card. Write the rank (2 to 9, T, J, Q, K, A) and then the suit (d, h, s, c), such as Th or ♥10.`,
  ),
  notAName: about(
    (text) => `${text} ist kein Name. Ein Name hat 1 bis ${LONGEST_NAME} Zeichen und keine Steuerzeichen.`,
    (text) => `${text} is not a name. A name has 1 to ${LONGEST_NAME} characters, and no control characters.`,
  ),
  nameTwice: about(
    (text) => `${text} kommt zweimal vor. Gross und klein geschrieben ist es derselbe Name.`,
    (text) => `${text} appears twice. Names must differ in more than their case.`,
  ),
  badMove: ({ example }) => {
    const { de, en } = quoted(`anna ${example}`);
    return {
      de: `Ein Zug ist der Name und dann die Ansage${example ? `, etwa ${de}` : ''}, mit Kommas zwischen den Zügen.`,
      en: `A move is the name and then what is done${example ? `, such as ${en}` : ''}, with commas between moves.`,
    };
  },
  ambiguousMove: ({ players }) => ({
    de: `Das kann ein Zug von ${oneOf(players).de} sein. Schreibe ihn als { player: …, move: … }.`,
    en: `This could be a move by ${oneOf(players).en}. Write it as { player: …, move: … }.`,
  }),
  noPlayers: () => ({ de: 'Nenne mindestens einen Spieler.', en: 'Name at least one player.' }),
  cardsAndTricks: () => ({
    de: 'Ein Spiel hat entweder hands, blind und stock, oder tricks. Spielt niemand mit, schreibe «tricks: {}».',
    en: 'A deal has either hands, blind and stock, or tricks. For one that is thrown in, write "tricks: {}".',
  }),
  shuffleDue: () => ({
    de: 'Vor diesem Spiel muss gemischt werden. Schreibe «shuffle: true», oder erhöhe penetration.',
    en: 'The shoe must be shuffled before this deal. Write "shuffle: true", or raise the penetration.',
  }),
  dealOver: () => ({
    de: 'Das Spiel ist vor diesem Zug zu Ende. Lösche ihn, oder prüfe Karten und Züge davor.',
    en: 'The deal is over before this move. Remove it, or check the cards and moves before it.',
  }),
  secondBet: ({ player, box }) => ({
    de: `${player} hat schon auf Box ${box} gesetzt. Pro Box gibt es einen Einsatz je Spieler: Fasse sie zusammen.`,
    en: `${player} has a bet on box ${box} already. A player has one bet on a box at most: make them one.`,
  }),
  noBankroll: ({ player }) => ({
    de: `Für ${player} fehlt das Guthaben. Schreibe einen Betrag, oder null für unbegrenzt.`,
    en: `${player} has no bankroll. Give an amount, or null for no limit.`,
  }),
  cardsRunOut: ({ given }) => ({
    de: `Nach ${counted(given, 'Karte', 'Karten')} ist eine weitere fällig. Nenne alle, wie sie gezogen wurden, auch die des Dealers.`,
    en: `The cards run out: another is due after ${counted(given, 'card', 'cards')}. List all in the order drawn, the dealer's too.`,
  }),
  movesRunOut: ({ player, legal }) => ({
    de: `Die Züge hören auf, während ${player} an der Reihe ist (${oneOf(legal).de}). Nur das letzte Spiel darf unfertig sein.`,
    en: `The moves run out while ${player} is waited for (${oneOf(legal).en}). Only the last deal may be unfinished.`,
  }),
  badStart: ({ what }) => BAD_STARTS[what],
  notForSlate: ({ why }) => NOT_FOR_SLATE[why],
};

function causeText(cause: Cause, language: Language): string {
  switch (cause.by) {
    case 'record':
      return say(SENTENCES, cause.refusal, language);
    case 'rules':
      return rulesRefusalText(cause.refusal, language);
    case 'blackjack':
      return blackjackRefusalText(cause.refusal, language);
    case 'ramser':
      return ramserRefusalText(cause.refusal, language);
  }
}

const PLACE_WORDS = {
  line: { de: 'Zeile', en: 'line' },
  deal: { de: 'Spiel', en: 'deal' },
  bet: { de: 'Einsatz', en: 'bet' },
  move: { de: 'Zug', en: 'move' },
} as const;

function placeText(place: Place, language: Language): string {
  const numbers = (['line', 'deal', 'bet', 'move'] as const).flatMap((part) =>
    place[part] === undefined ? [] : [`${PLACE_WORDS[part][language]} ${place[part]}`],
  );
  return [...numbers, ...(place.at ? [quoted(place.at)[language]] : [])].join(', ');
}

/** The place, then the rule: `line 7, deal 1, move 2, "anna split": Only two cards of equal points may be split.` */
export const recordErrorText = (error: RecordError, language: Language): string =>
  [placeText(error, language), causeText(error, language)].filter((part) => part !== '').join(': ');
