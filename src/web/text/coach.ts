const en = {
  coach: 'Coach',
  hint: 'Hint',
  watching: 'Watching the cards with you',
  yourMove: 'Your move. Ask if you like.',
  wellPlayed: (move: string) => `${move}: well played`,
  mistake: (made: string, cost: string, best: string) => `${made} cost ${cost}. Best: ${best}`,
  partOnly: (cost: string) => `Only a part: that cost ${cost}`,
  lastMistake: 'Your last mistake',
  thisMove: 'This move',
  onStake: (stake: string) => `The average result in francs, on your stake of ${stake}.`,
  estimate: 'The shoe could run out in this deal, so these are estimates.',
  failed: 'The coach could not work that out.',
  luckAndSkill: 'Luck and skill',
  parts: { edge: 'House edge', skill: 'Mistakes', luck: 'Luck' },
  partHints: {
    edge: 'What your bets cost with the best play',
    skill: 'What your moves gave away, on average',
    luck: 'What the cards did beyond that',
  },
  result: 'Your result',
  watched: (deals: number, right: number, decisions: number) =>
    `${deals} ${deals === 1 ? 'deal' : 'deals'} with the coach. Best moves: ${right} of ${decisions}.`,
  noDeals: 'After your first deal, you will see here how much was luck.',
  seenOnly: 'The coach knows only the cards that you have seen since the shuffle.',
  card: 'Strategy card for this table',
};

const de: typeof en = {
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
  estimate: 'Der Schlitten könnte in dieser Runde leer werden, darum sind das Schätzungen.',
  failed: 'Das konnte der Coach nicht berechnen.',
  luckAndSkill: 'Glück und Können',
  parts: { edge: 'Vorteil der Bank', skill: 'Fehler', luck: 'Glück' },
  partHints: {
    edge: 'Was deine Einsätze bei bestem Spiel kosten',
    skill: 'Was deine Züge im Mittel verschenkt haben',
    luck: 'Was die Karten darüber hinaus getan haben',
  },
  result: 'Dein Ergebnis',
  watched: (deals, right, decisions) =>
    `${deals} ${deals === 1 ? 'Runde' : 'Runden'} mit dem Coach. Beste Züge: ${right} von ${decisions}.`,
  noDeals: 'Nach deiner ersten Runde siehst du hier, wie viel Glück war.',
  seenOnly: 'Der Coach kennt nur die Karten, die du seit dem Mischen gesehen hast.',
  card: 'Strategiekarte für diesen Tisch',
};

export const text = { en, de };
