/** The dealer's short drills. Cards are drawn until they show the lesson, and the engine's rules give the answers. */
import { ACE, blackjackWin, INSURANCE_PAYS, isNatural, pointsOf, totalOf } from '../../../../blackjack/hand.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import {
  HOUSE_MONEY_PAYS,
  houseMoneyLine,
  houseMoneyResult,
  PERFECT_PAIRS_PAYS,
  perfectPairsLine,
  perfectPairsResult,
} from '../../../../blackjack/side-bets.ts';
import { type Card, DECK, rankOf } from '../../../../core/cards.ts';
import { pick, type Random } from '../../../../core/random.ts';
import { sideBetsFor, stakeFor } from '../../../games/blackjack/guests/guests.ts';
import type { Payment } from '../../../games/blackjack/paying/payment.ts';

type Two = readonly [Card, Card];

function twoCards(random: Random, shows: (cards: Two) => boolean): Two {
  for (;;) {
    const cards = [pick(random, DECK), pick(random, DECK)] as const;
    if (shows(cards)) return cards;
  }
}

/** A hand that could have been dealt: nobody draws on `stopsAt` or more. */
function handOf(random: Random, stopsAt: number, shows: (cards: readonly Card[]) => boolean): Card[] {
  for (;;) {
    const cards = [pick(random, DECK)];
    while (totalOf(cards).points < stopsAt) {
      cards.push(pick(random, DECK));
      if (shows(cards)) return cards;
    }
  }
}

const hasAce = (cards: readonly Card[]): boolean => cards.some((card) => pointsOf(card) === ACE);

export const TOTALS = {
  three: (cards) => cards.length === 3 && !hasAce(cards),
  four: (cards) => cards.length === 4 && !hasAce(cards),
  many: (cards) => cards.length >= 5,
  soft: (cards) => cards.length > 2 && totalOf(cards).soft,
  turnedHard: (cards) => hasAce(cards) && !totalOf(cards).soft,
} satisfies Record<string, (cards: readonly Card[]) => boolean>;

export const totalHand = (random: Random, lesson: keyof typeof TOTALS): Card[] => handOf(random, 18, TOTALS[lesson]);

const between = (least: number, most: number, soft: boolean) => (cards: readonly Card[]) =>
  totalOf(cards).soft === soft && totalOf(cards).points >= least && totalOf(cards).points <= most;

export const HOUSE_HANDS = {
  low: between(12, 15, false),
  sixteen: between(16, 16, false),
  seventeen: between(17, 17, false),
  softLow: between(13, 16, true),
  softSeventeen: between(17, 17, true),
  softHigh: between(18, 20, true),
  aceAsOne: (cards: readonly Card[]) => hasAce(cards) && between(15, 18, false)(cards),
};

export function houseHand(random: Random, lesson: keyof typeof HOUSE_HANDS): Card[] {
  const length = pick(random, [2, 3, 3, 4]);
  return handOf(random, 17, (cards) => cards.length >= length && HOUSE_HANDS[lesson](cards));
}

export const SIDE_BET_LINES = {
  perfectPairs: {
    lineOf: (_: BlackjackRules, ...cards: Two) => perfectPairsLine(...cards),
    resultOf: (_: BlackjackRules, ...cards: Two) => perfectPairsResult(...cards),
    pays: PERFECT_PAIRS_PAYS,
  },
  houseMoney: { lineOf: houseMoneyLine, resultOf: houseMoneyResult, pays: HOUSE_MONEY_PAYS },
};

type SideBet = keyof typeof SIDE_BET_LINES;

const winning = (bet: SideBet, line: string) => ({
  bet,
  shows: (cards: Two, rules: BlackjackRules) => SIDE_BET_LINES[bet].lineOf(rules, ...cards) === line,
});

/** Ten and king may be split, and yet are no pair. */
const looksLikeAPair = ([first, second]: Two): boolean =>
  pointsOf(first) === pointsOf(second) && rankOf(first) !== rankOf(second);

export const SIDE_BET_HANDS = {
  mixedPair: winning('perfectPairs', 'mixedPair'),
  colouredPair: winning('perfectPairs', 'colouredPair'),
  perfectPair: winning('perfectPairs', 'perfectPair'),
  noPair: { bet: 'perfectPairs', shows: looksLikeAPair },
  straight: winning('houseMoney', 'straight'),
  pair: winning('houseMoney', 'pair'),
  straightFlush: winning('houseMoney', 'straightFlush'),
  royalFlush: winning('houseMoney', 'royalFlush'),
  ace: { bet: 'houseMoney', shows: (cards) => hasAce(cards) && cards.some((card) => '2QK'.includes(rankOf(card))) },
  nothing: {
    bet: 'houseMoney',
    shows: (cards, rules) => !houseMoneyLine(rules, ...cards) && cards[0][1] === cards[1][1],
  },
} satisfies Record<string, { bet: SideBet; shows: (cards: Two, rules: BlackjackRules) => boolean }>;

export function sideBetHand(random: Random, rules: BlackjackRules, lesson: keyof typeof SIDE_BET_HANDS) {
  const { bet, shows } = SIDE_BET_HANDS[lesson];
  const cards = twoCards(random, (two) => shows(two, rules));
  const { lineOf, resultOf } = SIDE_BET_LINES[bet];
  return { bet, cards, line: lineOf(rules, ...cards), result: resultOf(rules, ...cards) };
}

export const PAYOUTS = ['round', 'odd', 'awkward', 'insurance', 'perfectPairs', 'houseMoney'] as const;

const WINNING_HANDS = {
  perfectPairs: ['mixedPair', 'colouredPair', 'perfectPair'],
  houseMoney: ['straight', 'pair', 'straightFlush', 'royalFlush'],
} as const;

export function payout(
  random: Random,
  rules: BlackjackRules,
  lesson: (typeof PAYOUTS)[number],
): { cards: Two; payment: Payment } {
  if (lesson === 'perfectPairs' || lesson === 'houseMoney') {
    const { cards, line, result } = sideBetHand(random, rules, pick(random, WINNING_HANDS[lesson]));
    const amount = sideBetsFor(random, rules)[lesson];
    return { cards, payment: { bet: lesson, reason: line, amount, net: amount * result } };
  }
  const cards = twoCards(random, (two) => isNatural(two) && (lesson !== 'insurance' || pointsOf(two[0]) === ACE));
  if (lesson === 'insurance') {
    const amount = stakeFor(random, 'awkward', rules) / 2;
    return { cards, payment: { bet: lesson, reason: 'won', amount, net: amount * INSURANCE_PAYS } };
  }
  const amount = stakeFor(random, lesson, rules);
  return { cards, payment: { bet: 'stake', reason: 'blackjack', amount, net: blackjackWin(rules, amount) } };
}
