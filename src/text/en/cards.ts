import { cardWords } from '../cards.ts';

export default cardWords({
  suits: {
    french: { d: 'diamonds', h: 'hearts', s: 'spades', c: 'clubs' },
    swiss: { d: 'bells', h: 'roses', s: 'shields', c: 'acorns' },
  },
  ranks: {
    2: 'two',
    3: 'three',
    4: 'four',
    5: 'five',
    6: 'six',
    7: 'seven',
    8: 'eight',
    9: 'nine',
    T: 'ten',
    J: 'jack',
    Q: 'queen',
    K: 'king',
    A: 'ace',
  },
  swissRanks: { T: 'Banner', J: 'Under', Q: 'Ober' },
  jassLetters: { J: 'J', Q: 'Q', K: 'K', A: 'A' },
  name: (rank, suit) => `${rank} of ${suit}`,
  faceDown: 'card face down',
});
