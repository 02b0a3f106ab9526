import { pointsName } from '../../../../analysis/chart.ts';
import type { StartingHand } from '../../../../analysis/starts.ts';
import { ACE, TEN } from '../../../../blackjack/hand.ts';
import { type Card, type Rank, SUITS } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { pick, type Random, shuffled } from '../../../../core/random.ts';

export interface SampleCards {
  readonly hand: readonly [Card, Card];
  readonly upcard: Card;
}

const TENS: readonly Rank[] = ['T', 'J', 'Q', 'K'];

/** Real cards for a hand that is given in points. With `winning`, they are a pair or neighbours, as House Money needs. */
export function sampleCards(random: Random, { cards, upcard }: StartingHand, winning: boolean): SampleCards {
  const suits = shuffled(random, SUITS);
  const card = (points: number, place: number, ten = pick(random, TENS)): Card =>
    `${points === TEN ? ten : (pointsName(points) as Rank)}${known(suits[place], 'suit')}`;
  const ten = winning ? (cards[0] === ACE ? 'K' : 'T') : undefined;
  return { hand: [card(cards[0], 0, ten), card(cards[1], 1, ten)], upcard: card(upcard, 2) };
}
