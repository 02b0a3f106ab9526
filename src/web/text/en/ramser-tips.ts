/** src/bots/ramser/rules-of-thumb.ts plays exactly these rules, so that they can be measured. */
export default {
  title: 'Rules of thumb',
  intro:
    'The expert bot’s play, boiled down to what you can keep in your head. It holds for the usual rules, with four players or five.',
  firstToSpeak: (suit: string) => `You speak first, and ${suit} are trump.`,
  blind: {
    title: 'The Blind',
    rules: [
      'Keep the trump ace, or any three trumps.',
      'Keep two trumps if one is the king or the Bälli, or if you have a plain ace beside them.',
      'Swap anything less for the Blind, even a lone Bälli. A fresh hand is better than you think, and nobody after you gets it.',
      'As the dealer, keep any trump: the turned card is your second.',
    ],
    yes: 'Keep',
    no: 'Take the Blind',
  },
  exchange: {
    title: 'The dealer’s exchange',
    rules: ['Always take the turned card. Give the lowest card of your shortest plain suit, but no ace.'],
  },
  inOrOut: {
    title: 'In or out',
    rules: [
      'From any seat, go in with the trump ace, or with two cards that are trumps or plain aces.',
      'A lone Bälli or trump king is enough only once somebody is out. So if you speak first, stay out with it.',
      'As the dealer you speak last: go in with anything against one or two, and against more with a lone Bälli or king too.',
    ],
    yes: 'In',
    no: 'Out',
  },
  lead: {
    title: 'Leading',
    rules: [
      'Whoever wins the first trick must lead a trump. So with two trumps or more, or a lone one that nobody can beat, open with the lowest card of your shortest plain suit, and keep your aces.',
      'With any other lone trump, open with it. With none, open with your highest card.',
      'Later, lead a trump that nobody can beat. Otherwise lead your highest plain card, or else your lowest trump.',
    ],
  },
  follow: {
    title: 'Following',
    rules: [
      'If you cannot win, give your lowest card. If you play last, or trump a plain suit, win as cheaply as you can.',
      'With players still to come, play your highest card of a plain suit. On a trump lead, play a trump that nobody can beat, or else your lowest that beats those played.',
    ],
  },
  worth: {
    title: 'What they are worth',
    measured: (four: string, five: string) =>
      `Against bots that simply count points, these rules gain about ${four} strokes in 100 deals with four players, and ${five} with five. A fine counts as a lost stroke.`,
    limits: 'That was measured against programs, not people. Near a sausage, it can pay to risk more.',
  },
};
