/** One stake to be taken, pushed or paid, read off the event in which the engine settles it. */
import type { BlackjackEvent } from '../../../../blackjack/events.ts';
import { handAt, stakeOf, wagerOf } from '../../../../blackjack/felt.ts';
import { blackjackWin } from '../../../../blackjack/hand.ts';
import { type BlackjackRules, STAKE_STEP } from '../../../../blackjack/rules.ts';
import type { HouseMoneyLine, PerfectPairsLine } from '../../../../blackjack/side-bets.ts';
import type { Felt, Outcome } from '../../../../blackjack/state.ts';
import { known } from '../../../../core/lists.ts';
import { FRANC, type Rappen } from '../../../../core/money.ts';

export type Payment = { readonly amount: Rappen; readonly net: Rappen } & Readonly<
  /** `added` is the part that came from House Money, at a table where that wins only 1:1 on a blackjack. */
  | { bet: 'stake'; reason: Outcome; added?: Rappen }
  | { bet: 'insurance'; reason: 'won' | 'lost' }
  | { bet: 'perfectPairs' | 'houseMoney'; reason: PerfectPairsLine | HouseMoneyLine | null }
>;

export type Settling = BlackjackEvent & { readonly type: 'settled' | 'sideBetSettled' | 'insuranceSettled' };

export function paymentOf(felt: Felt, event: Settling): Payment {
  const stake = known(stakeOf(felt, event.player, event.box), 'stake');
  switch (event.type) {
    case 'settled':
      return {
        bet: 'stake',
        reason: event.outcome,
        added: felt.rules.addedMoneyWinsBlackjack ? 0 : (stake.added ?? 0),
        amount: wagerOf(handAt(felt, event), event.player),
        net: event.net,
      };
    case 'insuranceSettled':
      return { bet: 'insurance', reason: event.net > 0 ? 'won' : 'lost', amount: stake.insurance ?? 0, net: event.net };
    case 'sideBetSettled': {
      const { bet, line, net } = event.result;
      return { bet, reason: line, amount: stake[bet], net };
    }
  }
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The odds at which a winning stake is paid: 3 to 2 is `[3, 2]`. */
export function oddsOf(amount: Rappen, net: Rappen): [number, number] {
  const divisor = commonDivisor(net, amount);
  return [net / divisor, amount / divisor];
}

/** Stakes go in half francs, of which 3:2 and a surrender make quarters, and 6:5 makes tenths. */
export function trayFor(rules: BlackjackRules): Rappen[] {
  const smallest = commonDivisor(
    blackjackWin(rules, STAKE_STEP),
    rules.surrender === 'none' ? STAKE_STEP : STAKE_STEP / 2,
  );
  return [Math.min(smallest, STAKE_STEP / 2), STAKE_STEP, ...[1, 5, 10, 25, 100].map((francs) => francs * FRANC)];
}
