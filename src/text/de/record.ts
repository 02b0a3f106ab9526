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
  map: 'Schlüssel mit Werten, in der Form { a: 1, b: 2 }',
  list: 'eine Liste, in der Form [a, b]',
  value: 'einen einzelnen Wert, ohne [ ] oder { }',
};

const COUNTED = {
  values: 'Werte in einem Spiel oder ausserhalb der Spiele',
  players: 'Spieler',
  cardsInDeal: 'gezogene Karten in einem Spiel',
  sausages: 'Würste in einer Liste',
  stretches: 'Spielerwechsel',
};

const DUTIES: Readonly<Record<Duty, string>> = {
  leadTrumpAce: 'Das Trumpf-Ass muss zum ersten Stich ausgespielt werden',
  leadTrump: 'Zum zweiten Stich muss Trumpf ausgespielt werden',
  followSuit: 'Wer leihalten kann, muss es',
  followTrump: 'Auf Trumpf muss Trumpf gegeben werden',
  trump: 'Wer nicht leihalten kann, muss stechen',
  overtrump: 'Wer überstechen kann, muss es',
};

const BAD_STARTS = {
  strokes: 'Striche hat nur, wer am Tisch sitzt, und höchstens vier über dem Ziel. Korrigiere strokes.',
  board: 'Auf dem Brett liegt mindestens eine Wurst, und nur solche dieser Runde. Korrigiere board.',
  reached: 'Unter reached stehen genau die, deren Striche das Ziel erreicht haben.',
  stretches: 'Jeder Abschnitt hat vier oder fünf Spieler und nennt nur diese. Der letzte hat die, die am Tisch sitzen.',
};

