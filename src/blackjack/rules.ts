import { FRANC, type Rappen } from '../core/money.ts';
import {
  checkOptionNames,
  checkOptions,
  type NoSuchOption,
  type OptionKind,
  type OptionRefusal,
} from '../core/options.ts';

export interface BlackjackRules {
  readonly decks: number;
  /** The share of the shoe dealt before a shuffle; 0 shuffles for every deal. */
  readonly penetration: number;
  readonly holeCard: 'none' | 'peek';
  readonly dealerBlackjackTakes: 'all' | 'original';
  readonly dealerHitsSoft17: boolean;
  readonly blackjackPays: '3:2' | '6:5';
  /** The ranges mean hard totals. */
  readonly doubleOn: 'any' | '9-11' | '10-11';
  readonly doubleAfterSplit: boolean;
  readonly doubleFaceDown: boolean;
  /** Hands on one box; `null` is no limit. */
  readonly maxHands: number | null;
  readonly resplitAces: boolean;
  readonly hitSplitAces: boolean;
  readonly surrender: 'none' | 'late';
  readonly insurance: 'half' | 'up-to-half';
  readonly perfectPairs: boolean;
  readonly houseMoney: boolean;
  /** On one box, beside its owner. */
  readonly coPlayers: number;
  readonly minBet: Rappen;
  /** For all stakes on one box together. */
  readonly maxBet: Rappen;
}

export type Preset = 'ragaz' | 'classic';

export const BOXES = 7;

/** Stakes go in these steps, so that 3:2, 6:5 and a surrender all come out in whole Rappen. */
export const STAKE_STEP: Rappen = 50;

export const PRESETS: Readonly<Record<Preset, BlackjackRules>> = {
  ragaz: {
    decks: 6,
    penetration: 0,
    holeCard: 'none',
    dealerBlackjackTakes: 'all',
    dealerHitsSoft17: false,
    blackjackPays: '3:2',
    doubleOn: 'any',
    doubleAfterSplit: true,
    doubleFaceDown: false,
    maxHands: null,
    resplitAces: true,
    hitSplitAces: true,
    surrender: 'none',
    insurance: 'half',
    perfectPairs: true,
    houseMoney: true,
    coPlayers: 2,
    minBet: 10 * FRANC,
    maxBet: 500 * FRANC,
  },
  classic: {
    decks: 6,
    penetration: 0.8,
    holeCard: 'peek',
    dealerBlackjackTakes: 'all',
    dealerHitsSoft17: false,
    blackjackPays: '3:2',
    doubleOn: '9-11',
    doubleAfterSplit: false,
    doubleFaceDown: true,
    maxHands: 2,
    resplitAces: false,
    hitSplitAces: false,
    surrender: 'none',
    insurance: 'up-to-half',
    perfectPairs: false,
    houseMoney: false,
    coPlayers: 0,
    minBet: 2 * FRANC,
    maxBet: 500 * FRANC,
  },
};

const SWITCH = { kind: 'switch' } as const;
const LIMIT = { kind: 'money', min: FRANC, max: 1_000_000 * FRANC, step: FRANC } as const;

export const BLACKJACK_OPTIONS: Readonly<Record<keyof BlackjackRules, OptionKind>> = {
  decks: { kind: 'whole', min: 1, max: 8 },
  penetration: { kind: 'share', min: 0, max: 0.9 },
  holeCard: { kind: 'choice', choices: ['none', 'peek'] },
  dealerBlackjackTakes: { kind: 'choice', choices: ['all', 'original'] },
  dealerHitsSoft17: SWITCH,
  blackjackPays: { kind: 'choice', choices: ['3:2', '6:5'] },
  doubleOn: { kind: 'choice', choices: ['any', '9-11', '10-11'] },
  doubleAfterSplit: SWITCH,
  doubleFaceDown: SWITCH,
  maxHands: { kind: 'whole', min: 2, max: Number.MAX_SAFE_INTEGER, nullable: true },
  resplitAces: SWITCH,
  hitSplitAces: SWITCH,
  surrender: { kind: 'choice', choices: ['none', 'late'] },
  insurance: { kind: 'choice', choices: ['half', 'up-to-half'] },
  perfectPairs: SWITCH,
  houseMoney: SWITCH,
  coPlayers: { kind: 'whole', min: 0, max: 6 },
  minBet: LIMIT,
  maxBet: LIMIT,
};

export type BlackjackRulesRefusal =
  | NoSuchOption
  | OptionRefusal
  | { readonly code: 'surrenderNeedsPeek' }
  | { readonly code: 'limitsCrossed'; readonly minBet: Rappen; readonly maxBet: Rappen };

export function checkBlackjackRules(rules: BlackjackRules): BlackjackRulesRefusal | null {
  const badOption = checkOptionNames(BLACKJACK_OPTIONS, rules) ?? checkOptions(BLACKJACK_OPTIONS, rules);
  if (badOption) return badOption;
  if (rules.surrender === 'late' && rules.holeCard !== 'peek') return { code: 'surrenderNeedsPeek' };
  if (rules.minBet > rules.maxBet) return { code: 'limitsCrossed', minBet: rules.minBet, maxBet: rules.maxBet };
  return null;
}

/** The next deal needs a shuffle once this many cards have been dealt from a shoe. */
export const cutCard = (rules: BlackjackRules): number =>
  // Without the small allowance, a product a hair above a whole number would move the cut card by one.
  Math.max(0, Math.ceil(rules.decks * 52 * rules.penetration - 1e-9));
