import type en from '../en/coach.ts';

export default {
  coach: 'Coach',
  hint: 'Tipp',
  watching: 'Schaut mit dir in die Karten',
  yourMove: 'Du bist dran. Frag, wenn du magst.',
  wellPlayed: (move) => `${move}: gut gespielt`,
  mistake: (made, cost, best) => `${made} kostete ${cost}. Besser: ${best}`,
  partOnly: (cost) => `Nur ein Teil: Das kostete ${cost}`,
  lastMistake: 'Dein letzter Fehler',
  thisMove: 'Dieser Zug',
  onStake: (stake) => `Das mittlere Ergebnis in Franken, bei deinem Einsatz von ${stake}.`,
  estimate: 'Der Schlitten könnte in diesem Spiel leer werden, darum sind das Schätzungen.',
  failed: 'Das konnte der Coach nicht berechnen.',
  luckAndSkill: 'Glück und Können',
  parts: { edge: 'Hausvorteil', skill: 'Fehler', luck: 'Glück' },
  partHints: {
    edge: 'Was deine Einsätze bei bestem Spiel kosten',
    skill: 'Was deine Züge im Mittel verschenkt haben',
    luck: 'Was die Karten darüber hinaus getan haben',
  },
  result: 'Dein Ergebnis',
  watched: (deals, right, decisions) =>
    `${deals} ${deals === 1 ? 'Spiel' : 'Spiele'} an diesem Tisch. Beste Züge: ${right} von ${decisions}.`,
  noDeals: 'Nach deinem ersten Spiel siehst du hier, wie viel Glück war.',
  seenOnly: 'Der Coach kennt nur die Karten, die du seit dem Mischen gesehen hast.',
  card: 'Strategiekarte für diesen Tisch',
} satisfies typeof en;