const NOT_FOR_SLATE = {
  blackjack: 'Das ist ein Protokoll vom Black Jack. Die Tafel führt nur Ramser.',
  midEvening: 'Dieses Protokoll beginnt mitten im Abend. Exportiere für die Tafel den ganzen Abend.',
  dealInPlay: 'Das letzte Spiel ist nicht fertig. Ergänze seine Züge oder lösche es.',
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
  empty: () => 'Das Protokoll ist leer. Es braucht game, players und deals.',
  notARecord: () => 'Das ist kein Protokoll. Eines beginnt mit einer Zeile wie «game: ramser».',
  badEncoding: () =>
    'Das ist kein Text in UTF-8, UTF-16 oder Windows-1252. Speichere die Datei als reinen Text in UTF-8.',
  tooBig: () => `Ein Protokoll hat höchstens ${MEGABYTES} MB, Aliase ausgeschrieben. Teile es auf.`,
  tooDeep: () => `Ein Protokoll ist höchstens ${LIMITS.depth} Ebenen tief. Prüfe die Klammern.`,
  tooMany: ({ what }) => `Ein Protokoll hat höchstens ${LIMITS[what]} ${COUNTED[what]}.`,
  severalRecords: () => 'Nach --- beginnt ein zweites Protokoll. Speichere jedes in einer eigenen Datei.',
  tabIndent: () => 'YAML wird mit Leerzeichen eingerückt. Ersetze die Tabulatoren.',
  badYaml: ({ reason }) =>
    `Das ist kein gültiges YAML (${reason}). Prüfe Einrückung, Klammern und Anführungszeichen bis zu dieser Zeile.`,
  unquotedComma: ({ text }) =>
    `In [ ] und { } trennt YAML bei jedem Komma, auch in ${quoted(text)}. Setze den ganzen Wert in gerade Anführungszeichen (").`,
  spaceAfterColon: about((text) => `In ${text} fehlt das Leerzeichen nach dem Doppelpunkt.`),
  duplicateKey: about(
    (text) => `Der Schlüssel ${text} steht zweimal da. Lösche einen, oder beginne den nächsten Eintrag mit «- ».`,
  ),
  missingKey: about((text) => `Der Schlüssel ${text} fehlt. Ergänze ihn.`),
  unknownKey: unknown('ist hier kein Schlüssel'),
  unknownName: unknown('steht nicht unter players'),
  unknownMove: unknown('ist kein Zug in diesem Spiel'),
  wrongShape: ({ expected }) => `Hier braucht es ${SHAPES[expected]}.`,
  newerVersion: ({ version }) =>
    `Das Protokoll hat Format ${version}, dieser Spieltisch liest nur Format ${RECORD_VERSION}. Aktualisiere Spieltisch.`,
  notAnAmount: about(
    (text) =>
      `${text} ist kein Betrag. Schreibe Franken wie 8.50 oder 1'000: nicht negativ, höchstens zwei Stellen nach dem Punkt, bis 100 Millionen.`,
  ),
  notANumber: about((text) => `${text} passt hier nicht. Schreibe eine ganze Zahl wie 3.`),
  notADate: about((text) => `${text} ist kein Datum. Schreibe es wie 2026-03-14.`),
  notASwitch: about((text) => `Schreibe true oder false statt ${text}.`),
  notACard: about(
    (text) =>
      `${text} ist keine Karte. Schreibe den Wert (2 bis 10, B, D, K, A) und dann die Farbe (d, h, s, c), etwa 10h oder ♥10.`,
  ),
  notAName: about(
    (text) => `${text} ist kein Name. Ein Name hat 1 bis ${LONGEST_NAME} Zeichen und keine Steuerzeichen.`,
  ),
  nameTwice: about((text) => `${text} kommt zweimal vor. Gross und klein geschrieben ist es derselbe Name.`),
  badMove: ({ example }) => {
    const move = quoted(`anna ${example}`);
    return `Ein Zug ist der Name und dann die Ansage${example ? `, etwa ${move}` : ''}, mit Kommas zwischen den Zügen.`;
  },
  ambiguousMove: ({ players }) =>
    `Das kann ein Zug von ${oneOf(players)} sein. Schreibe ihn als { player: …, move: … }.`,
  noPlayers: () => 'Nenne mindestens einen Spieler.',
  cardsAndTricks: () =>
    'Ein Spiel hat entweder hands, blind und stock, oder tricks. Spielt niemand mit, schreibe «tricks: {}».',
  shuffleDue: () => 'Vor diesem Spiel muss gemischt werden. Schreibe «shuffle: true», oder erhöhe penetration.',
  dealOver: () => 'Das Spiel ist vor diesem Zug zu Ende. Lösche ihn, oder prüfe Karten und Züge davor.',
  secondBet: ({ player, box }) =>
    `${player} hat schon auf Box ${box} gesetzt. Pro Box gibt es einen Einsatz je Spieler: Fasse sie zusammen.`,
  noBankroll: ({ player }) => `Für ${player} fehlt das Guthaben. Schreibe einen Betrag, oder null für unbegrenzt.`,
  cardsRunOut: ({ given }) =>
    `Nach ${counted(given, 'Karte', 'Karten')} ist eine weitere fällig. Nenne alle, wie sie gezogen wurden, auch die des Dealers.`,
  movesRunOut: ({ player, legal }) =>
    `Die Züge hören auf, während ${player} an der Reihe ist (${oneOf(legal)}). Nur das letzte Spiel darf unfertig sein.`,
  twoReadings: ({ text, readings }) =>
    `${quoted(text)} kann ${oneOf(readings.map(quoted))} heissen. Schreibe, was gemeint ist.`,
  notAHand: about(
    (text) =>
      `${text} ist keine Hand. Nenne die Karten, etwa A7 oder 10-6, oder die Punkte: 4 bis 21, oder soft 12 bis soft 21.`,
  ),
  notOneUpcard: about(
    (text) => `Der Dealer zeigt eine Karte, und ${text} ist keine. Schreibe A, 2 bis 10, J, Q oder K.`,
  ),
  notAChart: () =>
    'Das ist keine Strategietabelle. Sie hat eine Zeile mit den Karten des Dealers, 2 bis 10 und A, und darunter eine für jede Hand.',
  badJson: ({ reason }) => `Das ist kein JSON. ${reason}`,
  notAChartRow: about(
    (text) =>
      `${text} nennt keine Hand. Schreibe 16, 13-16, 17+, soft 18, A7 oder 8,8. Hat die Tabellenkalkulation ein Datum daraus gemacht, schreibe «hart 5 bis 8» oder «Paar 8».`,
  ),
  chartRowTooLong: about((text) => `Die Zeile ${text} hat mehr Züge, als es Karten des Dealers gibt.`),
  notAChartCell: ({ text }) =>
    `${text === '' ? 'Diese Zelle ist leer' : `${quoted(text)} ist kein Zug`}. Schreibe H, S, D, Ds, P, Rh, Rs oder Rp, oder für ein Paar J oder N.`,
  splitsNoPair: about(
    (text) => `${text} betrifft das Splitten, und das geht nur mit einem Paar. Schreibe H, S, D, Ds, Rh oder Rs.`,
  ),
  noEvenMoney: () => 'Even Money gibt es nur für einen Black Jack, der 3:2 zahlt. Schreibe insure oder decline.',
  turnedCount: () => 'Aufgedeckt wird eine Karte, oder das Bälli und die nächste. Korrigiere turned.',
  turnedAndStock: () => 'Nenne entweder den ganzen Stock (stock) oder nur, was aufgedeckt wurde (turned).',
  suitsUnknown: () => 'Ein Spielstand hat ganze Karten, und in diesem Protokoll fehlen Farben. Ergänze sie.',
  rankNotInShoe: ({ rank, copies }) =>
    `Der Schlitten hat nur ${copies} Karten mit dem Wert ${rank}, und alle sind weg.`,
  suitsNeeded: ({ bet, box, cards }) =>
    `Was ${SIDE_BETS[bet]} auf Box ${box} zahlt, hängt von den Farben von ${cards} ab. Schreibe beide Karten mit ihrer Farbe.`,
  blindNeeded: ({ player }) =>
    `Die Hand von ${player} ist bekannt, also muss es auch der Blinde sein, der sie ersetzt. Ergänze blind.`,
  handUnknown: ({ player }) =>
    `${player} ist an der Reihe, und das Protokoll kennt nicht alle Karten, die ${player} gesehen hat. Beende die Züge dort, wo eine bekannte Hand an der Reihe ist.`,
  heldEarlier: ({ player, card, trick, played, duty }) =>
    `${player} hatte ${card} schon im ${trick}. Stich und durfte dort ${played} nicht spielen: ${DUTIES[duty]}.`,
  noCardsLeft: ({ players }) =>
    `Nach dem Gespielten bleiben für ${allOf(players)} zu wenige ungesehene Karten. Jemand hat eine Pflicht verletzt, oder eine Karte stimmt nicht.`,
  badStart: ({ what }) => BAD_STARTS[what],
  notForSlate: ({ why }) => NOT_FOR_SLATE[why],
};

export default {
  ...recordWords(
    { record, rules, blackjack, ramser },
    { line: 'Zeile', deal: 'Spiel', bet: 'Einsatz', move: 'Zug' },
    quoted,
  ),
  duties: DUTIES,
};
