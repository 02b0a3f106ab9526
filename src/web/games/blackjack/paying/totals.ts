/** A total in words: how it adds up, and what the house does on it. */
import { ACE, dealerDraws, pointsOf, totalOf } from '../../../../blackjack/hand.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import type { Card } from '../../../../core/cards.ts';
import type { Language } from '../../../../text/language.ts';
import { textIn } from '../../../text/store.ts';

type Cards = readonly (Card | null)[];

/** `11 + 6 = 17`, with a word on how the ace counts. */
export function sumText(cards: Cards, language: Language): string {
  const { points, soft } = totalOf(cards);
  const values = cards.flatMap((card) => (card ? pointsOf(card) : []));
  const ace = values.indexOf(ACE);
  const sum = `${values.map((value, place) => (soft && place === ace ? 11 : value)).join(' + ')} = ${points}.`;
  return ace < 0 ? sum : `${sum} ${textIn(language, 'paying').ace}`;
}

export function houseText(rules: BlackjackRules, cards: Cards, language: Language): string {
  const t = textIn(language, 'paying').house;
  const total = totalOf(cards);
  if (total.points > 21) return t.bust(total.points);
  const draws = dealerDraws(rules, total);
  if (total.soft && total.points === 17) return draws ? t.drawsSoft17 : t.standsSoft17;
  return draws ? t.draws(total.points) : t.stands(total.points);
}
