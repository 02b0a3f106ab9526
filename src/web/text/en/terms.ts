/** What the table's words mean. */

import cards from '../../../text/en/cards.ts';
import { term } from '../term.ts';

export default {
  ramser: {
    baelli: term(
      'Bälli',
      'Bälli',
      (deck) => `The ${cards.card('7d', deck)}, which is always a trump and is beaten only by the ace of trumps.`,
    ),
    blind: term(
      'Blind',
      'Blind',
      () => 'A spare hand of five cards, face down, which one player may take unseen in place of their own.',
    ),
    trump: term(
      'Trump',
      'trumps?',
      () => 'The suit of the turned card: any card of it beats every card of the other suits.',
    ),
    trick: term(
      'Trick',
      'tricks?',
      () => 'One card from each player who is in; the best card takes it, and that earns a stroke.',
    ),
    stroke: term(
      'Stroke',
      'strokes?',
      () => 'A chalk mark on the slate, one for each trick; enough of them win a sausage.',
    ),
    followSuit: term(
      'Follow suit',
      'follow suit',
      () => 'Play a card of the same suit as the first card of the trick.',
    ),
    overtrump: term(
      'Overtrump',
      'overtrump',
      () => 'Play a higher trump than the best one that is already in the trick.',
    ),
    fine: term(
      'Füfzgi',
      'Füfzgi',
      () => 'The fine, usually 50 Rappen, for playing without taking a trick, for cutting the pack or for a question.',
    ),
    glass: term('Glass', 'glass', () => 'The fines go into it, and at the end they help to pay for the sausages.'),
    dawn: term(
      'Morgengrauen',
      'Morgengrauen',
      () => 'Dawn: the end of the evening, when the players split the bill for the sausages.',
    ),
  },
  blackjack: {
    soft: term(
      'Soft hand',
      'soft(?: \\d+)?',
      () =>
        'A hand whose ace counts 11 and can still count 1, so that one more card cannot bust it: ace and six are a soft 17.',
    ),
    hard: term(
      'Hard hand',
      'hard(?: \\d+)?',
      () => 'A hand with no ace that counts 11, so that a high card can bust it.',
    ),
    bust: term('Bust', 'busts?', () => 'To go over 21, which loses at once.'),
    double: term('Double', 'doubles?|doubling', () => 'Put up the same stake again, and take exactly one more card.'),
    split: term(
      'Split',
      'splits?|splitting',
      () => 'Make two hands out of two cards of equal value, for a second stake.',
    ),
    surrender: term('Surrender', 'surrender', () => 'Give up your first two cards, and get half of the stake back.'),
    insurance: term(
      'Insurance',
      'insurance|insure',
      () => 'A bet that the dealer’s ace becomes a blackjack; it pays 2 to 1, and loses money in the long run.',
    ),
    holeCard: term(
      'Hole card',
      'hole card',
      () => 'The dealer’s second card, which at some tables lies face down while you play.',
    ),
    standOff: term('Stand-off', 'stand-off', () => 'You and the dealer have the same total, so you keep your stake.'),
    shoe: term('Shoe', 'shoe', () => 'The box of shuffled decks from which the cards are dealt.'),
    perfectPairs: term(
      'Perfect Pairs',
      'Perfect Pairs',
      () => 'A side bet that the first two cards of a box are a pair.',
    ),
    houseMoney: term(
      'House Money',
      'House Money',
      () => 'A side bet that your first two cards are a pair or neighbours; you may add what it wins to your stake.',
    ),
    houseEdge: term(
      'House edge',
      'house edge',
      () => 'The share of each stake that the casino keeps on average: at 1%, one franc in a hundred.',
    ),
    cutCard: term(
      'Cut card',
      'cut card',
      () => 'A blank card in the shoe: when it comes out, the cards are shuffled after that deal.',
    ),
    runningCount: term(
      'Running count',
      'running count',
      () => 'The sum of what each card that you have seen since the shuffle counts in your system.',
    ),
    trueCount: term(
      'True count',
      'true count',
      () => 'The running count divided by the decks that are left: the higher it is, the better for you.',
    ),
    bankroll: term(
      'Bankroll',
      'bankroll',
      () => 'All the money that you set aside for playing, and could bear to lose.',
    ),
    score: term(
      'SCORE',
      'SCORE',
      () => 'What a counter wins in 100 deals with a bankroll of 10,000 and a 13.5% risk of ruin, to compare games by.',
    ),
    n0: term('N0', 'N0', () => 'The number of deals after which the expected win is as large as the usual swing.'),
    pitBoss: term(
      'Pit boss',
      'pit boss',
      () => 'Watches over the dealers of several tables, and settles what is disputed.',
    ),
  },
};
