const en = {
  slate: 'Slate',
  strokes: (count: number, target: number) => `${count} of ${target} strokes`,
  deals: 'deals',
  won: (names: string) => `won ${names}`,
  board: 'Sausages still to be won',
  forEveryone: 'For everyone',
  glass: (amount: string) => `${amount} in the glass`,
  pick: 'Pick a sausage',
  takes: (name: string, sausage: string) => `${sausage} for ${name}!`,
  cutUp: 'The first one of the evening is cut up for everyone. En Guete!',
  wiped: 'The strokes are wiped, and play goes on.',
};

const de: typeof en = {
  slate: 'Tafel',
  strokes: (count, target) => `${count} von ${target} Strichen`,
  deals: 'gibt',
  won: (names) => `gewonnen: ${names}`,
  board: 'Würste, die noch zu haben sind',
  forEveryone: 'Für alle',
  glass: (amount) => `${amount} im Glas`,
  pick: 'Wurst auswählen',
  takes: (name, sausage) => `${sausage} für ${name}!`,
  cutUp: 'Die erste des Abends wird für alle aufgeschnitten. En Guete!',
  wiped: 'Die Striche werden gelöscht, und weiter gehts.',
};

export const eveningText = { en, de };
