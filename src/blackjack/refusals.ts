import type { Card } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { AmountRange, Question } from './moves.ts';
import type { BlackjackRules } from './rules.ts';

export type BlackjackRefusal = Readonly<
  | { code: 'unknownPlayer' | 'alreadySeated'; player: Player }
  | { code: 'seatTaken'; box: number; by: Player }
  | { code: 'badAmount' }
  | { code: 'betsClosed' | 'noBets' | 'dealNotStarted' }
  | { code: 'noCardDue' | 'noShuffleDue' }
  | { code: 'cardNotInShoe'; card: Card; copies: number }
  | { code: 'noSuchBox' | 'noBetThere'; box: number }
  | { code: 'boxReserved'; box: number; owner: Player }
  | { code: 'boxFull'; box: number; coPlayers: number }
  | { code: 'notInSteps'; step: Rappen }
  | { code: 'belowMinimum'; minBet: Rappen }
  | { code: 'aboveMaximum'; box: number; maxBet: Rappen; total: Rappen }
  | { code: 'sideBetNotOffered'; bet: 'perfectPairs' | 'houseMoney' }
  | { code: 'perfectPairsStake'; stakes: readonly Rappen[] }
  | { code: 'houseMoneyOwnerOnly' }
  | { code: 'houseMoneyStake'; min: Rappen; max: Rappen }
  | { code: 'cannotPay'; cost: Rappen; balance: Rappen }
  /** `waitingFor` is empty while the dealer is busy. */
  | { code: 'notAsked'; waitingFor: readonly Player[] }
  | { code: 'wrongAnswer'; topic: Question['topic'] }
  | { code: 'addAmount' | 'insuranceAmount'; range: AmountRange }
  | { code: 'firstTwoCardsOnly'; move: 'double' | 'split' | 'surrender' }
  | { code: 'doubleTotal'; doubleOn: BlackjackRules['doubleOn'] }
  | { code: 'noDoubleAfterSplit' | 'splitAceStands' | 'notAPair' | 'noResplitAces' }
  | { code: 'tooManyHands'; maxHands: number }
  | { code: 'noSurrender' | 'noSurrenderAfterSplit' | 'noSurrenderAgainstAce' }
>;
