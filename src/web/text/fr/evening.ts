import { counted, whom } from '../../../text/fr/grammar.ts';
import type en from '../en/evening.ts';

export default {
  slate: 'Ardoise',
  strokes: (count, target) => `${counted(count, 'coche', 'coches')} sur ${target}`,
  deals: 'donne',
  won: (names) => `a gagné : ${names}`,
  board: 'Saucisses encore à gagner',
  forEveryone: 'Pour tous',
  glass: (amount) => `${amount} dans le verre`,
  pick: 'Choisis une saucisse',
  takes: (name, sausage) => `${sausage} pour ${whom(name)} !`,
  cutUp: 'La première de la soirée est coupée pour tout le monde. Bon appétit !',
  wiped: 'On efface les coches, et le jeu continue.',
} satisfies typeof en;
