import type en from '../en/practice.ts';

export default {
  title: 'Üben',
  yourMove: 'Was tust du?',
  houseMoneyWon: 'Dein House Money gewinnt. Dazulegen?',
  right: (hand, move) => `${hand}: ${move}`,
  better: (move) => `Besser: ${move}`,
  costs: (move, francs) => `«${move}» kostet ${francs} pro 100 Franken.`,
  narrow: 'Was üben',
  focus: 'Hände',
  focuses: {
    all: 'Die ganze Karte',
    hard: 'Harte Hände',
    soft: 'Soft-Hände',
    pairs: 'Paare',
    houseMoney: 'House Money',
    mistakes: 'Meine Fehler',
    differences: 'Was von meiner Tabelle abweicht',
  },
  knownChart: 'Die Tabelle, die ich kenne',
  charts: {
    standsSoft17: 'Die übliche: Dealer steht auf Soft 17',
    hitsSoft17: 'Die übliche: Dealer zieht auf Soft 17',
    classic: 'Klassisches Blackjack',
    ragaz: 'Bad Ragaz',
  },
  cells: (cells) => `Felder der Karte zum Üben: ${cells}`,
  done: 'Fertig',
  noMistakes: 'Du hast keine Fehler zu wiederholen.',
  noCells: 'Nach diesen Regeln gibt es keine solche Hand.',
  practiseAll: 'Die ganze Karte üben',
  record: { show: 'Meinen Übungsstand zeigen', known: 'zuletzt richtig', missed: 'zu wiederholen' },
} satisfies typeof en;
