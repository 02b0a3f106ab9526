import { optionsOf, type Rulebook, type RulesOf, ruleKinds, upgradeRules, usualRules } from '../core/house-rules.ts';
import { FRANC, type Rappen } from '../core/money.ts';
import { checkOptionNames, checkOptions, type NoSuchOption, type OptionRefusal } from '../core/options.ts';

export type Preset = 'ragaz' | 'classic';

export const BOXES = 7;

/** Stakes go in these steps, so that 3:2, 6:5 and a surrender all come out in whole Rappen. */
export const STAKE_STEP: Rappen = 50;

const { onOff, choice, whole, limit, share, money } = ruleKinds<Preset>();

const WHOLE_FRANCS = { min: FRANC, max: 1_000_000 * FRANC, step: FRANC };

const HOUSE_MONEY_RULING = { group: 'extras', usual: { ragaz: true, classic: true }, onlyWith: { houseMoney: true } };

/** Forms show the rules in this order, each under the heading of its group. */
export const BLACKJACK_HOUSE_RULES = {
  minBet: money(WHOLE_FRANCS, { group: 'stakes', usual: { ragaz: 10 * FRANC, classic: 2 * FRANC } }),
  /** For all stakes on one box together. */
  maxBet: money(WHOLE_FRANCS, { group: 'stakes', usual: { ragaz: 500 * FRANC, classic: 500 * FRANC } }),
  decks: whole(1, 8, { group: 'shoe', usual: { ragaz: 6, classic: 6 } }),
  /** The share of the shoe dealt before a shuffle; 0 shuffles for every deal. */
  penetration: share(0.9, {
    group: 'shoe',
    usual: { ragaz: 0, classic: 0.8 },
    offered: [0, 0.25, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9],
  }),
  holeCard: choice(['none', 'peek'], { group: 'dealer', usual: { ragaz: 'none', classic: 'peek' } }),
  dealerBlackjackTakes: choice(['all', 'original'], {
    group: 'dealer',
    usual: { ragaz: 'all', classic: 'all' },
    onlyWith: { holeCard: 'none' },
  }),
  dealerHitsSoft17: onOff({ group: 'dealer', usual: { ragaz: false, classic: false } }),
  blackjackPays: choice(['3:2', '6:5', '1:1', '2:1'], { group: 'stakes', usual: { ragaz: '3:2', classic: '3:2' } }),
  /** The ranges mean hard totals. */
  doubleOn: choice(['any', '9-11', '10-11'], { group: 'doubling', usual: { ragaz: 'any', classic: '9-11' } }),
  doubleAfterSplit: onOff({ group: 'doubling', usual: { ragaz: true, classic: false } }),
  doubleFaceDown: onOff({ group: 'doubling', usual: { ragaz: false, classic: true } }),
  /** Hands on one box; `null` is no limit. */
  maxHands: limit(2, { group: 'splitting', usual: { ragaz: null, classic: 2 }, offered: [2, 3, 4, 5, 6, 8, null] }),
  resplitAces: onOff({ group: 'splitting', usual: { ragaz: true, classic: false } }),
  hitSplitAces: onOff({ group: 'splitting', usual: { ragaz: true, classic: false } }),
  surrender: choice(['none', 'late', 'early', 'early-not-ace'], {
    group: 'dealer',
    usual: { ragaz: 'none', classic: 'none' },
    needs: { late: { holeCard: 'peek' }, early: { holeCard: 'none' }, 'early-not-ace': { holeCard: 'none' } },
  }),
  insurance: choice(['half', 'up-to-half'], { group: 'extras', usual: { ragaz: 'half', classic: 'up-to-half' } }),
  perfectPairs: onOff({ group: 'extras', usual: { ragaz: true, classic: false } }),
  houseMoney: onOff({ group: 'extras', usual: { ragaz: true, classic: false } }),
  aceTwoStraight: { ...onOff(HOUSE_MONEY_RULING), older: true },
  /** Otherwise the added money wins 1:1 on a blackjack. */
  addedMoneyWinsBlackjack: { ...onOff(HOUSE_MONEY_RULING), older: true },
  /** On one box, beside its owner. */
  coPlayers: whole(0, 6, { group: 'stakes', usual: { ragaz: 2, classic: 0 } }),
};

export type BlackjackRules = RulesOf<typeof BLACKJACK_HOUSE_RULES>;

export const PRESETS: Readonly<Record<Preset, BlackjackRules>> = {
  ragaz: usualRules(BLACKJACK_HOUSE_RULES, 'ragaz'),
  classic: usualRules(BLACKJACK_HOUSE_RULES, 'classic'),
};

export const BLACKJACK_OPTIONS = optionsOf(BLACKJACK_HOUSE_RULES);

export type BlackjackRulesRefusal =
  | NoSuchOption
  | OptionRefusal
  | { readonly code: 'surrenderNeedsPeek' }
  | { readonly code: 'surrenderNeedsNoHoleCard' }
  | { readonly code: 'limitsCrossed'; readonly minBet: Rappen; readonly maxBet: Rappen };

export function checkBlackjackRules(rules: BlackjackRules): BlackjackRulesRefusal | null {
  const badOption =
    checkOptionNames(BLACKJACK_OPTIONS, rules) ??
    checkOptions(BLACKJACK_OPTIONS, upgradeRules(BLACKJACK_HOUSE_RULES, rules));
  if (badOption) return badOption;
  if (rules.surrender === 'late' && rules.holeCard !== 'peek') return { code: 'surrenderNeedsPeek' };
  if (rules.surrender.startsWith('early') && rules.holeCard !== 'none') return { code: 'surrenderNeedsNoHoleCard' };
  if (rules.minBet > rules.maxBet) return { code: 'limitsCrossed', minBet: rules.minBet, maxBet: rules.maxBet };
  return null;
}

export const blackjackRulebook = (preset: Preset): Rulebook<BlackjackRules, BlackjackRulesRefusal> => ({
  declared: BLACKJACK_HOUSE_RULES,
  usual: PRESETS[preset],
  check: checkBlackjackRules,
});

/** The next deal needs a shuffle once this many cards have been dealt from a shoe. */
export const cutCard = (rules: BlackjackRules): number =>
  // Without the small allowance, a product a hair above a whole number would move the cut card by one.
  Math.max(0, Math.ceil(rules.decks * 52 * rules.penetration - 1e-9));
