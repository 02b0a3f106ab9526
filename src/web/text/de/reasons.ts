import type en from '../en/reasons.ts';

export default {
  weakDealer: (dealer, own) => `Der Dealer überkauft sich zu ${dealer}. Mit einer Karte tätest du es zu ${own}.`,
  tooRisky: (own) => `Mit einer Karte überkaufst du dich zu ${own}: Das Risiko ist zu teuer.`,
  goodEnough: 'Die Hand ist gut so: Eine Karte schadet öfter, als sie nützt.',
  cannotBust: 'Überkaufen kannst du dich nicht, und so gewinnt die Hand zu selten.',
  strongDealer: (dealer) => `Der Dealer überkauft sich nur zu ${dealer}, du brauchst also mehr.`,
  worthTheRisk: (own) => `Du überkaufst dich nur zu ${own}, und zum Stehen ist die Hand zu schwach.`,
  blackjackTakes: (chance) => `Der Dealer macht zu ${chance} Black Jack und nimmt dann beide Einsätze.`,
  tooWeakToDouble: 'Mit nur einer Karte ist die Hand zu schwach für einen zweiten Einsatz.',
  keepTogether: 'Diese eine Hand bringt mehr als die zwei nach dem Splitten.',
  favourite: 'Du bist auch mit nur einer Karte im Vorteil: Der zweite Einsatz lohnt sich.',
  splitWins: 'Zwei Hände aus diesen Karten gewinnen mehr als diese eine.',
  splitLosesLess: 'Zwei Hände aus diesen Karten verlieren weniger als diese eine.',
  surrender: 'Weiterspielen verliert im Mittel mehr als den halben Einsatz.',
  playOn: 'Weiterspielen verliert im Mittel weniger als den halben Einsatz.',
  tens: (share) => `${share} der ungesehenen Karten zählen zehn. Versichern lohnt sich erst über einem Drittel.`,
  add: 'Gegen diese Karte bist du im Vorteil: Dazugelegtes Geld bringt etwas ein.',
  cash: 'Mit dieser Hand gegen diese Karte verliert dazugelegtes Geld im Mittel.',
  follow: 'Der zusätzliche Einsatz gewinnt im Mittel.',
  stayOut: 'Der zusätzliche Einsatz verliert im Mittel, und du musst ihn nicht bringen.',
} satisfies typeof en;
