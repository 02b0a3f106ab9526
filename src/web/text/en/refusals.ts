/** Why a table or a server says no, and what to do about it. The games' own refusals are in src/text. */
import { LONGEST_TABLE_NAME, type RoomRefusal } from '../../../table/protocol/protocol.ts';
import { quoted } from '../../../text/en/grammar.ts';
import type { Sentences } from '../../../text/language.ts';
import type { ServerRefusal } from '../../platform/server.ts';
import home from './home.ts';

const refusals: Sentences<RoomRefusal | ServerRefusal> = {
  wrongOrigin: () =>
    'The server does not know this address as its own. Open the address that it printed, or tell whoever runs it.',
  noSuchRoute: () => 'The server and this page do not match. Load the page again.',
  serverError: () => 'The server has a problem. Try again in a moment.',
  badMessage: () => 'The table did not understand that. Load the page again and try once more.',
  badName: () => `Type a name that can be read, of at most ${LONGEST_TABLE_NAME} characters.`,
  nameTaken: ({ name }) => `Somebody here is already called ${quoted(name)}. Choose another name, or add an initial.`,
  tableFull: () => 'Every seat is taken. You can watch until one is free.',
  notAMember: () => 'You are watching. Take a seat first.',
  alreadyAMember: () => 'You already have a seat here.',
  hostOnly: () => 'Only the host can do that. Ask them.',
  noSuchMember: () => 'That player is no longer at the table.',
  tooLate: () => 'The game has already moved on.',
  notSeated: () => 'You have no seat yet. Wait until you get one.',
  notInThisGame: () => 'This game does not have that move.',
  memberPresent: () => 'That player is back, and keeps the seat.',
  seatInUse: () => 'That seat is in play. Try again when a new round begins.',
  noRefillNeeded: () => 'You have enough chips. Refill when you run low.',
  tooFewPlayers: ({ needed }) => `This game needs ${needed} players. Invite somebody, or add a bot.`,
  dealNotFinished: ({ deal }) => `Deal ${deal} is not finished. Play it to the end first.`,
  historyDamaged: () => 'That part of the evening can no longer be read. You can play on.',
  expelled: () => 'The host has taken you off this table.',
  signedOut: () => 'This seat has moved to another device. To come back on this one, knock.',
  doorClosed: () => 'The door of this table is closed. Knock, and the host can let you in.',
  notAdmitted: () => 'The host has not let you in yet.',
  tooManyKnocks: () => 'Many people are knocking just now. Try again in a minute.',
  notKnocking: () => 'That person is not waiting at the door.',
  memberAway: () => 'That person is not at the table just now. Choose somebody who is.',
  notOnYourself: () => 'You cannot do that to yourself.',
  settlementLocked: () => 'The host has locked the settlement. Ask them to change it.',
  buyerIsBot: () => 'A bot buys no sausages. Name a person.',
  eveningNotOver: () => 'This evening is still going on. A new one can begin after Morgengrauen.',
  noSuchEvening: () => 'This table has had no such evening.',
  noEarlierBets: () => 'You had no bet in the last deal. Place your chips.',
  logFull: () => 'This table has no room for another deal. All of it can still be read. Open a new table to play on.',
  saidTooMuch: ({ retrySeconds }) => `You have said a lot. Wait ${retrySeconds} s.`,
  notStored: () => 'That could not be saved, so nothing has changed. Try again in a moment.',
  unreachable: () => home.absent.unreachable,
  noServer: () => home.absent.noServer,
  noSuchTable: () => 'No table has this code. Check it, or ask for the link.',
  slowDown: () => 'That was too many tries. Wait a minute, then try again.',
  wrongPassword: () => 'That is not the password. Mind capital letters.',
  storeFull: () => 'This server has no room left. Tell whoever runs it.',
  tooManyTables: () => 'The server cannot open another table just now. Go back to one of yours, or try later.',
  tableDamaged: () => 'This table cannot be opened. Tell whoever runs the server, and open a new one.',
};

export default refusals;
