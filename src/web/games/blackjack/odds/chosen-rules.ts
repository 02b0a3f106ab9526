/** The rules that the odds, the strategy card and practice are about. */
import { type BlackjackRules, checkBlackjackRules, PRESETS, type Preset } from '../../../../blackjack/rules.ts';
import { isObject, stored } from '../../../platform/storage.ts';

export interface ChosenRules {
  readonly game: Preset;
  readonly rules: BlackjackRules;
}

/** The others change nothing off the top of a full shoe. */
export const DECIDING: readonly (keyof BlackjackRules)[] = [
  'blackjackPays',
  'decks',
  'holeCard',
  'dealerBlackjackTakes',
  'dealerHitsSoft17',
  'surrender',
  'doubleOn',
  'doubleAfterSplit',
  'maxHands',
  'resplitAces',
  'hitSplitAces',
  'perfectPairs',
  'houseMoney',
  'aceTwoStraight',
  'addedMoneyWinsBlackjack',
];

export const presetOf = (game: Preset): ChosenRules => ({ game, rules: PRESETS[game] });

export const isChanged = ({ game, rules }: ChosenRules): boolean =>
  DECIDING.some((option) => rules[option] !== PRESETS[game][option]);

function read(found: unknown): ChosenRules {
  const game = isObject(found) && found.game === 'classic' ? 'classic' : 'ragaz';
  const rules = { ...PRESETS[game], ...(isObject(found) && isObject(found.rules) && found.rules) };
  return checkBlackjackRules(rules) ? presetOf(game) : { game, rules };
}

export const chosenRules = stored('odds-rules', 1, read);

/** The house rules of the games that are not chosen now. */
const setAside = stored('odds-rules-aside', 1, (found) => (Array.isArray(found) ? found.map(read) : []));

/** Each game keeps its own house rules. */
export function chooseGame(game: Preset): void {
  const before = chosenRules.get();
  const all = [before, ...setAside.get().filter((other) => other.game !== before.game)];
  setAside.set(all);
  chosenRules.set(all.find((each) => each.game === game) ?? presetOf(game));
}
