/** What a dealer can have to do, what a trainee does instead, and whether the two agree. */
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import type { BlackjackInput } from '../../../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../../../blackjack/refusals.ts';
import type { Felt, HandPlace, Place } from '../../../../blackjack/state.ts';
import type { Player } from '../../../../core/game.ts';
import type { Rappen } from '../../../../core/money.ts';
import type { Payment } from '../../../games/blackjack/paying/payment.ts';
import { samePlace } from '../../../games/blackjack/table/reading.ts';

export const SKILLS = [
  'cards',
  'totals',
  'house',
  'insurance',
  'payouts',
  'blackjack',
  'sideBets',
  'requests',
] as const;
export type Skill = (typeof SKILLS)[number];

export const PHRASES = ['noMoreBets', 'insurance', 'peek', 'stand'] as const;
export type Phrase = (typeof PHRASES)[number];

export type CardReason = 'opening' | 'hit' | 'double' | 'split' | 'draws' | 'oneCard' | 'holeCard' | 'faceDown';

export type Task =
  /** Draws a card to that place, or turns up the one that lies there face down. */
  | { readonly kind: 'card'; readonly to: Place; readonly reason: CardReason }
  | { readonly kind: 'say'; readonly phrase: Phrase }
  | { readonly kind: 'total'; readonly of: Place; readonly right: number; readonly options: readonly number[] }
  /** Names what an insurance costs, or what a stake comes to with the House Money that is added. */
  | {
      readonly kind: 'sum';
      readonly about: 'insurance' | 'added';
      readonly player: Player;
      readonly at: HandPlace;
      readonly stake: Rappen;
      readonly right: Rappen;
      readonly options: readonly Rappen[];
    }
  | { readonly kind: 'settle'; readonly player: Player; readonly at: HandPlace; readonly payment: Payment }
  /** A guest asks for something. `refusal` is the engine's, and `null` where it is allowed. */
  | {
      readonly kind: 'request';
      readonly input: BlackjackInput & { readonly player: Player };
      readonly box: number;
      readonly refusal: BlackjackRefusal | null;
    };

export type Action =
  | { readonly kind: 'card'; readonly to: Place }
  | { readonly kind: 'say'; readonly phrase: Phrase }
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'settle'; readonly net: Rappen }
  | { readonly kind: 'request'; readonly allow: boolean };

/** What a guest says. */
export interface Call {
  readonly player: Player;
  readonly box: number;
  readonly says: 'hit' | 'stand' | 'double' | 'split' | 'surrender' | 'add' | 'cash' | 'insure' | 'follow' | 'decline';
  readonly amount: Rappen;
}

/** The table as it stands, and what is to be done on it. Without a task, a guest's call is all that happens. */
export interface Step {
  readonly felt: Felt;
  /** The card that has just fallen or been split off. */
  readonly moved: BlackjackSeen | null;
  readonly task: Task | null;
  readonly call: Call | null;
}

export function isRight(task: Task, action: Action): boolean {
  switch (action.kind) {
    case 'card':
      return task.kind === 'card' && samePlace(task.to, action.to);
    case 'say':
      return task.kind === 'say' && task.phrase === action.phrase;
    case 'number':
      return 'right' in task && task.right === action.value;
    case 'settle':
      return task.kind === 'settle' && task.payment.net === action.net;
    case 'request':
      return task.kind === 'request' && action.allow === (task.refusal === null);
  }
}

export function skillOf(task: Task): Skill {
  switch (task.kind) {
    case 'card':
      return task.reason === 'draws' || task.reason === 'oneCard' ? 'house' : 'cards';
    case 'say':
      return ({ noMoreBets: 'cards', insurance: 'insurance', peek: 'insurance', stand: 'house' } as const)[task.phrase];
    case 'total':
      return 'totals';
    case 'sum':
      return task.about === 'insurance' ? 'insurance' : 'sideBets';
    case 'settle': {
      const { bet, reason } = task.payment;
      if (bet === 'stake') return reason === 'blackjack' ? 'blackjack' : 'payouts';
      return bet === 'insurance' ? 'insurance' : 'sideBets';
    }
    case 'request':
      return 'requests';
  }
}

/** The hand or box that a task is about, where telling it gives nothing away. */
export function focusOf(task: Task | null): Place | null {
  if (task?.kind === 'total') return task.of;
  return task && 'at' in task ? task.at : null;
}
