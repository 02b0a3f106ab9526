import type en from '../en/practice.ts';

export default {
  title: 'Pratique',
  yourMove: 'Que fais-tu ?',
  houseMoneyWon: 'Ton House Money a gagné. L’ajouter ?',
  right: (hand, move) => `${hand} : ${move}`,
  better: (move) => `Mieux : ${move}`,
  costs: (move, francs) => `« ${move} » coûte ${francs} pour 100 francs.`,
  narrow: 'Quoi travailler',
  focus: 'Mains',
  focuses: {
    all: 'Toute la carte',
    hard: 'Mains dures',
    soft: 'Mains souples',
    pairs: 'Paires',
    houseMoney: 'House Money',
    mistakes: 'Mes erreurs',
    differences: 'Ce qui diffère de mon tableau',
  },
  knownChart: 'Le tableau que je connais',
  charts: {
    standsSoft17: 'L’habituel : le croupier reste à 17 souple',
    hitsSoft17: 'L’habituel : le croupier tire à 17 souple',
    classic: 'Blackjack classique',
    ragaz: 'Bad Ragaz',
  },
  cells: (cells) => `Cases de la carte à travailler : ${cells}`,
  done: 'Terminé',
  noMistakes: 'Tu n’as aucune erreur à revoir.',
  noCells: 'Avec ces règles, une telle main n’existe pas.',
  practiseAll: 'Travailler toute la carte',
  record: { show: 'Montrer mes résultats', known: 'dernière réponse juste', missed: 'à revoir' },
} satisfies typeof en;
