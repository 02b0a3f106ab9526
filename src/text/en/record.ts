/** Why a record is refused, and where. */
import { LONGEST_NAME } from '../../core/names.ts';
import type { Duty } from '../../ramser/duties.ts';
import { LIMITS, type RecordRefusal } from '../../record/errors.ts';
import { RECORD_VERSION } from '../../record/record.ts';
import { type Sentences, SIDE_BETS } from '../language.ts';
import { recordWords } from '../record.ts';
import blackjack from './blackjack.ts';
import { allOf, counted, oneOf, quoted, suggestion } from './grammar.ts';
import ramser from './ramser.ts';
import rules from './rules.ts';

const MEGABYTES = LIMITS.bytes / 1e6;

const SHAPES = {
  map: 'keys with values, in the form { a: 1, b: 2 }',
  list: 'a list, in the form [a, b]',
  value: 'a single value, without [ ] or { }',
};

const COUNTED = {
  values: 'values in one deal, or outside its deals',
  players: 'players',
  cardsInDeal: 'cards drawn in one deal',
  sausages: 'sausages in one list',
  stretches: 'changes of players',
};

const DUTIES: Readonly<Record<Duty, string>> = {
  leadTrumpAce: 'the ace of trumps must be led to the first trick',
  leadTrump: 'the second trick must be led with a trump',
  followSuit: 'whoever can follow suit must',
  followTrump: 'a trump lead must be followed',
  trump: 'whoever cannot follow suit must trump',
  overtrump: 'whoever can overtrump must',
};

const BAD_STARTS = {
  strokes: 'Only those at the table have strokes, and at most four above the target. Correct strokes.',
  board: 'The board holds at least one sausage, and only those that the round lays out. Correct board.',
  reached: 'Under reached, list exactly those whose strokes have reached the target.',
  stretches: 'Each stretch has four or five players and names only them. The last has those who sit at the table.',
};

const NOT_FOR_SLATE = {
  blackjack: 'This is a record of blackjack. The slate keeps only Ramser.',
  midEvening: 'This record starts in the middle of an evening. Export the whole evening for the slate.',
  dealInPlay: 'The last deal is unfinished. Add its moves, or take it out.',
};

/** A sentence about something that was typed. */
const about =
  (sentence: (text: string) => string) =>
  ({ text }: { text: string }) =>
    sentence(quoted(text));

const LONGEST_LIST = 16;

const unknown =
  (isNot: string) =>
  ({ text, nearest, words }: { text: string; nearest: string | null; words: readonly string[] }) =>
    `${quoted(text)} ${isNot}. ${suggestion(nearest, words.length > LONGEST_LIST ? [...words.slice(0, LONGEST_LIST), '…'] : words)}`;

