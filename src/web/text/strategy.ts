import type { ChartCode } from '../../analysis/chart.ts';

type Code = ChartCode | 'add' | 'cash';

const en = {
  title: 'Strategy card',
  print: 'Print',
  tapHint: 'Your hand is on the left, the dealer’s card on top. Tap a cell for the values behind it.',
  edge: (edge: string) => `House edge ${edge}`,
  tables: { hard: 'Hard totals', soft: 'Soft totals', pairs: 'Pairs', houseMoney: 'House Money' },
  tableHints: {
    hard: 'no ace, or aces count 1',
    soft: 'an ace counts 11',
    pairs: 'may not split? Go by the total',
    houseMoney: 'when to add a win to the stake',
  },
  hand: 'Hand',
  letters: { H: 'H', S: 'S', P: 'P', Dh: 'D', Ds: 'Ds', Rh: 'R', Rs: 'Rs', Rp: 'Rp', add: '+', cash: '·' } as Record<
    Code,
    string
  >,
  meanings: {
    H: 'Hit',
    S: 'Stand',
    P: 'Split',
    Dh: 'Double, else hit',
    Ds: 'Double, else stand',
    Rh: 'Surrender, else hit',
    Rs: 'Surrender, else stand',
    Rp: 'Surrender, else split',
    add: 'Add it all',
    cash: 'Cash',
  } as Record<Code, string>,
  neverInsure: 'Never insure',
  against: (hand: string, upcard: string) => `${hand} against ${upcard}`,
  rowNames: { hard: 'Hard', soft: 'Soft', pairs: 'Pair', houseMoney: 'House Money' },
  exactCards: 'Your cards',
  you: 'You',
  dealer: 'Dealer',
  lowerUpcard: 'Previous dealer card',
  higherUpcard: 'Next dealer card',
  per100: 'The average result in francs on a stake of 100, playing on by the card.',
  per100Added: 'The average result in francs on 100 francs of House Money.',
  closeCall: (move: string) =>
    `With just these cards, “${move}” is a little better. The card serves every hand of this total.`,
  footer: 'Spieltisch · Exact for these rules, from a full shoe. The house still wins in the long run.',
};

const de: typeof en = {
  title: 'Strategiekarte',
  print: 'Drucken',
  tapHint: 'Links steht deine Hand, oben die Karte des Dealers. Tippe auf ein Feld für die Werte dahinter.',
  edge: (edge) => `Vorteil der Bank ${edge}`,
  tables: { hard: 'Harte Hände', soft: 'Weiche Hände', pairs: 'Paare', houseMoney: 'House Money' },
  tableHints: {
    hard: 'kein Ass, oder Asse zählen 1',
    soft: 'ein Ass zählt 11',
    pairs: 'ohne Splitten gelten die Punkte',
    houseMoney: 'wann den Gewinn dazulegen',
  },
  hand: 'Hand',
  letters: { H: 'K', S: 'S', P: 'P', Dh: 'V', Ds: 'Vs', Rh: 'A', Rs: 'As', Rp: 'Ap', add: '+', cash: '·' },
  meanings: {
    H: 'Karte',
    S: 'Stehen',
    P: 'Paar splitten',
    Dh: 'Verdoppeln, sonst Karte',
    Ds: 'Verdoppeln, sonst stehen',
    Rh: 'Aufgeben, sonst Karte',
    Rs: 'Aufgeben, sonst stehen',
    Rp: 'Aufgeben, sonst splitten',
    add: 'Alles dazulegen',
    cash: 'Auszahlen',
  },
  neverInsure: 'Nie versichern',
  against: (hand, upcard) => `${hand} gegen ${upcard}`,
  rowNames: { hard: 'Hart', soft: 'Weich', pairs: 'Paar', houseMoney: 'House Money' },
  exactCards: 'Deine Karten',
  you: 'Du',
  dealer: 'Dealer',
  lowerUpcard: 'Vorige Karte des Dealers',
  higherUpcard: 'Nächste Karte des Dealers',
  per100: 'Das mittlere Ergebnis in Franken bei 100 Einsatz, wenn du nach der Karte weiterspielst.',
  per100Added: 'Das mittlere Ergebnis in Franken pro 100 Franken House Money.',
  closeCall: (move) =>
    `Mit genau diesen Karten ist «${move}» etwas besser. Die Karte gilt für alle Hände mit diesen Punkten.`,
  footer: 'Spieltisch · Exakt für diese Regeln, aus vollem Schlitten. Auf Dauer gewinnt trotzdem die Bank.',
};

export const text = { en, de };
