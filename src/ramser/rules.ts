import { optionsOf, type Rulebook, type RulesOf, ruleKinds, usualRules } from '../core/house-rules.ts';
import { FRANC, isMoney, type Rappen } from '../core/money.ts';
import { isName } from '../core/names.ts';
import { checkOptionNames, checkOptions, type NoSuchOption, type OptionRefusal } from '../core/options.ts';

export interface Sausage {
  readonly name: string;
  readonly price: Rappen;
}

export const TRICKS = 5;
export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 5;

const { onOff, whole, money, list } = ruleKinds<'ramser'>();

const SAUSAGES = [
  { name: 'Cervelat', price: 450 },
  { name: 'Bratwurst', price: 600 },
  { name: 'Landjäger', price: 350 },
  { name: 'Saucisson', price: 900 },
];

/** Forms show the rules in this order, each under the heading of its group. */
export const RAMSER_HOUSE_RULES = {
  /** Strokes for a sausage. */
  target: whole(6, 99, { group: 'evening', usual: { ramser: 17 } }),
  /** The Füfzgi. */
  fine: money({ min: 0, max: 1000 * FRANC, step: 1 }, { group: 'evening', usual: { ramser: 50 } }),
  /** Each round lays out the first three, or with five players four. */
  sausages: list<Sausage>({ group: 'evening', usual: { ramser: SAUSAGES } }),
  blindMustPlay: onOff({ group: 'play', usual: { ramser: false } }),
  dealerMayTakeBoth: onOff({ group: 'play', usual: { ramser: true } }),
  overtrumpOnTrumpLead: onOff({ group: 'play', usual: { ramser: false } }),
  leadTrumpAce: onOff({ group: 'play', usual: { ramser: false } }),
  keepSurplus: onOff({ group: 'evening', usual: { ramser: false } }),
};

export type RamserRules = RulesOf<typeof RAMSER_HOUSE_RULES>;

export const RAMSER_RULES: RamserRules = usualRules(RAMSER_HOUSE_RULES, 'ramser');

/** Every option but `sausages`, which is a list. */
export const RAMSER_OPTIONS = optionsOf(RAMSER_HOUSE_RULES);

export const sausagesPerRound = (players: number): number => players - 1;

export type SausageRefusal =
  | { readonly code: 'tooFewSausages'; readonly needed: number; readonly given: number }
  /** `position` counts from 1. */
  | { readonly code: 'badSausage'; readonly position: number };

export type RamserRulesRefusal = NoSuchOption | OptionRefusal | SausageRefusal;

export function checkSausages(sausages: readonly Sausage[], players: number): SausageRefusal | null {
  const bad = Array.isArray(sausages) ? sausages.findIndex((each) => !isName(each?.name) || !isMoney(each.price)) : 0;
  if (bad >= 0) return { code: 'badSausage', position: bad + 1 };
  const needed = sausagesPerRound(players);
  return sausages.length < needed ? { code: 'tooFewSausages', needed, given: sausages.length } : null;
}

export const checkRamserRules = (rules: RamserRules, players = FEWEST_PLAYERS): RamserRulesRefusal | null =>
  checkOptionNames(RAMSER_RULES, rules) ??
  checkOptions(RAMSER_OPTIONS, rules) ??
  checkSausages(rules.sausages, players);

export const RAMSER_RULEBOOK: Rulebook<RamserRules, RamserRulesRefusal> = {
  declared: RAMSER_HOUSE_RULES,
  usual: RAMSER_RULES,
  check: checkRamserRules,
};
