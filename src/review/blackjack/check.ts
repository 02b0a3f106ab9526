/** All that a player can be asked about one hand, away from any table. */

import { countOf, countPoints, fullShoe, minus, POINTS } from '../../analysis/counts.ts';
import { addedWorth, startOf } from '../../analysis/exact/column.ts';
import { adviseHand, type HandRefusal } from '../../analysis/hand-advice.ts';
import { blackjackChance, HandOdds, insuranceValue, mightRunOut, type Position } from '../../analysis/position.ts';
import { bestMove, type Chances, type Decision, type Values } from '../../analysis/values.ts';
import { ACE, mayDouble, mayDrawAfterSplit, maySplit } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { houseMoneyLine } from '../../blackjack/side-bets.ts';
import type { Rank } from '../../core/cards.ts';
import type { Named } from '../../record/notation/cards.ts';
import { pointsIn, totalIn, type WrittenHand } from '../../record/notation/hands.ts';
import { adviseTotal } from './total.ts';

export interface HandCheck {
  readonly rules: BlackjackRules;
  readonly hand: WrittenHand;
  readonly upcard: Named;
  /** The other cards that are out of the shoe. */
  readonly gone: readonly Named[];
  /** The hand's first card is one of a pair that was split. */
  readonly split: boolean;
  /** The player only bets behind the box's owner. */
  readonly behind: boolean;
}

/** Values are for each unit staked, and House Money's for each unit added. What does not arise is left out. */
export interface HandAnswers {
  readonly play: Decision<HandMove>;
  readonly exact: boolean;
  readonly insurance?: Decision<'insure' | 'decline'>;
  readonly houseMoney?: Decision<'add' | 'cash'>;
  readonly followDouble?: Decision<'follow' | 'decline'>;
  readonly followSplit?: Decision<'follow' | 'decline'>;
}

const UNLIMITED = Number.POSITIVE_INFINITY;

const decision = <Move extends string>(values: Values<Move>, chances: Chances): Decision<Move> => ({
  move: bestMove(values),
  values,
  chances,
});

function movesAfterSplit(rules: BlackjackRules, cards: readonly Named[]): HandMove[] {
  const [first = 0, second, third] = cards.map(pointsIn);
  const total = totalIn(cards);
  const draws = total.points < 21 && mayDrawAfterSplit(rules, first);
  const allowed = {
    stand: true,
    hit: draws,
    double: draws && third === undefined && mayDouble(rules, total, true),
    split: first === second && third === undefined && maySplit(rules, first, 2),
  };
  return (['stand', 'hit', 'double', 'split'] as const).filter((move) => allowed[move]);
}

export function checkHand({ rules, hand, upcard: shown, gone, split, behind }: HandCheck): HandAnswers | HandRefusal {
  const upcard = pointsIn(shown);
  const cards = 'cards' in hand ? hand.cards.map(pointsIn) : [];
  // The other card of a split pair lies on the table too.
  const out = [...gone.map(pointsIn), ...(split ? cards.slice(0, 1) : [])];
  const [full, needed] = [fullShoe(rules.decks), countPoints([...out, ...cards, upcard])];
  const points = POINTS.find((each) => countOf(needed, each) > countOf(full, each));
  if (points) return { code: 'notInShoe', points, count: countOf(needed, points), most: countOf(full, points) };
  const [shoe, unseen] = [minus(full, countPoints(out)), minus(full, needed)];

  const advice =
    'total' in hand
      ? adviseTotal(rules, hand.total, upcard, out.length > 0 ? shoe : undefined)
      : adviseHand(rules, { hand: cards, upcard, shoe });
  if ('code' in advice) return advice;
  const firstTwo = !split && cards.length <= 2;
  const dealerBlackjack = blackjackChance(unseen, upcard);
  const insured = { decline: 0, insure: insuranceValue(dealerBlackjack) / 2 };
  const insurance = firstTwo &&
    upcard === ACE && { insurance: decision(insured, { ...advice.chances, dealerBlackjack }) };
  if ('total' in hand) return { play: advice, exact: advice.exact, ...insurance };

  const position: Position = { rules, unseen, cards, upcard, hands: split ? 2 : 1, place: 0, stakes: UNLIMITED };
  const odds = new HandOdds(position);
  const play = split ? decision(odds.values(movesAfterSplit(rules, hand.cards)), advice.chances) : advice;
  const [first, second] = hand.cards.map((card) => card[0] as Rank);
  const wins =
    firstTwo && !behind && rules.houseMoney && first && second && houseMoneyLine(rules, `${first}s`, `${second}h`);
  const afterSplit = (): HandOdds => new HandOdds({ ...position, hands: position.hands + 1 });
  return {
    play,
    exact: advice.exact && !(split && mightRunOut(position, true)),
    ...insurance,
    ...(wins && {
      houseMoney: decision(
        { cash: 0, add: addedWorth(rules, startOf(cards[0] ?? 0, cards[1] ?? 0), odds.outright(UNLIMITED)) },
        play.chances,
      ),
    }),
    ...(behind && 'double' in play.values && { followDouble: decision(odds.followDouble(), play.chances) }),
    ...(behind && 'split' in play.values && { followSplit: decision(afterSplit().followSplit(), play.chances) }),
  };
}
