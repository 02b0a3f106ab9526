/** What the lab keeps on the device beside the chosen counting: the player's money and time, and the last run. */
import { USUAL_RISK } from '../../../analysis/counting/best-spread.ts';
import { tagsOf } from '../../../analysis/counting/tags.ts';
import type { CountResult } from '../../../analysis/simulator/tally.ts';
import { type BlackjackRules, BOXES, checkBlackjackRules, PRESETS, STAKE_STEP } from '../../../blackjack/rules.ts';
import { FRANC, isMoney, type Rappen } from '../../../core/money.ts';
import { type ChosenCounting, indicesOf } from '../../games/blackjack/counting/chosen-counting.ts';
import { isObject, stored } from '../../platform/storage.ts';

export const INDEX_SETS = ['none', 'best', 'all', 'own'] as const;
export type IndexSet = (typeof INDEX_SETS)[number];

export const RISKS = [0.01, 0.05, 0.135, 0.25];
export const RUN_LENGTHS = [20e6, 100e6, 1e9, 10e9];
export const PACE = { min: 20, max: 300, stride: 10 };

export interface Run {
  /** What `playKey` gave for it. */
  readonly play: string;
  readonly deals: number;
  readonly byCount: readonly CountResult[];
}

export interface Entries {
  /** The house rules of the game that is not chosen, which come back with it. */
  readonly rulesAside: BlackjackRules | null;
  readonly indexSet: IndexSet;
  /** The player's own indices as typed. They are kept while a derived set is tried. */
  readonly ownIndices: string;
  readonly boxes: number;
  /** The stake that the spread multiplies. */
  readonly stake: Rappen;
  readonly bankroll: Rappen;
  readonly risk: number;
  readonly dealsAnHour: number;
  readonly runLength: number;
  readonly run: Run | null;
}

const isCountResult = (value: unknown): value is CountResult =>
  isObject(value) && ['count', 'share', 'ev', 'sd'].every((field) => Number.isFinite(value[field]));

function readRun(found: unknown): Run | null {
  if (!isObject(found)) return null;
  const { play, deals, byCount } = found;
  const hasResults = Array.isArray(byCount) && byCount.length > 0 && byCount.every(isCountResult);
  return typeof play === 'string' && typeof deals === 'number' && hasResults ? { play, deals, byCount } : null;
}

function readRules(found: unknown): BlackjackRules | null {
  const rules = isObject(found) ? { ...PRESETS.classic, ...found } : null;
  return rules && !checkBlackjackRules(rules) ? rules : null;
}

export const keptEntries = stored('lab', 1, (value): Entries => {
  const found = isObject(value) ? value : {};
  const oneOf = <T>(value: unknown, allowed: readonly T[], usual: T): T =>
    allowed.find((each) => each === value) ?? usual;
  const whole = (value: unknown, min: number, max: number, usual: number): number =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max ? value : usual;
  const money = (value: unknown, usual: Rappen): Rappen =>
    typeof value === 'number' && isMoney(value) ? value : usual;
  return {
    rulesAside: readRules(found.rulesAside),
    indexSet: oneOf(found.indexSet, INDEX_SETS, 'best'),
    ownIndices: typeof found.ownIndices === 'string' ? found.ownIndices : '',
    boxes: whole(found.boxes, 1, BOXES, 1),
    stake: money(found.stake, 10 * FRANC),
    bankroll: money(found.bankroll, 10_000 * FRANC),
    risk: oneOf(found.risk, RISKS, USUAL_RISK),
    dealsAnHour: whole(found.dealsAnHour, PACE.min, PACE.max, 100),
    runLength: oneOf(found.runLength, RUN_LENGTHS, 100e6),
    run: readRun(found.run),
  };
});

export const changeEntries = (changes: Partial<Entries>): void => keptEntries.set({ ...keptEntries.get(), ...changes });

export type Choices = ChosenCounting & Entries;

/** The stake follows the table's limits when those change. */
export function choicesOf(counting: ChosenCounting, entries: Entries): Choices {
  const { minBet, maxBet } = counting.rules;
  const stake = Math.max(minBet, Math.min(maxBet, Math.round(entries.stake / STAKE_STEP) * STAKE_STEP));
  return { ...counting, ...entries, stake };
}

/** All that the results by count depend on. Money and pace only weigh them, and need no new run. */
export function playKey(choices: Choices): string {
  const { minBet, maxBet, ...rules } = choices.rules;
  return JSON.stringify([rules, tagsOf(choices.count), indicesOf(choices), choices.insureFrom, choices.boxes]);
}
