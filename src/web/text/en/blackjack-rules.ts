/** The rules in words, for whatever house rules a table has. */
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { houseMoneyLimits } from '../../../blackjack/side-bets.ts';
import { francs } from '../amounts.ts';

type Rules = BlackjackRules;

/** Sentences that do not apply are `false`. */
type Sentences = (rules: Rules) => (string | false)[];

const sentences = (write: Sentences): Sentences => write;

const limits = ({ minBet, maxBet }: Rules) => [francs(minBet), francs(maxBet)];
const houseMoneyRange = (rules: Rules) => Object.values(houseMoneyLimits(rules)).map(francs);
const totals = ({ doubleOn }: Rules, or: string) => (doubleOn === '9-11' ? `9, 10 ${or} 11` : `10 ${or} 11`);

export default {
  headings: {
    aim: 'The aim',
    bets: 'Bets',
    play: 'Your turn',
    double: 'Doubling',
    split: 'Splitting',
    coPlayers: 'Betting behind',
    insurance: 'Insurance',
    dealer: 'The dealer and the payout',
    perfectPairs: 'Perfect Pairs',
    houseMoney: 'House Money',
    rulings: 'Rulings',
    keys: 'Keys',
  },
  captions: {
    blackjack: 'Blackjack',
    soft: 'Soft 17: 7 or 17',
    hard: 'Hard 17',
    bust: '24: bust',
    double: '11, and one card',
    pair: 'A pair',
    hand: (hand: number) => `Hand ${hand}`,
    upcard: 'The dealer shows an ace',
    draws: '16: draws',
    stands: '17: stands',
    soft17: (hits: boolean): string => (hits ? 'Soft 17: draws' : 'Soft 17: stands'),
  },
  aim: sentences(() => [
    'Get closer to 21 than the dealer, without going over.',
    'Jack, queen and king count 10. An ace counts 11 as long as that fits, and then the hand is called soft; ' +
      'otherwise it counts 1.',
    'An ace and a ten or court card as your first two cards are a blackjack, which beats any other 21.',
  ]),
  bets: sentences((r) => [
    'The table has seven boxes, and you may bet on several. ' +
      `A stake is at least CHF\u00a0${limits(r)[0]}, and one box holds up to CHF\u00a0${limits(r)[1]}.`,
    r.holeCard === 'none'
      ? 'Each box gets two open cards and the dealer one. The dealer takes a second only when everyone has played.'
      : 'Each box gets two open cards. ' +
        'The dealer takes one open and one face down, and under an ace or a ten checks for blackjack at once.',
    `${r.decks === 1 ? 'One deck is' : `${r.decks} decks are`} shuffled ` +
      (r.penetration === 0
        ? 'before every deal.'
        : `when the cut card has come out, after ${Math.round(r.penetration * 100)}% of the cards.`),
  ]),
  play: sentences((r) => [
    'Box 1, on the right, plays first. Hit for another card as often as you like, or stand. ' +
      'Over 21 you have lost, whatever the dealer draws.',
    r.surrender !== 'none' && 'Instead of playing your first two cards you may surrender, and get half the stake back.',
    r.surrender.startsWith('early') && 'That is final, even if the dealer then makes blackjack.',
    r.surrender === 'early-not-ace' && 'You may not surrender against an ace.',
  ]),
  double: sentences((r) => [
    `${r.doubleOn === 'any' ? 'On any two cards' : `On two cards that make a hard ${totals(r, 'or')}`} you may ` +
      'put up the same stake again. You then get exactly one card.',
    r.doubleFaceDown && 'It lies face down, for you too, until the dealer has finished.',
  ]),
  split: sentences((r) => [
    'Two cards of the same value can become two hands, for a second stake. ' +
      'You finish the first hand before the second gets its card.',
    r.maxHands === null
      ? 'You may split again as often as pairs come.'
      : r.maxHands === 2
        ? 'You may split only once.'
        : `You may split again, up to ${r.maxHands} hands.`,
    r.maxHands !== 2 && !r.resplitAces && 'Aces are split only once.',
    r.doubleAfterSplit ? 'A split hand may double.' : 'A split hand may not double.',
    !r.hitSplitAces && 'A split ace gets just one card.',
  ]),
  coPlayers: sentences((r) => [
    `${r.coPlayers === 1 ? 'One co-player' : `Up to ${r.coPlayers} co-players`} may bet on somebody else's box. ` +
      'Its owner makes the decisions.',
    'When the owner doubles or splits, each co-player may follow with a stake of their own. ' +
      'Who does not keeps the single stake, and after a split stays on the first hand.',
  ]),
  insurance: sentences((r) => [
    `When the dealer shows an ace, you may put ${r.insurance === 'half' ? 'half' : 'up to half'} your stake on ` +
      'the insurance line. It wins 2 to 1 if the dealer has blackjack, and is lost otherwise.',
  ]),
  dealer: sentences((r) => [
    `The dealer has no choice: a card up to 16, none from 17${r.dealerHitsSoft17 ? ', except on a soft 17' : ''}.`,
    'If you are higher or the dealer busts, you win your stake once over. ' +
      `A blackjack wins ${r.blackjackPays.replace(':', ' to ')}. ` +
      'Equal totals are a stand-off, and you keep your stake.',
    r.holeCard === 'none' &&
      r.dealerBlackjackTakes === 'original' &&
      "A dealer's blackjack takes only the stake that you had before play; doubles and splits come back.",
  ]),
  perfectPairs: sentences(() => [
    'For CHF 5, 10 or 20 beside your stake, you bet that the first two cards of the box are a pair.',
  ]),
  houseMoney: sentences((r) => [
    `The owner of a box may bet CHF\u00a0${houseMoneyRange(r).join(' to ')} on its first two cards. ` +
      'Only the best line pays.',
    'If it wins, you cash the bet and its win, or add all or part of them to your stake. ' +
      'A double or split then costs the raised stake.',
    r.aceTwoStraight === false && 'Ace and two are no straight here.',
    r.addedMoneyWinsBlackjack === false && 'On a blackjack, the added money wins only 1 to 1.',
  ]),
  rulingsIntro: 'Where the rule sheet is silent or unclear, this is how we play. A real casino may differ.',
  ask: 'Ask at a real table',
  rulings: {
    splitAces: 'Split aces play like any other split hand.',
    takesAll: "A dealer's blackjack also takes doubles and splits.",
    aceTwo: 'For House Money, ace and two are neighbours, as are king and ace.',
    added:
      'Added House Money is stake like any other: ' +
      "it wins the blackjack payout, loses to the dealer's blackjack, and counts towards insurance.",
    steps: 'Bets go in steps of 0.50 and insurance in whole Rappen, so nothing is ever rounded.',
    limits: 'The table limits and the number of co-players are our own choice.',
    shuffler: 'The shuffling machine means a full shoe for every deal.',
    boxes: 'The box at your seat is yours. A free box belongs to whoever bets on it first.',
    behind: "Nobody can bet behind until the owner's stake is there.",
    noBurn: 'No card is burnt.',
    sideBets:
      'Side bets are settled right after the first two cards. ' +
      'A pair means the same rank, so a king and a ten are none.',
    stand: 'A hand of 21 stands by itself. You may stand on any lower total.',
    split: 'A king and a ten may be split too. Ace and ten on a split hand is 21, not blackjack.',
    classicShoe:
      'The classic sheet names no number of decks. ' +
      'We take six, with a cut card, from the English text that it translates.',
    classicPayout: 'A blackjack wins 3:2, as in the English text that the classic sheet translates.',
    classicAces: 'Each split ace gets one card only.',
    classicDouble: 'Doubling is for hard totals only.',
    classicNoDouble: 'There is no double after a split.',
    classicNoResplit: 'A split hand is not split again.',
    classicStandOff: 'Two blackjacks are a stand-off.',
    dealer:
      'The dealer draws no card that decides nothing. ' +
      "If only insurance, a player's blackjack or a refund is open, an ace or ten gets exactly one more.",
    emptyShoe:
      'If the shoe runs out in a deal, the discards are shuffled. ' +
      'If there are none, a fresh deck is added for that deal.',
    review: 'When a deal is over, everyone may look at all its cards.',
  },
  keys: [
    ['1–6', 'Chips'],
    ['A', 'Type an amount'],
    ['U C R', 'Undo, clear, repeat'],
    ['G', 'Deal, or ready'],
    ['H S', 'Hit, stand'],
    ['D P X', 'Double, split, surrender'],
    ['Y N', 'Yes or no to insurance, House Money and following'],
    ['← →', 'Step through an earlier deal'],
  ],
};
