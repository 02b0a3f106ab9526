/** What it costs if a real table settles the open points of its rule sheet the other way. */
import { ACE, blackjackWin, TEN } from '../blackjack/hand.ts';
import type { BlackjackRules, Preset } from '../blackjack/rules.ts';
import { houseMoneyResult } from '../blackjack/side-bets.ts';
import { type Card, rankOf } from '../core/cards.ts';
import { handWorth, solveColumns, strategyFor } from './analyse.ts';
import { type HandWorth, houseMoneyOdds } from './side-bets.ts';

export type RulingName =
  | 'drawToSplitAces'
  | 'blackjackTakesAll'
  | 'doubleAfterSplit'
  | 'resplit'
  | 'aceTwoIsStraight'
  | 'addedWinsAsBlackjack';

export interface Ruling {
  readonly name: RulingName;
  /** Whether it holds under these rules. */
  readonly holds: boolean;
  /** The bet that it bears on, and that bet's result for each unit staked. */
  readonly bet: 'ev' | 'houseMoneyAdded';
  readonly asRuled: number;
  readonly otherwise: number;
}

function mainBetRulings(game: Preset, rules: BlackjackRules): Ruling[] {
  const ruling = (name: RulingName, holds: boolean, change: Partial<BlackjackRules>): Ruling => ({
    name,
    holds,
    bet: 'ev',
    asRuled: strategyFor(rules).ev,
    otherwise: strategyFor({ ...rules, ...change }).ev,
  });
  const { hitSplitAces, doubleAfterSplit, maxHands } = rules;
  const rulings = [ruling('drawToSplitAces', hitSplitAces, { hitSplitAces: !hitSplitAces })];
  if (rules.holeCard === 'none') {
    const all = rules.dealerBlackjackTakes === 'all';
    rulings.push(ruling('blackjackTakesAll', all, { dealerBlackjackTakes: all ? 'original' : 'all' }));
  }
  if (game === 'classic') {
    rulings.push(ruling('doubleAfterSplit', doubleAfterSplit, { doubleAfterSplit: !doubleAfterSplit }));
    rulings.push(ruling('resplit', maxHands !== 2, { maxHands: maxHands === 2 ? 4 : 2 }));
  }
  return rulings;
}

const withoutAceTwo = (first: Card, second: Card): number =>
  [rankOf(first), rankOf(second)].sort().join('') === '2A' ? -1 : houseMoneyResult(first, second);

function houseMoneyRulings(rules: BlackjackRules): Ruling[] {
  const worth = handWorth(solveColumns(rules));
  const evenMoney: HandWorth = (first, second, upcard) =>
    worth(first, second, upcard) / (first === ACE && second === TEN ? blackjackWin(rules, 10) / 10 : 1);
  const asRuled = houseMoneyOdds(rules.decks, worth).houseMoneyAdded;
  const common = { holds: true, bet: 'houseMoneyAdded', asRuled } as const;
  return [
    {
      ...common,
      name: 'aceTwoIsStraight',
      otherwise: houseMoneyOdds(rules.decks, worth, withoutAceTwo).houseMoneyAdded,
    },
    { ...common, name: 'addedWinsAsBlackjack', otherwise: houseMoneyOdds(rules.decks, evenMoney).houseMoneyAdded },
  ];
}

export const rulingsOf = (game: Preset, rules: BlackjackRules): Ruling[] => [
  ...mainBetRulings(game, rules),
  ...(rules.houseMoney ? houseMoneyRulings(rules) : []),
];
