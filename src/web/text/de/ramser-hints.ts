import type { Odds } from '../../../bots/ramser/reasons.ts';
import type en from '../en/ramser-hints.ts';

const NUMBERS = ['keinen', 'einen', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun', 'zehn'];
const number = (count: number): string => NUMBERS[count] ?? String(count);

function often({ times, outOf }: Odds): string {
  if (times === 0) return 'fast nie';
  if (times === outOf) return 'fast immer';
  return `in ${times === 1 ? 'einem' : number(times)} von ${number(outOf)} Fällen`;
}

export default {
  hint: 'Tipp',
  turnOff: 'Tipps ausschalten',
  turnOn: 'Tipps einschalten',
  whenOff: 'Eine Frage kostet dann ein Füfzgi, wie mit Freunden.',
  whenOn: 'Gratis Rat, und ein Wort nach einem teuren Zug.',
  notNow: 'Einen Tipp gibt es immer, wenn du dran bist.',
  failed: 'Der Ratgeber liess sich nicht laden. Prüfe die Verbindung und frag nochmals.',
  costly: (strokes, move) => `Das kostete etwa ${strokes} Striche. Besser war: ${move}.`,

  trumps: (count) => `Du hast ${number(count)} ${count > 1 ? 'Trümpfe' : 'Trumpf'}.`,
  alone: 'Alle anderen passen, also bekommst du fünf Striche, ohne zu spielen.',
  noFine: 'An diesem Tisch gibt es kein Füfzgi, du riskierst also nichts.',
  trumpForPlain: 'Du gewinnst Trumpf dazu und gibst keinen her.',
  allBetter: 'Jede deiner Karten ist besser als das, was offen liegt.',
  onlyCard: 'Es ist die einzige Karte, die du spielen darfst.',
  loneTrump: 'Es ist dein einziger Trumpf. Jetzt ausgespielt, zieht er allen einen, die Trumpf haben.',
  savesTrumps: 'So sparst du deinen Trumpf für später.',
  lowTrump: 'Dein tiefster Trumpf zieht die der anderen, und den besseren behältst du.',
  drawsTrumps: 'Ein ausgespielter Trumpf zieht allen einen, die Trumpf haben.',
  cheapestWinner: 'Du spielst zuletzt, und es ist deine tiefste Karte, die den Stich macht.',
  aheadSoFar: 'Die Karte schlägt alles, was bisher liegt.',
  cannotWin: 'Diesen Stich kannst du nicht machen, also gib deine tiefste Karte.',
  holdsBack: 'Lass diesen Stich laufen und behalte die bessere Karte.',
  sureTrick: (card) => `${card} ist ein sicherer Stich: Niemand sonst kommt darüber.`,
  highestTrump: (card) => `${card} ist der höchste Trumpf, der noch im Spiel ist.`,
  highestOfSuit: (suit) => `In ${suit} ist diese Karte Bock: Nur ein Trumpf kann sie schlagen.`,
  emptiesSuit: (suit) => `Danach hast du nichts mehr von ${suit} und kannst dort stechen.`,

  worthTheRisk: (tricks, fine) => `Rechne mit ${tricks} Stichen. Ohne Stich bleibst du ${often(fine)}.`,
  tooRisky: (tricks, fine) => `Mit diesem Blatt schellst du ${often(fine)} und machst im Schnitt nur ${tricks} Stiche.`,
  moreTricks: (own, other) => `Rechne mit ${own} Stichen, gegenüber ${other} mit der nächstbesten Wahl.`,
  lessRisk: (own, other) => `Das Risiko zu schellen liegt bei ${own}, gegenüber ${other} mit der nächstbesten Wahl.`,
  sausage: (own, other) => `Die Chance auf eine Wurst liegt bei ${own}, gegenüber ${other} mit der nächstbesten Wahl.`,
  close: (move) => `Es ist knapp: Du könntest ebenso gut ${move}.`,
  slightlyBetter: 'Das bringt ein wenig mehr als die nächstbeste Wahl.',
  othersPay: 'So muss eher jemand anderes schellen.',
  race: 'So stehst du im Rennen um die Würste besser da, das Glas eingerechnet.',
} satisfies typeof en;
