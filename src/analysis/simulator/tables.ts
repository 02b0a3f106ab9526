/** All that the kernel knows of the rules and the player, as plain data that can be sent to a worker. */
import { blackjackWin, maySplit, pointsOf, showdown } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import { addedMoneyWin, houseMoneyResult, perfectPairsResult } from '../../blackjack/side-bets.ts';
import { type Card, DECK } from '../../core/cards.ts';
import type { Rappen } from '../../core/money.ts';
import { type AddAgainst, addsHouseMoney, type Chart } from '../chart.ts';
import type { Index } from '../counting/indices.ts';
import { isBalanced, MOST_COUNT, type Tags } from '../counting/tags.ts';
import { POINTS } from '../counts.ts';
import * as E from './encoding.ts';
import { type Machines, machinesFor, pairOf } from './machines.ts';

export interface Tables extends Machines {
  /** The code of each card of a deck. */
  readonly deck: Uint8Array;
  /** By a card's points: its tag, in halves. */
  readonly tags: Int8Array;
  /** By the number of unseen cards: what turns a running count in halves into the count, times 2^32. */
  readonly countFactors: BigInt64Array;
  /** By count: a tenth of the stake. */
  readonly stakes: Float64Array;
  /** By the points of a pair: the most hands that it may be split into. */
  readonly mostHands: Int32Array;
  /** By a hand's outcome and the dealer's: the result, in tenths of the stake and of added House Money. */
  readonly payoffs: Int16Array;
  readonly addedPayoffs: Int16Array;
  /** By the codes of two cards: the results of Perfect Pairs and of House Money. */
  readonly sideBetOdds: Int8Array;
  /** By the upcard and two cards: 1 where House Money is added. */
  readonly adds: Uint8Array;
}

export function cardCode(card: Card): number {
  const points = pointsOf(card);
  return (DECK.filter((each) => pointsOf(each) === points).indexOf(card) << 4) | points;
}

const DEALER_OUTCOMES = 8;
/** A shoe of eight decks, with a deck more if it runs out. */
const MOST_UNSEEN = 9 * DECK.length;

const pointsOfOutcome = (outcome: number): number => (outcome === E.BUST ? 22 : 16 + outcome - E.UNDER_17);

function payoffsFor(rules: BlackjackRules, blackjackPays: number): Int16Array {
  const refunds = refundsExtras(rules);
  function payoff(hand: number, dealer: number): number {
    const dealerBlackjack = dealer === E.BLACKJACK;
    if (hand === E.BLACKJACK) return dealerBlackjack ? 0 : blackjackPays;
    if (hand === E.SURRENDERED) return -E.WHOLE_STAKE / 2;
    // Each hand of a split loses a stake to a blackjack, so the split itself stands for the refund of one.
    if (hand === E.SPLIT) return dealerBlackjack && refunds ? E.WHOLE_STAKE : 0;
    const stake = hand >= E.DOUBLED ? 2 * E.WHOLE_STAKE : E.WHOLE_STAKE;
    if (dealerBlackjack) return refunds ? -E.WHOLE_STAKE : -stake;
    return stake * showdown(pointsOfOutcome(hand % E.DOUBLED), pointsOfOutcome(dealer));
  }
  return Int16Array.from({ length: E.OUTCOMES * DEALER_OUTCOMES }, (_, at) =>
    payoff(Math.floor(at / DEALER_OUTCOMES), at % DEALER_OUTCOMES),
  );
}

function sideBetOddsFor(rules: BlackjackRules): Int8Array {
  const odds = new Int8Array(E.CARD_CODES * E.CARD_CODES * 2);
  const coded = DECK.map((card) => ({ card, code: cardCode(card) }));
  for (const first of coded) {
    for (const second of coded) {
      const results = [perfectPairsResult(first.card, second.card), houseMoneyResult(rules, first.card, second.card)];
      odds.set(results, (first.code * E.CARD_CODES + second.code) * 2);
    }
  }
  return odds;
}

function addsFor(addAgainst: AddAgainst): Uint8Array {
  const adds = new Uint8Array(E.COLUMNS * E.ROW_LENGTH);
  for (const upcard of POINTS) {
    for (const first of POINTS) {
      for (const second of POINTS) {
        adds[upcard * E.ROW_LENGTH + pairOf(first, second)] = Number(addsHouseMoney(addAgainst, first, second, upcard));
      }
    }
  }
  return adds;
}

function countFactorsFor(tags: Tags): BigInt64Array {
  const balanced = isBalanced(tags);
  return BigInt64Array.from({ length: MOST_UNSEEN }, (_, unseen) =>
    BigInt(Math.round(2 ** 31 * (balanced ? DECK.length / Math.max(1, unseen) : 1))),
  );
}

export interface Player {
  readonly chart: Chart;
  readonly indices: readonly Index[];
  readonly tags: Tags;
  readonly stakeAt: (count: number) => Rappen;
  /** `null` for a player who makes no side bets. */
  readonly addAgainst: AddAgainst | null;
}

export function tablesFor(rules: BlackjackRules, { chart, indices, tags, stakeAt, addAgainst }: Player): Tables {
  const mostHands = Math.min(rules.maxHands ?? MOST_UNSEEN, MOST_UNSEEN);
  return {
    ...machinesFor(rules, chart, indices),
    deck: Uint8Array.from(DECK, cardCode),
    tags: Int8Array.from([0, ...tags], (tag) => 2 * tag),
    countFactors: countFactorsFor(tags),
    stakes: Float64Array.from({ length: E.COUNT_SLOTS }, (_, slot) => stakeAt(slot - MOST_COUNT) / E.WHOLE_STAKE),
    mostHands: Int32Array.from([0, ...POINTS], (points) => (maySplit(rules, points, 2) ? mostHands : 2)),
    payoffs: payoffsFor(rules, blackjackWin(rules, E.WHOLE_STAKE)),
    addedPayoffs: payoffsFor(rules, addedMoneyWin(rules, E.WHOLE_STAKE)),
    sideBetOdds: addAgainst ? sideBetOddsFor(rules) : new Int8Array(),
    adds: addsFor(addAgainst ?? {}),
  };
}
