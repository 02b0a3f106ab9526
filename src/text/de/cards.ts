import { cardWords } from '../cards.ts';

export default cardWords({
  suits: {
    french: { d: 'Ecken', h: 'Herz', s: 'Schaufel', c: 'Kreuz' },
    swiss: { d: 'Schellen', h: 'Rosen', s: 'Schilten', c: 'Eicheln' },
  },
  ranks: {
    2: 'Zwei',
    3: 'Drei',
    4: 'Vier',
    5: 'Fünf',
    6: 'Sechs',
    7: 'Sieben',
    8: 'Acht',
    9: 'Neun',
    T: 'Zehn',
    J: 'Bauer',
    Q: 'Dame',
    K: 'König',
    A: 'Ass',
  },
  swissRanks: { T: 'Banner', J: 'Under', Q: 'Ober' },
  jassLetters: { J: 'B', Q: 'D', K: 'K', A: 'A' },
  name: (rank, suit) => `${suit}-${rank}`,
  faceDown: 'verdeckte Karte',
});
