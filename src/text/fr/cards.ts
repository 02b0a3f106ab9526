import { cardWords } from '../cards.ts';

export default cardWords({
  suits: {
    french: { d: 'carreau', h: 'cœur', s: 'pique', c: 'trèfle' },
    swiss: { d: 'grelot', h: 'rose', s: 'bouclier', c: 'gland' },
  },
  ranks: {
    2: 'deux',
    3: 'trois',
    4: 'quatre',
    5: 'cinq',
    6: 'six',
    7: 'sept',
    8: 'huit',
    9: 'neuf',
    T: 'dix',
    J: 'valet',
    Q: 'dame',
    K: 'roi',
    A: 'as',
  },
  swissRanks: { T: 'bannière', J: 'Under', Q: 'Ober' },
  jassLetters: { J: 'V', Q: 'D', K: 'R', A: 'A' },
  name: (rank, suit) => `${rank} de ${suit}`,
  faceDown: 'carte face cachée',
});
