/** What it costs if a real table settles the open points of its rule sheet the other way. */
import type { BlackjackRules, Preset } from '../blackjack/rules.ts';
import { known } from '../core/lists.ts';
import { strategyFor } from './analyse.ts';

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
  /** The change of the rules that gives the other answer. */
  readonly change: Partial<BlackjackRules>;
  /** The bet that it bears on, and that bet's result for each unit staked. */
  readonly bet: 'ev' | 'houseMoneyAdded';
  readonly asRuled: number;
  readonly otherwise: number;
}

export function rulingsOf(game: Preset, rules: BlackjackRules): Ruling[] {
  const rulings: Ruling[] = [];
  function add(name: RulingName, holds: boolean, change: Partial<BlackjackRules>, bet: Ruling['bet'] = 'ev'): void {
    const resultWith = (changed: BlackjackRules): number => known(strategyFor(changed)[bet], 'bet');
    rulings.push({
      name,
      holds,
      change,
      bet,
      asRuled: resultWith(rules),
      otherwise: resultWith({ ...rules, ...change }),
    });
  }
  const { hitSplitAces, doubleAfterSplit, maxHands, aceTwoStraight = true, addedMoneyWinsBlackjack = true } = rules;
  add('drawToSplitAces', hitSplitAces, { hitSplitAces: !hitSplitAces });
  if (rules.holeCard === 'none') {
    const all = rules.dealerBlackjackTakes === 'all';
    add('blackjackTakesAll', all, { dealerBlackjackTakes: all ? 'original' : 'all' });
  }
  if (game === 'classic') {
    add('doubleAfterSplit', doubleAfterSplit, { doubleAfterSplit: !doubleAfterSplit });
    add('resplit', maxHands !== 2, { maxHands: maxHands === 2 ? 4 : 2 });
  }
  if (rules.houseMoney) {
    add('aceTwoIsStraight', aceTwoStraight, { aceTwoStraight: !aceTwoStraight }, 'houseMoneyAdded');
    const other = { addedMoneyWinsBlackjack: !addedMoneyWinsBlackjack };
    add('addedWinsAsBlackjack', addedMoneyWinsBlackjack, other, 'houseMoneyAdded');
  }
  return rulings;
}
