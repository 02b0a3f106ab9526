/** Which cards a player may play. */
import type { Card, Suit } from '../core/cards.ts';
import { beats, bestCard, isTrump, suitInPlay } from './cards.ts';
import type { RamserRules } from './rules.ts';

export type Duty = 'leadTrumpAce' | 'leadTrump' | 'followSuit' | 'followTrump' | 'trump' | 'overtrump';

export interface Turn {
  readonly hand: readonly Card[];
  /** The cards of the trick so far. */
  readonly trick: readonly Card[];
  /** How many tricks are finished. */
  readonly tricksPlayed: number;
  readonly trump: Suit;
}

type Demand = readonly [Duty, (card: Card) => boolean];

/** From the widest to the narrowest. */
function demands(rules: RamserRules, { hand, trick, tricksPlayed, trump }: Turn): Demand[] {
  const trumps = (card: Card): boolean => isTrump(card, trump);
  const [lead] = trick;
  if (lead === undefined) {
    if (tricksPlayed === 0 && rules.leadTrumpAce) return [['leadTrumpAce', (card) => card === `A${trump}`]];
    return tricksPlayed === 1 ? [['leadTrump', trumps]] : [];
  }
  const best = bestCard(trick, trump);
  const overtrump: Demand = ['overtrump', (card) => trumps(card) && beats(card, best, trump)];
  if (trumps(lead))
    return rules.overtrumpOnTrumpLead ? [['followTrump', trumps], overtrump] : [['followTrump', trumps]];
  const follows = (card: Card): boolean => suitInPlay(card, trump) === suitInPlay(lead, trump);
  return hand.some(follows) ? [['followSuit', follows]] : [['trump', trumps], overtrump];
}

/** A duty binds only a hand that can meet it. */
const binding = (rules: RamserRules, turn: Turn): Demand[] =>
  demands(rules, turn).filter(([, meets]) => turn.hand.some(meets));

/** The duty that playing `card` would break, if any. */
export const dutyBroken = (rules: RamserRules, turn: Turn, card: Card): Duty | null =>
  binding(rules, turn).find(([, meets]) => !meets(card))?.[0] ?? null;

export function playableCards(rules: RamserRules, turn: Turn): Card[] {
  const duties = binding(rules, turn);
  return turn.hand.filter((card) => duties.every(([, meets]) => meets(card)));
}
