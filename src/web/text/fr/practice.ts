import type en from '../en/practice.ts';

export default {
  title: 'Entraînement',
  progress: 'Progrès',
  streak: 'De suite',
  known: 'Carte apprise',
  toRepeat: 'À revoir',
  yourMove: 'Que fais-tu ?',
  houseMoneyWon: 'Ton House Money a gagné. L’ajouter ?',
  again: 'Encore une fois',
  right: (hand, move) => `${hand} : ${move}`,
  wasRight: 'Juste.',
  better: (move) => `Mieux : ${move}`,
  costs: (move, francs) => `« ${move} » coûte ${francs} pour 100 francs.`,
  next: 'Main suivante',
  answered: 'Mains jouées',
  share: 'Justes',
  bestStreak: 'Plus longue série',
  nothingToRepeat: 'Rien pour l’instant. Une main manquée revient jusqu’à ce que tu l’aies réussie trois fois.',
  how: 'Les mains viennent selon leur fréquence et ce qu’y coûte une erreur. Tes progrès restent sur cet appareil.',
  notKept: {
    blocked: 'Ce navigateur ne laisse rien enregistrer : tes progrès s’arrêtent avec cette visite.',
    newer:
      'Tes progrès ont été enregistrés par un Spieltisch plus récent. Ils restent tels quels, et ceux d’aujourd’hui ne sont pas gardés.',
  },
  reset: 'Recommencer',
  resetWarning: 'Cela efface tes progrès sur cet appareil.',
} satisfies typeof en;
