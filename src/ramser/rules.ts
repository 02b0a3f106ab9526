import { FRANC, isMoney, type Rappen } from '../core/money.ts';
import { isName } from '../core/names.ts';
import {
  checkOptionNames,
  checkOptions,
  type NoSuchOption,
  type OptionKind,
  type OptionRefusal,
} from '../core/options.ts';

export interface Sausage {
  readonly name: string;
  readonly price: Rappen;
}

export interface RamserRules {
  /** Strokes for a sausage. */
  readonly target: number;
  /** The Füfzgi. */
  readonly fine: Rappen;
  /** Each round lays out the first three, or with five players four. */
  readonly sausages: readonly Sausage[];
  readonly blindMustPlay: boolean;
  readonly dealerMayTakeBoth: boolean;
  readonly overtrumpOnTrumpLead: boolean;
  readonly leadTrumpAce: boolean;
  readonly keepSurplus: boolean;
}

export const TRICKS = 5;
export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 5;

export const RAMSER_RULES: RamserRules = {
  target: 17,
  fine: 50,
  sausages: [
    { name: 'Cervelat', price: 450 },
    { name: 'Bratwurst', price: 600 },
    { name: 'Landjäger', price: 350 },
    { name: 'Saucisson', price: 900 },
  ],
  blindMustPlay: false,
  dealerMayTakeBoth: true,
  overtrumpOnTrumpLead: false,
  leadTrumpAce: false,
  keepSurplus: false,
};

const SWITCH = { kind: 'switch' } as const;

/** Every option but `sausages`, which is a list. */
export const RAMSER_OPTIONS: Readonly<Record<Exclude<keyof RamserRules, 'sausages'>, OptionKind>> = {
  target: { kind: 'whole', min: 6, max: 99 },
  fine: { kind: 'money', min: 0, max: 1000 * FRANC, step: 1 },
  blindMustPlay: SWITCH,
  dealerMayTakeBoth: SWITCH,
  overtrumpOnTrumpLead: SWITCH,
  leadTrumpAce: SWITCH,
  keepSurplus: SWITCH,
};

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
