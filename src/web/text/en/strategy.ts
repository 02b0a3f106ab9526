import type { ChartCode } from '../../../analysis/chart.ts';

type Code = ChartCode | 'add' | 'cash';

export default {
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
  rowNames: {
    hard: (row: string) => `Hard ${row}`,
    soft: (row: string) => `Soft ${row}`,
    pairs: (row: string) => `Pair ${row}`,
    houseMoney: (row: string) => `House Money ${row}`,
  },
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
