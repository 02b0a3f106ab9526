import { counted } from '../../../text/de/grammar.ts';
import type en from '../en/club.ts';

export default {
  members: 'Mitglieder',
  intro:
    'Mit einer Mitgliederliste hakst du am Vereinsabend ab, wer da ist, und zwei Leute mit gleichem Namen bleiben zwei. Gäste brauchen keinen Eintrag.',
  clubName: 'Name des Vereins (freiwillig)',
  memberCount: (count) => counted(count, 'Mitglied', 'Mitglieder'),
  guests: 'Andere, die mitgespielt haben',
  guestsHint: 'Tippe auf einen Namen, um ihn aufzunehmen oder zwei Schreibweisen zusammenzuführen.',
  formerMembers: 'Ehemalige',
  evenings: (count) => counted(count, 'Abend', 'Abende'),

  addMembers: 'Mitglieder aufnehmen',
  names: 'Namen',
  namesHint: 'Einer pro Zeile, oder aus einer Tabelle eingefügt.',
  fromFile: 'Aus einer CSV-Datei',
  notAList: (file) =>
    `${file} ist keine Textdatei. Sichere die Tabelle als CSV, oder kopiere die Zellen und füge sie hier ein.`,
  whichColumns: 'Die Spalten, die den Namen ergeben',
  column: (number) => `Spalte ${number}`,
  alreadyMembers: (names) =>
    `Schon Mitglied: ${names}. Für eine zweite Person mit gleichem Namen ergänzt du einen Anfangsbuchstaben.`,
  notNames: (names) => `Weggelassen, weil ein Name höchstens 40 sichtbare Zeichen hat: ${names}`,
  tooMany: (most) => `Das sind mehr als ${most} Namen. Ist es die richtige Liste?`,
  addThese: (count) => (count === 0 ? 'Aufnehmen' : `${counted(count, 'Mitglied', 'Mitglieder')} aufnehmen`),
  added: (count) => `${counted(count, 'Mitglied', 'Mitglieder')} aufgenommen.`,

  name: 'Name',
  notPlayed: 'Noch kein Abend.',
  rankOf: (rank, of) => `Rang ${rank} von ${of}`,
  won: (sausages, tricks) => `${counted(sausages, 'Wurst', 'Würste')}, ${counted(tricks, 'Stich', 'Stiche')}`,
  paid: (share, fines) => `Anteil CHF ${share}, Schellen CHF ${fines}`,
  shareOfBills: 'Anteile',
  rename: 'Namen ändern',
  renameHint: 'Alle bisherigen Abende bleiben bei dieser Person.',
  saveName: 'Sichern',
  needsName: 'Gib einen Namen ein.',
  nameTaken: (name) =>
    `${name} gibt es schon. Ergänze einen Anfangsbuchstaben, oder führe die beiden zusammen, wenn sie eine Person sind.`,
  makeMember: 'Als Mitglied aufnehmen',
  nowMember: (name) => `${name} ist jetzt Mitglied.`,
  leave: 'Nicht mehr Mitglied',
  leaveHint: 'Die Abende bleiben in der Saison',
  rejoin: 'Wieder Mitglied',
  merge: 'Mit anderem Namen zusammenführen',
  mergeHint: 'Für eine Person in zwei Schreibweisen',
  sameAs: (name) => `${name} ist dieselbe Person wie`,
  choose: 'Wählen …',
  mergeMeans: (from, into) => `Die Abende von ${from} zählen dann für ${into}. Du kannst die beiden wieder trennen.`,
  bothPlayed: (one, other, day) =>
    `${one} und ${other} haben beide am ${day} gespielt, sind also zwei Leute. Ist einer ein Schreibfehler, korrigiere den Namen auf jener Tafel.`,
  saveMerge: 'Zusammenführen',
  merged: (from, into) => `${from} zählt jetzt als ${into}.`,
  alsoKnownAs: (name) => `Auch geschrieben als ${name}`,
  part: 'Trennen',

  season: 'Die Saison',
  seasonOf: (year) => `Saison ${year}`,
  period: (count, from, to) =>
    `${counted(count, 'Abend', 'Abende')}, vom ${from} bis ${to}. Der Rang folgt den Würsten, dann den Stichen, dann weniger Schellen. Schellen in Franken.`,
  printedAverages: 'Alle Zahlen gelten für einen mittleren Abend.',
  year: 'Jahr',
  allYears: 'Alle Jahre',
  figures: 'Zahlen',
  inAll: 'Total',
  perEvening: 'Pro Abend',
  average: (what) => `${what} pro Abend`,
  columns: { name: 'Name', evenings: 'Abende', sausages: 'Würste', tricks: 'Stiche', fines: 'Schellen' },
  print: 'Drucken',
  exportCsv: 'Für Excel sichern (CSV)',
  seasonFile: 'ramser-saison',
} satisfies typeof en;
