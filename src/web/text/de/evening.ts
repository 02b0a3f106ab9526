import { whom } from '../../../text/de/grammar.ts';
import type en from '../en/evening.ts';

export default {
  slate: 'Tafel',
  strokes: (count, target) => `${count} von ${target} Strichen`,
  deals: 'gibt',
  won: (names) => `gewonnen: ${names}`,
  board: 'Würste, die noch zu haben sind',
  forEveryone: 'Für alle',
  glass: (amount) => `${amount} im Glas`,
  pick: 'Wurst auswählen',
  takes: (name, sausage) => `${sausage} für ${whom(name, 'dich')}!`,
  cutUp: 'Die erste des Abends wird für alle aufgeschnitten. En Guete!',
  wiped: 'Die Striche werden gelöscht, und weiter gehts.',
} satisfies typeof en;
