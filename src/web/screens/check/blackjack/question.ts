/** A question about a blackjack hand, and the address that holds it: `#/check/ragaz/A,7-vs-9/stake=20&split`. */

import type { Rank } from '../../../../core/cards.ts';
import { FRANC, type Rappen } from '../../../../core/money.ts';
import type { RecordRefusal } from '../../../../record/errors.ts';
import { type Named, parseHandCards } from '../../../../record/notation/cards.ts';
import { parseHandQuestion, parseUpcard, type WrittenHand } from '../../../../record/notation/hands.ts';
import { parseAmount } from '../../../../record/notation/values.ts';
import { makeAmount } from '../../../../record/notation/verbs.ts';
import { VOCABULARY } from '../../../../text/vocabulary.ts';
import type { ChosenRules } from '../../../games/blackjack/odds/chosen-rules.ts';
import { detailsIn, detailsText, ruleDetails, setupIn } from '../address.ts';

export interface Question {
  readonly setup: ChosenRules;
  readonly hand: WrittenHand;
  readonly upcard: Named | null;
  readonly gone: readonly Named[];
  readonly split: boolean;
  readonly behind: boolean;
  readonly stake: Rappen;
}

const USUAL_STAKE = 10 * FRANC;
export const NO_HAND = { hand: { cards: [] }, upcard: null } as const;

export const cardsIn = (hand: WrittenHand): readonly Named[] => ('cards' in hand ? hand.cards : []);

export const hasHand = ({ hand }: Question): boolean => 'total' in hand || hand.cards.length >= 2;

/** Two taps for the hand, one for the dealer, and then one for each card that is drawn. */
export function withCard(question: Question, rank: Rank): Question {
  if (hasHand(question) && question.upcard === null) return { ...question, upcard: rank };
  return { ...question, hand: { cards: [...cardsIn(question.hand), rank] } };
}

export function withoutLast(question: Question): Question {
  const cards = cardsIn(question.hand);
  if (cards.length <= 2 && question.upcard !== null) return { ...question, upcard: null };
  return { ...question, hand: { cards: cards.slice(0, -1) } };
}

/** A lone card ends in a comma, so that it is not read as a total. */
function handText(hand: WrittenHand): string {
  if ('total' in hand) return `${hand.total.soft ? 'soft' : 'hard'}${hand.total.points}`;
  return hand.cards.join(',') + (hand.cards.length === 1 ? ',' : '');
}

export function addressOf({ setup, hand, upcard, gone, split, behind, stake }: Question): string {
  const details = detailsText({
    stake: stake !== USUAL_STAKE && makeAmount(stake),
    split,
    behind,
    gone: gone.join(','),
    ...ruleDetails(setup),
  });
  const cards = handText(hand) + (upcard ? `-vs-${upcard}` : '');
  return `/check/${setup.game}/${cards || (details && '-')}${details && `/${details}`}`;
}

function handIn(text: string): Pick<Question, 'hand' | 'upcard'> | RecordRefusal {
  const [held = '', shown] = text.split('-vs-');
  if (!/^-?$|^\w+,$/.test(held)) return parseHandQuestion(text.replace('-vs-', ' vs '), VOCABULARY);
  const [cards, upcard] = [parseHandCards(held, VOCABULARY), shown ? parseUpcard(shown, VOCABULARY) : null];
  if ('code' in cards) return cards;
  return upcard === null || typeof upcard === 'string' ? { hand: { cards }, upcard } : upcard;
}

/** An address without a game is about the rules that this device has chosen. `damaged` says that a part was unreadable. */
export function questionAt(path: readonly string[], chosen: ChosenRules): Question & { damaged: boolean } {
  const [game] = path;
  const named = game === 'ragaz' || game === 'classic';
  const [text = '', rest = ''] = named ? path.slice(1) : path;
  const details = detailsIn(rest);
  const setup = named ? setupIn(game, details) : chosen;
  const read = handIn(text);
  const gone = parseHandCards(details.get('gone') ?? '', VOCABULARY);
  const stake = parseAmount(details.get('stake') ?? makeAmount(USUAL_STAKE));
  const damaged = !setup || setup.game === 'ramser' || 'code' in read || 'code' in gone || !stake;
  const flags = { split: details.has('split'), behind: details.has('behind'), damaged };
  if (damaged) return { setup: chosen, ...NO_HAND, gone: [], stake: USUAL_STAKE, ...flags };
  return { setup, ...read, gone, stake, ...flags };
}
