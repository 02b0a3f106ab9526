import type en from '../en/paying.ts';

export default {
  take: 'Einziehen',
  push: 'Stand-off',
  pay: 'Zahlen',
  chip: (amount) => `Jeton zu ${amount}`,
  chipBack: 'Letzten Jeton zurücknehmen',
  bets: { stake: 'Einsatz', insurance: 'Versicherung' },
  outcomes: {
    blackjack: 'Ein Black Jack schlägt jede andere Hand.',
    win: 'Der Gast ist höher, oder die Bank hat sich überkauft.',
    standOff: 'Gleiche Hände sind ein Stand-off.',
    lose: 'Die Bank ist höher. Ihr Black Jack schlägt jede andere 21.',
    bust: 'Über 21 verliert, was auch die Bank hat.',
    surrender: 'Wer aufgibt, verliert den halben Einsatz.',
    refund: 'Hier nimmt der Black Jack der Bank nur den Grundeinsatz.',
  },
  insurance: {
    won: 'Die Bank hat Black Jack: Die Versicherung gewinnt.',
    lost: 'Die Bank hat keinen Black Jack: Die Versicherung verliert.',
  },
  noLine: { perfectPairs: 'Nur zwei Karten desselben Rangs sind ein Paar.', houseMoney: 'Weder Paar noch Strasse.' },
  paid: (odds, sum) => `Das zahlt ${odds}: ${sum}.`,
  ace: 'Ein Ass zählt 11, ausser das ergäbe mehr als 21.',
  house: {
    draws: (points) => `Die Bank hat ${points} und zieht bis 16.`,
    stands: (points) => `Die Bank hat ${points} und steht ab 17.`,
    bust: (points) => `Die Bank hat sich mit ${points} überkauft.`,
    drawsSoft17: 'An diesem Tisch zieht die Bank auf Soft 17.',
    standsSoft17: 'An diesem Tisch steht die Bank auch auf Soft 17.',
  },
} satisfies typeof en;
