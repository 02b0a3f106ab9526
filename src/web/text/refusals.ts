/** Why a table or a server says no, and what to do about it. The games' own refusals are in src/text. */
import { LONGEST_TABLE_NAME, type RoomRefusal } from '../../table/protocol/protocol.ts';
import { quoted, type Sentences } from '../../text/language.ts';
import type { ServerRefusal } from '../platform/server.ts';

const always = (en: string, de: string) => () => ({ en, de });

export const ROOM_SENTENCES: Sentences<RoomRefusal | ServerRefusal> = {
  wrongOrigin: always(
    'The server does not know this address as its own. Open the address that it printed, or tell whoever runs it.',
    'Der Server kennt diese Adresse nicht als seine eigene. Öffne die Adresse, die er anzeigt, oder melde es der Person, die ihn betreibt.',
  ),
  noSuchRoute: always(
    'The server and this page do not match. Load the page again.',
    'Der Server und diese Seite passen nicht zusammen. Lade die Seite neu.',
  ),
  serverError: always(
    'The server has a problem. Try again in a moment.',
    'Der Server hat ein Problem. Versuch es gleich nochmals.',
  ),
  badMessage: always(
    'The table did not understand that. Load the page again and try once more.',
    'Der Tisch hat das nicht verstanden. Lade die Seite neu und versuch es nochmals.',
  ),
  badName: always(
    `Type a name of at most ${LONGEST_TABLE_NAME} characters.`,
    `Gib einen Namen mit höchstens ${LONGEST_TABLE_NAME} Zeichen ein.`,
  ),
  nameTaken: ({ name }) => ({
    en: `Somebody here is already called ${quoted(name).en}. Choose another name, or add an initial.`,
    de: `Hier heisst schon jemand ${quoted(name).de}. Wähle einen anderen Namen oder ergänze einen Buchstaben.`,
  }),
  tableFull: always(
    'Every seat is taken. You can watch until one is free.',
    'Alle Plätze sind besetzt. Du kannst zuschauen, bis einer frei wird.',
  ),
  notAMember: always('You are watching. Take a seat first.', 'Du schaust zu. Nimm zuerst Platz.'),
  alreadyAMember: always('You already have a seat here.', 'Du hast hier schon einen Platz.'),
  hostOnly: always('Only the host can do that. Ask them.', 'Das kann nur der Gastgeber. Frag ihn danach.'),
  noSuchMember: always('That player is no longer at the table.', 'Diese Person ist nicht mehr am Tisch.'),
  tooLate: always('The game has already moved on.', 'Das Spiel ist schon weitergegangen.'),
  notSeated: always(
    'You have no seat yet. Wait until you get one.',
    'Du hast noch keinen Platz. Warte, bis du einen erhältst.',
  ),
  notInThisGame: always('This game does not have that move.', 'Diesen Zug gibt es in diesem Spiel nicht.'),
  memberPresent: always('That player is back, and keeps the seat.', 'Diese Person ist zurück und behält ihren Platz.'),
  seatInUse: always(
    'That seat is in play. Try again when a new round begins.',
    'Dieser Platz ist im Spiel. Versuch es, wenn eine neue Runde beginnt.',
  ),
  noRefillNeeded: always(
    'You have enough chips. Refill when you run low.',
    'Du hast genug Jetons. Füll auf, wenn sie knapp werden.',
  ),
  tooFewPlayers: ({ needed }) => ({
    en: `This game needs ${needed} players. Invite somebody, or add a bot.`,
    de: `Dieses Spiel braucht ${needed} Spieler. Lade jemanden ein oder setz einen Bot dazu.`,
  }),
  dealNotFinished: ({ deal }) => ({
    en: `Deal ${deal} is not finished. Play it to the end first.`,
    de: `Spiel ${deal} ist noch nicht fertig. Spiel es zuerst zu Ende.`,
  }),
  historyDamaged: always(
    'That part of the evening can no longer be read. You can play on.',
    'Dieser Teil des Abends lässt sich nicht mehr lesen. Du kannst weiterspielen.',
  ),
  notStored: always(
    'That could not be saved, so nothing has changed. Try again in a moment.',
    'Das liess sich nicht speichern, darum hat sich nichts geändert. Versuch es gleich nochmals.',
  ),
  unreachable: always(
    'There is no connection to the server. Check your network, or play with bots meanwhile.',
    'Keine Verbindung zum Server. Prüfe dein Netz oder spiel solange mit Bots.',
  ),
  noServer: always(
    'Tables with friends need a Spieltisch server, and this site only hosts the app. Everything else works here, also offline.',
    'Tische mit Freunden brauchen einen Spieltisch-Server, und diese Seite liefert nur die App. Alles andere geht hier, auch offline.',
  ),
  noSuchTable: always(
    'No table has this code. Check it, or ask for the link.',
    'Kein Tisch hat diesen Code. Prüfe ihn oder lass dir den Link schicken.',
  ),
  slowDown: always(
    'That was too many tries. Wait a minute, then try again.',
    'Das waren zu viele Versuche. Warte eine Minute und versuch es dann nochmals.',
  ),
  tooManyTables: always(
    'The server cannot open another table just now. Go back to one of yours, or try later.',
    'Der Server kann gerade keinen weiteren Tisch eröffnen. Geh an einen deiner Tische zurück oder versuch es später.',
  ),
  tableDamaged: always(
    'This table cannot be opened. Tell whoever runs the server, and open a new one.',
    'Dieser Tisch lässt sich nicht öffnen. Melde es der Person, die den Server betreibt, und eröffne einen neuen.',
  ),
};