const record: Sentences<RecordRefusal> = {
  empty: () => 'The record is empty. It needs game, players and deals.',
  notARecord: () => 'This is not a record. One starts with a line such as "game: ramser".',
  badEncoding: () => 'This is not text in UTF-8, UTF-16 or Windows-1252. Save the file as plain text in UTF-8.',
  tooBig: () => `A record is at most ${MEGABYTES} MB, with its aliases written out. Split it up.`,
  tooDeep: () => `A record is at most ${LIMITS.depth} levels deep. Check its brackets.`,
  tooMany: ({ what }) => `A record holds at most ${LIMITS[what]} ${COUNTED[what]}.`,
  severalRecords: () => 'A second record starts after ---. Keep each in a file of its own.',
  tabIndent: () => 'YAML is indented with spaces. Replace the tabs.',
  badYaml: ({ reason }) =>
    `This is not valid YAML (${reason}). Check the indentation, brackets and quotes up to this line.`,
  unquotedComma: ({ text }) =>
    `Inside [ ] or { } YAML splits at every comma. Quote the whole value, as in ${quoted(text)}.`,
  spaceAfterColon: about((text) => `Put a space after the colon in ${text}.`),
  duplicateKey: about((text) => `The key ${text} appears twice. Remove one, or start the next entry with "- ".`),
  missingKey: about((text) => `The key ${text} is missing. Add it.`),
  unknownKey: unknown('is not a key here'),
  unknownName: unknown('is not among the players'),
  unknownMove: unknown('is not a move in this game'),
  wrongShape: ({ expected }) => `This must be ${SHAPES[expected]}.`,
  newerVersion: ({ version }) =>
    `The record has format version ${version}, and this Spieltisch reads only version ${RECORD_VERSION}. Update Spieltisch.`,
  notAnAmount: about(
    (text) =>
      `${text} is not an amount. Write francs like 8.50 or 1'000: not negative, with two decimals at most, up to 100 million.`,
  ),
  notANumber: about((text) => `${text} will not do here. Write a whole number, such as 3.`),
  notADate: about((text) => `${text} is not a date. Write it as 2026-03-14.`),
  notASwitch: about((text) => `Write true or false in place of ${text}.`),
  notACard: about(
    (text) =>
      `${text} is not a card. Write the rank (2 to 9, T, J, Q, K, A) and then the suit (d, h, s, c), such as Th or ♥10.`,
  ),
  notAName: about(
    (text) => `${text} is not a name. A name has 1 to ${LONGEST_NAME} characters, and no control characters.`,
  ),
  nameTwice: about((text) => `${text} appears twice. Names must differ in more than their case.`),
  badMove: ({ example }) => {
    const move = quoted(`anna ${example}`);
    return `A move is the name and then what is done${example ? `, such as ${move}` : ''}, with commas between moves.`;
  },
  ambiguousMove: ({ players }) => `This could be a move by ${oneOf(players)}. Write it as { player: …, move: … }.`,
  noPlayers: () => 'Name at least one player.',
  cardsAndTricks: () =>
    'A deal has either hands, blind and stock, or tricks. For one that is thrown in, write "tricks: {}".',
  shuffleDue: () => 'The shoe must be shuffled before this deal. Write "shuffle: true", or raise the penetration.',
  dealOver: () => 'The deal is over before this move. Remove it, or check the cards and moves before it.',
  secondBet: ({ player, box }) =>
    `${player} has a bet on box ${box} already. A player has one bet on a box at most: make them one.`,
  noBankroll: ({ player }) => `${player} has no bankroll. Give an amount, or null for no limit.`,
  cardsRunOut: ({ given }) =>
    `The cards run out: another is due after ${counted(given, 'card', 'cards')}. List all in the order drawn, the dealer's too.`,
  movesRunOut: ({ player, legal }) =>
    `The moves run out while ${player} is waited for (${oneOf(legal)}). Only the last deal may be unfinished.`,
  twoReadings: ({ text, readings }) =>
    `${quoted(text)} could mean ${oneOf(readings.map(quoted))}. Write the one you mean.`,
  notAHand: about(
    (text) => `${text} is not a hand. Give its cards, such as A7 or 10-6, or a total: 4 to 21, or soft 12 to soft 21.`,
  ),
  notOneUpcard: about((text) => `The dealer shows one card, and ${text} is not one. Write A, 2 to 10, J, Q or K.`),
  notAChart: () =>
    'This is not a chart. One has a row with the upcards, 2 to 10 and A, and below it a row for each hand.',
  badJson: ({ reason }) => `This is not JSON. ${reason}`,
  notAChartRow: about(
    (text) =>
      `${text} names no hand. Write 16, 13-16, 17+, soft 18, A7 or 8,8. If a spreadsheet has made a date of it, write "hard 5 to 8" or "pair 8".`,
  ),
  chartRowTooLong: about((text) => `The row ${text} has more moves than there are upcards.`),
  notAChartCell: ({ text }) =>
    `${text === '' ? 'This cell is empty' : `${quoted(text)} is not a move`}. Write H, S, D, Ds, P, Rh, Rs or Rp, or for a pair Y or N.`,
  splitsNoPair: about(
    (text) => `${text} is about splitting, and only a pair can be split. Write H, S, D, Ds, Rh or Rs.`,
  ),
  noEvenMoney: () => 'Even money is only for a blackjack that pays 3:2. Write insure or decline.',
  turnedCount: () => 'One card is turned, or the Bälli and the next one. Correct turned.',
  turnedAndStock: () => 'Give either the whole stock, or just what was turned.',
  suitsUnknown: () => 'A state has whole cards, and this record leaves out suits. Add them.',
  rankNotInShoe: ({ rank, copies }) => `The shoe holds only ${copies} cards of the rank ${rank}, and all are gone.`,
  suitsNeeded: ({ bet, box, cards }) =>
    `What ${SIDE_BETS[bet]} pays on box ${box} depends on the suits of ${cards}. Write both cards with their suits.`,
  blindNeeded: ({ player }) => `${player}'s hand is known, so the Blind that replaces it must be too. Add blind.`,
  handUnknown: ({ player }) =>
    `${player} is next, and the record does not have all the cards that ${player} has seen. End its moves where a known hand is to move.`,
  heldEarlier: ({ player, card, trick, played, duty }) =>
    `${player} held ${card} in trick ${trick} too, and so was not allowed to play ${played} there: ${DUTIES[duty]}.`,
  noCardsLeft: ({ players }) =>
    `After what was played, too few unseen cards are left that ${allOf(players)} can still hold. Somebody broke a duty, or a card is wrong.`,
  badStart: ({ what }) => BAD_STARTS[what],
  notForSlate: ({ why }) => NOT_FOR_SLATE[why],
};

export default {
  ...recordWords(
    { record, rules, blackjack, ramser },
    { line: 'line', deal: 'deal', bet: 'bet', move: 'move' },
    quoted,
  ),
  duties: DUTIES,
};
