import type en from '../en/practice.ts';

export default {
  title: 'Üben',
  progress: 'Fortschritt',
  streak: 'In Folge',
  known: 'Karte gelernt',
  toRepeat: 'Zu wiederholen',
  yourMove: 'Was tust du?',
  houseMoneyWon: 'Dein House Money gewinnt. Dazulegen?',
  again: 'Nochmals',
  right: (hand, move) => `${hand}: ${move}`,
  wasRight: 'Richtig.',
  better: (move) => `Besser: ${move}`,
  costs: (move, francs) => `«${move}» kostet ${francs} pro 100 Franken.`,
  next: 'Nächste Hand',
  answered: 'Beantwortete Hände',
  share: 'Richtig',
  bestStreak: 'Längste Serie',
  nothingToRepeat: 'Im Moment nichts. Eine verfehlte Hand kommt wieder, bis du sie dreimal richtig hattest.',
  how: 'Die Hände kommen danach, wie häufig sie sind und wie viel ein Fehler kostet. Dein Fortschritt bleibt auf diesem Gerät.',
  notKept: {
    blocked: 'Dieser Browser lässt die App nichts speichern: Dein Fortschritt endet mit diesem Besuch.',
    newer:
      'Dein Fortschritt stammt von einer neueren Version von Spieltisch. Er bleibt, wie er ist; der heutige wird nicht gespeichert.',
  },
  reset: 'Neu anfangen',
  resetWarning: 'Das löscht deinen Übungsfortschritt auf diesem Gerät.',
} satisfies typeof en;
