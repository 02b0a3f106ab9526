/** `spieltisch/ramser` */
import * as z from 'zod/mini';
import type { Card } from '../core/cards.ts';
import type { Game } from '../core/game.ts';
import { shown } from '../core/slips.ts';
import { packFor as pack } from '../ramser/cards.ts';
import { ramser as engine, type RamserTypes } from '../ramser/game.ts';
import type { RamserInput } from '../ramser/moves.ts';
import type { RamserRefusal } from '../ramser/refusals.ts';
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  type RamserRules,
  type RamserRulesRefusal,
  RAMSER_RULES as usualRules,
} from '../ramser/rules.ts';
import { isAboutRules, ramserRefusalText as refusalText, rulesRefusalText } from '../text/index.ts';
import type { Language, NameOf } from '../text/language.ts';
import { checkedLanguage, checkingInputs, frozen, type Shapes } from './guards.ts';

export { BAELLI, beats, isTrump } from '../ramser/cards.ts';
export { type Distribution, type DistributionRefusal, dealPack, type HeldCards } from '../ramser/dealing.ts';
export type { Duty } from '../ramser/duties.ts';
export { playersInTurn } from '../ramser/evening.ts';
export type { EveningEvent, RamserEvent, RamserSeen } from '../ramser/events.ts';
export type { Custom, EveningInput, RamserMove, RamserNext, Topic, TricksTaken } from '../ramser/moves.ts';
export { checkRamserRules, type Sausage, type SausageRefusal } from '../ramser/rules.ts';
export { type Payment, type Reckoning, type Settlement, type Share, settle } from '../ramser/settlement.ts';
export type { Account, Evening, Mat, Play, RamserState, RamserView, Seat, Stretch, Trick } from '../ramser/state.ts';
export type { RamserInput, RamserRefusal, RamserRules, RamserRulesRefusal, RamserTypes };

const player = z.string();

const INPUTS: Shapes<RamserInput> = {
  round: { players: z.array(z.unknown()), dealer: z.optional(z.string()), sausages: z.optional(z.array(z.unknown())) },
  deal: { hands: z.array(z.unknown()), blind: z.array(z.unknown()), stock: z.array(z.unknown()) },
  tricks: { tricks: z.array(z.unknown()) },
  blind: { player },
  keep: { player },
  exchange: { player, cards: z.array(z.unknown()) },
  in: { player },
  out: { player },
  play: { player, card: z.string() },
  pick: { player, sausage: z.string(), price: z.optional(z.number()) },
  replace: { player, by: player },
  exempt: { players: z.array(z.unknown()) },
  cut: { player },
  ask: { player },
  owe: { player, amount: z.number() },
  buyer: { player: z.nullable(z.string()) },
  dawn: {},
};

export const ramser: Game<RamserTypes> = checkingInputs(engine, INPUTS);

export const RAMSER_RULES: RamserRules = frozen(usualRules);

/** A new pack, for four players or for five. */
export function packFor(players: number): Card[] {
  if (players === FEWEST_PLAYERS || players === MOST_PLAYERS) return [...pack(players)];
  throw new RangeError(`Ramser is for ${FEWEST_PLAYERS} or ${MOST_PLAYERS}, not ${shown(players)}`);
}

export function ramserRefusalText(
  refusal: RamserRefusal | RamserRulesRefusal,
  language: Language = 'en',
  nameOf?: NameOf,
): string {
  const wanted = checkedLanguage(language);
  return isAboutRules(refusal) ? rulesRefusalText(refusal, wanted) : refusalText(refusal, wanted, nameOf);
}
