/** A whole deal on one box as a state machine. */
import { ACE, blackjackWin, maySplit, showdown, TEN } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import {
  DOUBLE,
  EMPTY_HAND,
  type HandTables,
  HIT,
  moveFor,
  pairRow,
  pointsOfTotal,
  SPLIT,
  STAND,
  SURRENDER,
  type TotalCode,
  totalOfTwo,
  WHOLE_STAKE,
  withCard,
} from './hand-tables.ts';
import { HAND_OVER, ONE_DEAL, ROW, rowCollector, type State } from './rows.ts';
import { type SplitStarts, splitStarts } from './split-table.ts';

export interface DealTable {
  readonly table: Uint16Array;
  /** The most cards that any of the table's machines can take in one go. */
  readonly longestDeal: number;
  readonly split: SplitStarts;
}

export function dealTable(rules: BlackjackRules, hands: HandTables): DealTable {
  const blackjack = blackjackWin(rules, WHOLE_STAKE);
  const results = [...[-2, -1, -0.5, 0, 1, 2].map((stakes) => stakes * WHOLE_STAKE), blackjack];
  const ending = (result: number): State => results.indexOf(result) * ROW;
  const { cells, cardsToGo, nextCard } = rowCollector();
  const peeks = rules.holeCard === 'peek';
  const mayHaveBlackjack = (upcard: number): boolean => !peeks && (upcard === ACE || upcard === TEN);

  function dealerPlays(player: number, stake: number, dealer: TotalCode): State {
    if (!hands.dealerDraws[dealer]) return ending(stake * showdown(player, pointsOfTotal(dealer)));
    return nextCard(`dealer ${player} ${stake} ${dealer}`, (card) =>
      dealerPlays(player, stake, withCard(dealer, card)),
    );
  }

  function handClosed(hand: TotalCode, stake: number, upcard: number, dealer: TotalCode): State {
    const player = pointsOfTotal(hand);
    const lostToBlackjack = refundsExtras(rules) ? WHOLE_STAKE : stake;
    const unlessBlackjack = (total: TotalCode): State =>
      player > 21 ? ending(-stake) : dealerPlays(player, stake, total);
    // No card is drawn that decides nothing.
    if (!mayHaveBlackjack(upcard) || (player > 21 && lostToBlackjack === stake)) return unlessBlackjack(dealer);
    return nextCard(`second ${player} ${stake} ${upcard}`, (card) => {
      const total = withCard(dealer, card);
      return pointsOfTotal(total) === 21 ? ending(-lostToBlackjack) : unlessBlackjack(total);
    });
  }

  function playerMoves(move: number, hand: TotalCode, upcard: number, dealer: TotalCode): State {
    if (move === SPLIT) return HAND_OVER;
    if (move === SURRENDER) return ending(-WHOLE_STAKE / 2);
    if (move === STAND) return handClosed(hand, WHOLE_STAKE, upcard, dealer);
    return nextCard(`player ${move} ${hand} ${upcard} ${dealer}`, (card) => {
      const drawn = withCard(hand, card);
      if (move === DOUBLE) return handClosed(drawn, 2 * WHOLE_STAKE, upcard, dealer);
      return playerMoves(moveFor(hands, drawn, upcard, HIT), drawn, upcard, dealer);
    });
  }

  function opened(first: number, second: number, upcard: number, dealer: TotalCode): State {
    const hand = totalOfTwo(first, second);
    const natural = pointsOfTotal(hand) === 21;
    if (pointsOfTotal(dealer) === 21) return ending(natural ? 0 : -WHOLE_STAKE);
    if (natural && !mayHaveBlackjack(upcard)) return ending(blackjack);
    if (natural) {
      return nextCard(`blackjack ${upcard}`, (card) =>
        ending(pointsOfTotal(withCard(dealer, card)) === 21 ? 0 : blackjack),
      );
    }
    const pair = first === second;
    const allowed =
      HIT |
      (hands.doubles[hand] as number) |
      (pair && maySplit(rules, first, 1) ? SPLIT : 0) |
      (rules.surrender === 'late' ? SURRENDER : 0);
    return playerMoves(moveFor(hands, pair ? pairRow(first) : hand, upcard, allowed), hand, upcard, dealer);
  }

  function secondCard(first: number, upcard: number): State {
    const dealer = withCard(EMPTY_HAND, upcard);
    return nextCard(`box ${first} ${upcard}`, (second) => {
      if (!peeks) return opened(first, second, upcard, dealer);
      const name = `hole ${Math.min(first, second)} ${Math.max(first, second)} ${upcard}`;
      return nextCard(name, (hole) => opened(first, second, upcard, withCard(dealer, hole)));
    });
  }

  const start = nextCard('start', (first) => nextCard(`upcard ${first}`, (upcard) => secondCard(first, upcard)));
  const split = splitStarts(rules, hands, nextCard);
  const table = Uint16Array.from(cells);
  for (const result of results) {
    table.copyWithin(ending(result), start, start + ROW);
    table[ending(result)] = ONE_DEAL + result;
  }
  return { table, longestDeal: Math.max(...cardsToGo.values()), split };
}
