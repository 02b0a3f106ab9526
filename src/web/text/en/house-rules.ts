import type { BlackjackRules } from '../../../blackjack/rules.ts';
import type { RamserRules } from '../../../ramser/rules.ts';

type Wording<Rules> = Record<keyof Rules, readonly [label: string, explanation: string]>;

/** A word for each value of each rule that is a choice. */
type Choices<Rules> = {
  [Name in keyof Rules as Rules[Name] extends string ? Name : never]: Record<Rules[Name] & string, string>;
};

export default {
  groups: {
    stakes: 'Stakes',
    shoe: 'Shoe',
    dealer: 'Dealer',
    doubling: 'Doubling',
    splitting: 'Splitting',
    extras: 'Side bets and insurance',
    evening: 'The evening',
    play: 'The play',
  },
  blackjack: {
    minBet: ['Minimum bet', 'For each stake.'],
    maxBet: ['Maximum bet', 'For all stakes on one box together.'],
    blackjackPays: ['Blackjack pays', 'Ten francs win fifteen at 3:2, and only twelve at 6:5.'],
    coPlayers: ['Co-players on a box', 'They bet behind its owner, who makes the decisions.'],
    decks: ['Decks', 'Fewer decks are slightly better for the players.'],
    penetration: ['Shuffle', 'How much of the shoe is dealt before it is shuffled.'],
    holeCard: ['Dealer’s second card', 'A hole card is checked for blackjack before anyone plays.'],
    dealerBlackjackTakes: [
      'A dealer blackjack takes',
      'Without a hole card it shows only after you have doubled or split.',
    ],
    dealerHitsSoft17: ['Dealer draws on soft 17', 'On an ace and a six, for example. This favours the house.'],
    doubleOn: ['Double on', 'A second, equal stake for exactly one more card. The ranges are hard totals.'],
    doubleAfterSplit: ['Double after a split', 'Split hands may be doubled too.'],
    doubleFaceDown: ['Double card face down', 'Nobody sees it until the dealer has played.'],
    maxHands: ['Hands on a box', 'How many hands splitting may make.'],
    resplitAces: ['Split aces again', 'If a split ace gets another ace.'],
    hitSplitAces: ['Draw to split aces', 'Otherwise each ace gets one card and stands.'],
    surrender: [
      'Surrender',
      'Give up your first two cards for half the stake. Late is after the dealer’s peek; early, without a hole card, holds even against a blackjack.',
    ],
    insurance: ['Insurance costs', 'Offered against a dealer’s ace, and pays 2:1 on a blackjack.'],
    perfectPairs: ['Perfect Pairs', 'A side bet that the first two cards are a pair.'],
    houseMoney: ['House Money', 'A side bet on a pair or a straight, whose win may be added to the stake.'],
    aceTwoStraight: ['Ace and two are a straight', 'For House Money. King and ace always are.'],
    addedMoneyWinsBlackjack: [
      'Added money wins like a blackjack',
      'Otherwise added House Money wins 1:1 on a blackjack.',
    ],
  } satisfies Wording<BlackjackRules> as Wording<BlackjackRules>,
  choices: {
    holeCard: { none: 'After the players', peek: 'Hole card' },
    dealerBlackjackTakes: { all: 'Everything', original: 'First stake only' },
    blackjackPays: { '3:2': '3:2', '6:5': '6:5', '1:1': '1:1', '2:1': '2:1' },
    doubleOn: { any: 'Any two cards', '9-11': '9 to 11', '10-11': '10 or 11' },
    surrender: { none: 'No', late: 'Late', early: 'Early', 'early-not-ace': 'Early, but not against an ace' },
    insurance: { half: 'Half the stake', 'up-to-half': 'Up to half' },
  } satisfies Choices<BlackjackRules & RamserRules>,
  everyDeal: 'For every deal',
  afterShare: (percent: number) => `After ${percent}% of the shoe`,
  noLimit: 'No limit',
  ramser: {
    target: ['Strokes for a sausage', 'Each trick is one stroke on the slate.'],
    fine: ['The Füfzgi', 'The fine for staying in without a trick, for cutting and for asking.'],
    sausages: ['Sausages', 'Four players play for the first three, five players for four.'],
    keepSurplus: ['Spare strokes stay', 'Strokes beyond the target count towards the next sausage.'],
    blindMustPlay: ['The Blind must play', 'Whoever takes the Blind is in, without being asked.'],
    dealerMayTakeBoth: ['Dealer may take both', 'A dealer who took the Blind may still take the turned card.'],
    overtrumpOnTrumpLead: ['Overtrump on a trump lead', 'When trumps are led, you must beat the best one if you can.'],
    leadTrumpAce: ['Lead the trump ace', 'Whoever leads to the first trick must play it, if they hold it.'],
  } satisfies Wording<RamserRules> as Wording<RamserRules>,
  sausageName: (position: number) => `Sausage ${position}`,
  sausagePrice: (position: number) => `Price of sausage ${position}`,
  removeSausage: (position: number) => `Remove sausage ${position}`,
  addSausage: 'Add a sausage',
  needsName: 'Give it a name.',
  yes: 'Yes',
  no: 'No',
  changed: 'house rule',
};
