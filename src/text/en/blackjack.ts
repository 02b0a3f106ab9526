/** Why a move at blackjack is refused. */
import type { AmountRange } from '../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import { BOXES } from '../../blackjack/rules.ts';
import { formatFrancs, MOST_MONEY } from '../../core/money.ts';
import { chf, type Sentences, SIDE_BETS } from '../language.ts';
import cards from './cards.ts';
import { allOf, counted, oneOf } from './grammar.ts';

const QUESTIONS = {
  houseMoney: 'The House Money win comes first: add it to the stake, or cash it.',
  insurance: 'The dealer shows an ace, so insurance comes first: insure or decline.',
  hand: 'The hand is being played: hit, stand or, where allowed, double, split or surrender.',
  follow: 'The owner decides for the box. A co-player can follow or decline.',
};

const between = ({ min, max }: Pick<AmountRange, 'min' | 'max'>): string =>
  min === max ? `exactly ${chf(max)}` : `from ${chf(min)} to ${formatFrancs(max)}`;

const refusals: Sentences<BlackjackRefusal> = {
  unknownPlayer: ({ player }, name) => `${name(player)} is not at the table, and must join first.`,
  alreadySeated: ({ player }, name) => `${name(player)} is at the table already.`,
  seatTaken: ({ box, by }, name) => `${name(by)} sits at box ${box}. Take another seat.`,
  badAmount: () => `The amount must be above zero and at most ${chf(MOST_MONEY)}.`,
  betsClosed: () => 'No more bets. Wait until this deal is over.',
  noBets: () => 'No cards are dealt without a stake. Bet on a box first.',
  dealNotStarted: () => 'The cards have not been dealt yet. Bets come first.',
  noCardDue: () => 'No card is due now.',
  noShuffleDue: () => 'During a deal the cards are shuffled only if the shoe runs out.',
  cardNotInShoe: ({ card, copies }) =>
    `No ${cards.card(card)} is left in the shoe, which holds only ${counted(copies, 'copy', 'copies')} of each card.`,
  noSuchBox: ({ box }) => `There is no box ${box}. Choose one from 1 to ${BOXES}.`,
  noBetThere: ({ box }) => `You have no bet on box ${box} to take back.`,
  boxReserved: ({ box, owner }, name) =>
    `Box ${box} belongs to ${name(owner)}. Others can bet behind only once its owner has a stake there.`,
  boxFull: ({ box, coPlayers }) =>
    coPlayers === 0
      ? `Box ${box} is taken, and nobody bets behind at this table. Take a free box.`
      : `Box ${box} is full: it has room for ${counted(coPlayers, 'co-player', 'co-players')}. Take another box.`,
  notInSteps: ({ step }) => `Stakes go in steps of ${chf(step)}.`,
  belowMinimum: ({ minBet }) => `Each stake must meet the minimum of ${chf(minBet)}.`,
  aboveMaximum: ({ box, maxBet, total }) =>
    `The stakes on box ${box} would come to ${chf(total)}, and the maximum for a box is ${chf(maxBet)}. Bet less.`,
  sideBetNotOffered: ({ bet }) => `This table does not offer ${SIDE_BETS[bet]}. Leave the side bet out.`,
  perfectPairsStake: ({ stakes }) => `A stake on Perfect Pairs is exactly CHF ${oneOf(stakes.map(formatFrancs))}.`,
  houseMoneyOwnerOnly: () => 'Only the owner of a box may bet on House Money. Leave the side bet out.',
  houseMoneyStake: (range) => `A stake on House Money is ${between(range)}.`,
  cannotPay: ({ cost, balance }) => `That costs ${chf(cost)}, and the balance is only ${chf(balance)}.`,
  notAsked: ({ waitingFor }, name) => {
    if (waitingFor.length === 0) return "It is the dealer's turn.";
    return `Out of turn: the table is waiting for ${allOf(waitingFor.map(name))}.`;
  },
  wrongAnswer: ({ topic }) => QUESTIONS[topic],
  addAmount: ({ range }) =>
    `Add ${between(range)}, in steps of ${formatFrancs(range.step)}: at most the House Money stake and its winnings.`,
  insuranceAmount: ({ range }) => `Insurance costs ${between(range)} here, and never more than half the stake.`,
  firstTwoCardsOnly: ({ move }) => `A hand may ${move} only on its first two cards. Hit or stand.`,
  doubleTotal: ({ doubleOn }) => `At this table a hand may double only on a hard ${doubleOn.replace('-', ' to ')}.`,
  noDoubleAfterSplit: () => 'At this table a hand may not double after a split.',
  splitAceStands: () => 'At this table a split ace gets only one card. Split again or stand.',
  notAPair: () => 'Only two cards of equal points may be split.',
  noResplitAces: () => 'At this table aces may be split only once.',
  tooManyHands: ({ maxHands }) => `At this table a box holds at most ${maxHands} hands. Play this one without a split.`,
  noSurrender: () => 'This table does not offer surrender. Play the hand.',
  noSurrenderAgainstAce: () => 'At this table a hand may not surrender against an ace. Play it out.',
  noSurrenderAfterSplit: () => 'A hand may not surrender after a split. Play it out.',
};

export default refusals;
