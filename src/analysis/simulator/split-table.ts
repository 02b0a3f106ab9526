/**
 * One state machine for all the hands of a split would be too large, so it gets two small ones: for one hand, and for
 * the dealer. They stop at a number below `HAND_OVER`: the final points, with `DOUBLED` added where that applies.
 */
import { mayDrawAfterSplit, TEN } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import {
  DOUBLE,
  EMPTY_HAND,
  type HandTables,
  HIT,
  moveFor,
  POINTS,
  pairRow,
  pointsOfTotal,
  SPLIT,
  STAND,
  TOTAL_CODES,
  type TotalCode,
  totalOfTwo,
  withCard,
} from './hand-tables.ts';
import { HAND_OVER, type NextCard, type State } from './rows.ts';

export const DOUBLED = 32;

export interface SplitStarts {
  /** At `splitHandAt`. A hand that is split again stops at `HAND_OVER`. */
  readonly hand: Uint16Array;
  /** By the dealer's total. */
  readonly dealer: Uint16Array;
}

export const splitHandAt = (pair: number, upcard: number, mayResplit: boolean): number =>
  (pair << 5) | (upcard << 1) | (mayResplit ? 1 : 0);

export function splitStarts(rules: BlackjackRules, hands: HandTables, nextCard: NextCard): SplitStarts {
  function playerMoves(move: number, hand: TotalCode, upcard: number): State {
    if (move === SPLIT) return HAND_OVER;
    if (move === STAND) return pointsOfTotal(hand);
    return nextCard(`split hand ${move} ${hand} ${upcard}`, (card) => {
      const drawn = withCard(hand, card);
      if (move === DOUBLE) return pointsOfTotal(drawn) + DOUBLED;
      return playerMoves(moveFor(hands, drawn, upcard, HIT), drawn, upcard);
    });
  }

  const secondCard = (pair: number, upcard: number, mayResplit: boolean): State =>
    nextCard(`split ${pair} ${upcard} ${mayResplit}`, (card) => {
      const hand = totalOfTwo(pair, card);
      const drawing = mayDrawAfterSplit(rules, pair) ? HIT | (hands.doublesAfterSplit[hand] as number) : 0;
      const allowed = drawing | (card === pair && mayResplit ? SPLIT : 0);
      return playerMoves(moveFor(hands, card === pair ? pairRow(pair) : hand, upcard, allowed), hand, upcard);
    });

  function dealerPlays(total: TotalCode): State {
    if (!hands.dealerDraws[total]) return pointsOfTotal(total);
    return nextCard(`split dealer ${total}`, (card) => dealerPlays(withCard(total, card)));
  }

  const hand = new Uint16Array(splitHandAt(TEN + 1, 0, false));
  for (const pair of POINTS) {
    for (const upcard of POINTS) {
      for (const mayResplit of [false, true]) {
        hand[splitHandAt(pair, upcard, mayResplit)] = secondCard(pair, upcard, mayResplit);
      }
    }
  }
  const dealer = new Uint16Array(TOTAL_CODES);
  for (const upcard of POINTS) {
    for (const total of [withCard(EMPTY_HAND, upcard), ...POINTS.map((hole) => totalOfTwo(upcard, hole))]) {
      dealer[total] = dealerPlays(total);
    }
  }
  return { hand, dealer };
}
