/** Why a table or a server says no, and what to do about it. The games' own refusals are in src/text. */
import { LONGEST_TABLE_NAME, type RoomRefusal } from '../../../table/protocol/protocol.ts';
import { quoted } from '../../../text/de/grammar.ts';
import type { Sentences } from '../../../text/language.ts';
import type { ServerRefusal } from '../../platform/server.ts';
import home from './home.ts';

const refusals: Sentences<RoomRefusal | ServerRefusal> = {
  wrongOrigin: () =>
    'Der Server kennt diese Adresse nicht als seine eigene. Öffne die Adresse, die er anzeigt, oder melde es der Person, die ihn betreibt.',
  noSuchRoute: () => 'Der Server und diese Seite passen nicht zusammen. Lade die Seite neu.',
  serverError: () => 'Der Server hat ein Problem. Versuch es gleich nochmals.',
  badMessage: () => 'Der Tisch hat das nicht verstanden. Lade die Seite neu und versuch es nochmals.',
  badName: () => `Gib einen lesbaren Namen mit höchstens ${LONGEST_TABLE_NAME} Zeichen ein.`,
  nameTaken: ({ name }) =>
    `Hier heisst schon jemand ${quoted(name)}. Wähle einen anderen Namen oder ergänze einen Buchstaben.`,
  tableFull: () => 'Alle Plätze sind besetzt. Du kannst zuschauen, bis einer frei wird.',
  notAMember: () => 'Du schaust zu. Nimm zuerst Platz.',
  alreadyAMember: () => 'Du hast hier schon einen Platz.',
  hostOnly: () => 'Das kann nur der Gastgeber. Frag ihn danach.',
  noSuchMember: () => 'Diese Person ist nicht mehr am Tisch.',
  tooLate: () => 'Das Spiel ist schon weitergegangen.',
  notSeated: () => 'Du hast noch keinen Platz. Warte, bis du einen erhältst.',
  notInThisGame: () => 'Diesen Zug gibt es in diesem Spiel nicht.',
  memberPresent: () => 'Diese Person ist zurück und behält ihren Platz.',
  seatInUse: () => 'Dieser Platz ist im Spiel. Versuch es, wenn eine neue Runde beginnt.',
  noRefillNeeded: () => 'Du hast genug Jetons. Füll auf, wenn sie knapp werden.',
  tooFewPlayers: ({ needed }) => `Dieses Spiel braucht ${needed} Spieler. Lade jemanden ein oder setz einen Bot dazu.`,
  dealNotFinished: ({ deal }) => `Spiel ${deal} ist noch nicht fertig. Spiel es zuerst zu Ende.`,
  historyDamaged: () => 'Dieser Teil des Abends lässt sich nicht mehr lesen. Du kannst weiterspielen.',
  expelled: () => 'Der Gastgeber hat dich vom Tisch verwiesen.',
  signedOut: () => 'Dieser Platz ist auf ein anderes Gerät umgezogen. Klopf an, um auf diesem zurückzukommen.',
  doorClosed: () => 'Die Tür dieses Tischs ist zu. Klopf an, dann kann dich der Gastgeber hereinlassen.',
  notAdmitted: () => 'Der Gastgeber hat dich noch nicht hereingelassen.',
  tooManyKnocks: () => 'Gerade klopfen viele an. Versuch es in einer Minute nochmals.',
  notKnocking: () => 'Diese Person wartet nicht an der Tür.',
  memberAway: () => 'Diese Person ist gerade nicht am Tisch. Wähle jemanden, der da ist.',
  notOnYourself: () => 'Das geht nicht bei dir selbst.',
  settlementLocked: () => 'Der Gastgeber hat die Abrechnung gesperrt. Bitte ihn um die Änderung.',
  buyerIsBot: () => 'Ein Bot kauft keine Würste. Wähle eine Person.',
  eveningNotOver: () => 'Dieser Abend läuft noch. Ein neuer kann nach dem Morgengrauen beginnen.',
  noSuchEvening: () => 'Diesen Abend gab es an diesem Tisch nicht.',
  noEarlierBets: () => 'Du hattest im letzten Spiel keinen Einsatz. Setz deine Jetons.',
  logFull: () =>
    'An diesem Tisch hat kein weiteres Spiel mehr Platz. Alles bleibt lesbar. Eröffne einen neuen Tisch, um weiterzuspielen.',
  saidTooMuch: ({ retrySeconds }) => `Du hast viel gesagt. Warte ${retrySeconds} s.`,
  notStored: () => 'Das liess sich nicht speichern, darum hat sich nichts geändert. Versuch es gleich nochmals.',
  unreachable: () => home.absent.unreachable,
  noServer: () => home.absent.noServer,
  noSuchTable: () => 'Kein Tisch hat diesen Code. Prüfe ihn oder lass dir den Link schicken.',
  slowDown: () => 'Das waren zu viele Versuche. Warte eine Minute und versuch es dann nochmals.',
  wrongPassword: () => 'Das ist nicht das Passwort. Achte auf Grossbuchstaben.',
  storeFull: () => 'Auf diesem Server ist kein Platz mehr. Melde es der Person, die ihn betreibt.',
  tooManyTables: () =>
    'Der Server kann gerade keinen weiteren Tisch eröffnen. Geh an einen deiner Tische zurück oder versuch es später.',
  tableDamaged: () =>
    'Dieser Tisch lässt sich nicht öffnen. Melde es der Person, die den Server betreibt, und eröffne einen neuen.',
};

export default refusals;
