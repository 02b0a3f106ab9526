/** What each bet is paid. */
import type { Card } from '../core/cards.ts';
import { known, sumOf } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import type { BlackjackEvent } from './events.ts';
import { allStakes, netOfStake, raisedStake, stakeOf } from './felt.ts';
import { blackjackWin, INSURANCE_PAYS, isNatural, showdown, totalOf } from './hand.ts';
import type { BlackjackRules } from './rules.ts';
import { addedMoneyWin, houseMoneyLine, houseMoneyResult, perfectPairsLine, perfectPairsResult } from './side-bets.ts';
import type { Felt, Hand, HandPlace, Outcome, SideBetResult, Stake, Wager } from './state.ts';

function sideBetResults(
  rules: BlackjackRules,
  { perfectPairs, houseMoney }: Stake,
  first: Card,
  second: Card,
): SideBetResult[] {
  const results: SideBetResult[] = [];
  if (perfectPairs > 0) {
    const net = perfectPairs * perfectPairsResult(first, second);
    results.push({ bet: 'perfectPairs', line: perfectPairsLine(first, second), net });
  }
  if (houseMoney > 0) {
    const net = houseMoney * houseMoneyResult(rules, first, second);
    results.push({ bet: 'houseMoney', line: houseMoneyLine(rules, first, second), net });
  }
  return results;
}

export const settleSideBets = (felt: Felt): BlackjackEvent[] =>
  felt.boxes.flatMap(({ box, stakes, hands }) => {
    const [first, second] = known(hands[0], 'hand').cards;
    return stakes.flatMap((stake) =>
      sideBetResults(felt.rules, stake, known(first, 'first card'), known(second, 'second card')).map(
        (result): BlackjackEvent => ({
          type: 'sideBetSettled',
          player: stake.player,
          box,
          result,
          paid: stake[result.bet] + result.net,
        }),
      ),
    );
  });

export const settleInsurance = (felt: Felt, dealerBlackjack: boolean): BlackjackEvent[] =>
  allStakes(felt).flatMap(({ player, box, insurance, insuranceNet }) =>
    insurance && insuranceNet === null
      ? [{ type: 'insuranceSettled', player, box, net: dealerBlackjack ? insurance * INSURANCE_PAYS : -insurance }]
      : [],
  );

export const refundsExtras = (rules: BlackjackRules): boolean =>
  rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'original';

function resultOf(felt: Felt, place: HandPlace, hand: Hand, wager: Wager): { outcome: Outcome; net: Rappen } {
  const dealerBlackjack = isNatural(felt.dealer);
  if (hand.status === 'blackjack') {
    if (dealerBlackjack) return { outcome: 'standOff', net: 0 };
    const { stake, added } = known(stakeOf(felt, wager.player, place.box), 'stake');
    return { outcome: 'blackjack', net: blackjackWin(felt.rules, stake) + addedMoneyWin(felt.rules, added ?? 0) };
  }
  const { points } = totalOf(hand.cards);
  const lost = points > 21 ? 'bust' : 'lose';
  if (dealerBlackjack && refundsExtras(felt.rules)) {
    // Every stake is on the first hand, so that is where the original one is taken.
    if (place.hand > 0) return { outcome: 'refund', net: 0 };
    return { outcome: lost, net: -raisedStake(known(stakeOf(felt, wager.player, place.box), 'stake')) };
  }
  const sign = dealerBlackjack ? -1 : showdown(points, totalOf(felt.dealer).points);
  if (sign === 0) return { outcome: 'standOff', net: 0 };
  return { outcome: sign > 0 ? 'win' : lost, net: sign * wager.amount };
}

/** For a felt on which every card is face up. */
export const settleHands = (felt: Felt): BlackjackEvent[] =>
  felt.boxes.flatMap(({ box, hands }) =>
    hands.flatMap((played, hand) =>
      played.wagers
        .filter(({ result }) => result === null)
        .map((wager): BlackjackEvent => {
          const result = resultOf(felt, { box, hand }, played, wager);
          return { type: 'settled', player: wager.player, box, hand, ...result };
        }),
    ),
  );

export function endDeal(felt: Felt): BlackjackEvent {
  const stakes = allStakes(felt);
  const nets = [...new Set(stakes.map(({ player }) => player))].map((player) => ({
    player,
    net: sumOf(stakes, (stake) => (stake.player === player ? netOfStake(felt, stake) : 0)),
  }));
  return { type: 'dealEnded', nets };
}
