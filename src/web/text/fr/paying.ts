import type en from '../en/paying.ts';

export default {
  take: 'Ramasser',
  push: 'Égalité',
  pay: 'Payer',
  chip: (amount) => `Jeton de ${amount}`,
  chipBack: 'Reprendre le dernier jeton',
  bets: { stake: 'Mise', insurance: 'Assurance' },
  outcomes: {
    blackjack: 'Un blackjack bat toute autre main.',
    win: 'Le client a plus, ou la banque a sauté.',
    standOff: 'À points égaux, rien n’est payé.',
    lose: 'La banque a plus. Son blackjack bat tout autre 21.',
    bust: 'Au-delà de 21, on perd, quoi qu’ait la banque.',
    surrender: 'Qui abandonne perd la moitié de sa mise.',
    refund: 'Ici, le blackjack de la banque ne prend que la mise initiale.',
  },
  insurance: {
    won: 'La banque a un blackjack : l’assurance gagne.',
    lost: 'La banque n’a pas de blackjack : l’assurance perd.',
  },
  noLine: { perfectPairs: 'Seules deux cartes du même rang font une paire.', houseMoney: 'Ni paire ni suite.' },
  paid: (odds, sum) => `Cela paie ${odds} : ${sum}.`,
  ace: 'Un as vaut 11, sauf si cela dépasse 21.',
  house: {
    draws: (points) => `La banque a ${points} et tire jusqu’à 16.`,
    stands: (points) => `La banque a ${points} et reste dès 17.`,
    bust: (points) => `La banque a sauté avec ${points}.`,
    drawsSoft17: 'À cette table, la banque tire à 17 souple.',
    standsSoft17: 'À cette table, la banque reste aussi à 17 souple.',
  },
} satisfies typeof en;
