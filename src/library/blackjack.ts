/** `spieltisch/blackjack` */
import * as z from 'zod/mini';
import { type BlackjackTypes, blackjack as engine } from '../blackjack/game.ts';
import { type Total, totalOf as total } from '../blackjack/hand.ts';
import type { BlackjackInput } from '../blackjack/moves.ts';
import type { BlackjackRefusal } from '../blackjack/refusals.ts';
import {
  type BlackjackRules,
  type BlackjackRulesRefusal,
  type Preset,
  PRESETS as presets,
} from '../blackjack/rules.ts';
import { type Card, isCard } from '../core/cards.ts';
import type { Game } from '../core/game.ts';
import { shown } from '../core/slips.ts';
import { isAboutRules, blackjackRefusalText as refusalText, rulesRefusalText } from '../text/index.ts';
import type { Language, NameOf } from '../text/language.ts';
import { checkedLanguage, checkingInputs, frozen, type Shapes } from './guards.ts';

export type { BlackjackEvent, BlackjackSeen } from '../blackjack/events.ts';
export type {
  AmountRange,
  BlackjackMove,
  BlackjackNext,
  BlackjackOffer,
  HandMove,
  Question,
} from '../blackjack/moves.ts';
export { checkBlackjackRules } from '../blackjack/rules.ts';
export { cardsToShuffle } from '../blackjack/shoe.ts';
export type { HouseMoneyLine, PerfectPairsLine } from '../blackjack/side-bets.ts';
export type {
  Bet,
  BlackjackState,
  BlackjackView,
  Box,
  Felt,
  Hand,
  HandPlace,
  Layout,
  Outcome,
  Phase,
  Place,
  Purse,
  Shoe,
  SideBetResult,
  Stake,
  Wager,
} from '../blackjack/state.ts';
export type { BlackjackInput, BlackjackRefusal, BlackjackRules, BlackjackRulesRefusal, BlackjackTypes, Preset, Total };

const player = z.string();
const optionalAmount = z.optional(z.number());

const INPUTS: Shapes<BlackjackInput> = {
  join: { player, seat: z.nullable(z.number()), balance: z.nullable(z.number()) },
  leave: { player },
  refill: { player, amount: z.number() },
  bet: { player, box: z.number(), stake: z.number(), perfectPairs: optionalAmount, houseMoney: optionalAmount },
  withdraw: { player, box: z.number() },
  deal: {},
  shuffle: {},
  resumeShoe: { discards: z.array(z.unknown()) },
  card: { card: z.string() },
  add: { player, amount: optionalAmount },
  cash: { player },
  insure: { player, amount: optionalAmount },
  decline: { player },
  follow: { player },
  hit: { player },
  stand: { player },
  double: { player },
  split: { player },
  surrender: { player },
};

/** Both blackjack games: `PRESETS` holds their rules. */
export const blackjack: Game<BlackjackTypes> = checkingInputs(engine, INPUTS);

export const PRESETS: Readonly<Record<Preset, BlackjackRules>> = frozen(presets);

/** The total of the cards that lie face up; `null` is a card face down. */
export function totalOf(cards: readonly (Card | null)[]): Total {
  const stray = cards.findIndex((card) => card !== null && !isCard(card));
  if (stray >= 0) throw new RangeError(`A card is written like "Th", not ${shown(cards[stray])}`);
  return total(cards);
}

export function blackjackRefusalText(
  refusal: BlackjackRefusal | BlackjackRulesRefusal,
  language: Language = 'en',
  nameOf?: NameOf,
): string {
  const wanted = checkedLanguage(language);
  return isAboutRules(refusal) ? rulesRefusalText(refusal, wanted) : refusalText(refusal, wanted, nameOf);
}
