import type en from '../en/drill.ts';

export default {
  progress: 'Progrès',
  streak: 'De suite',
  known: 'Appris',
  toRepeat: 'À revoir',
  again: 'Encore une fois',
  rightIs: (answer) => `Non. ${answer}`,
  wasRight: 'Juste.',
  next: 'Suite',
  answered: 'Réponses',
  share: 'Justes',
  bestStreak: 'Record de suite',
  nothingToRepeat: 'Rien pour l’instant. Ce que tu manques revient jusqu’à ce que tu l’aies réussi trois fois.',
  how: 'Ce que tu sais revient moins souvent. Tes progrès restent sur cet appareil.',
  notKept: {
    blocked: 'Ce navigateur ne laisse rien enregistrer : tes progrès s’arrêtent avec cette visite.',
    newer:
      'Tes progrès ont été enregistrés par un Spieltisch plus récent. Ils restent tels quels, et ceux d’aujourd’hui ne sont pas gardés.',
  },
  reset: 'Recommencer',
  resetWarning: 'Cela efface tes progrès dans cet exercice, sur cet appareil.',
  personalBest: (run) => `Record : ${run} de suite`,
  erase: 'Effacer',
  minus: 'Moins',
  enter: 'OK',
} satisfies typeof en;
