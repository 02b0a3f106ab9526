import { whom } from '../../../text/en/grammar.ts';

export default {
  slate: 'Slate',
  strokes: (count: number, target: number) => `${count} of ${target} strokes`,
  deals: 'deals',
  won: (names: string) => `won ${names}`,
  board: 'Sausages still to be won',
  forEveryone: 'For everyone',
  glass: (amount: string) => `${amount} in the glass`,
  pick: 'Pick a sausage',
  takes: (name: string, sausage: string) => `${sausage} for ${whom(name)}!`,
  cutUp: 'The first one of the evening is cut up for everyone. En Guete!',
  wiped: 'The strokes are wiped, and play goes on.',
};
