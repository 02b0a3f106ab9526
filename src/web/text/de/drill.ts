import type en from '../en/drill.ts';

export default {
  progress: 'Fortschritt',
  streak: 'In Folge',
  known: 'Gelernt',
  toRepeat: 'Zu wiederholen',
  again: 'Nochmals',
  rightIs: (answer) => `Nein. ${answer}`,
  wasRight: 'Richtig.',
  next: 'Weiter',
  answered: 'Beantwortet',
  share: 'Richtig',
  bestStreak: 'Bestleistung in Folge',
  nothingToRepeat: 'Im Moment nichts. Was du verfehlst, kommt wieder, bis du es dreimal richtig hattest.',
  how: 'Was du kannst, kommt seltener. Dein Fortschritt bleibt auf diesem Gerät.',
  notKept: {
    blocked: 'Dieser Browser lässt die App nichts speichern: Dein Fortschritt endet mit diesem Besuch.',
    newer:
      'Dein Fortschritt stammt von einer neueren Version von Spieltisch. Er bleibt, wie er ist; der heutige wird nicht gespeichert.',
  },
  reset: 'Neu anfangen',
  resetWarning: 'Das löscht deinen Fortschritt in dieser Übung auf diesem Gerät.',
  personalBest: (run) => `Bestleistung: ${run} in Folge`,
  erase: 'Löschen',
  minus: 'Minus',
  enter: 'OK',
} satisfies typeof en;
