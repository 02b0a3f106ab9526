/** Now and then a guest asks for something. Only the engine knows whether it is allowed. */
import { raisedStake, stakeOf } from '../../../../blackjack/felt.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import type { BlackjackInput } from '../../../../blackjack/moves.ts';
import { questionFor } from '../../../../blackjack/next.ts';
import { STAKE_STEP } from '../../../../blackjack/rules.ts';
import { houseMoneyLimits } from '../../../../blackjack/side-bets.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import { isRefusal, type Player } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { FRANC } from '../../../../core/money.ts';
import { pick, type Random } from '../../../../core/random.ts';
import type { Turn } from '../../../games/blackjack/guests/deal.ts';
import { onceIn } from '../../../games/blackjack/guests/guests.ts';
import type { Task } from './tasks.ts';

type Request = Task & { readonly kind: 'request' };
type Input = BlackjackInput & { readonly player: Player };

/** What a guest might ask for in place of `input`. */
function alternativesTo(felt: Felt, input: Input, box: number): Input[] {
  const { player } = input;
  const { rules } = felt;
  switch (input.type) {
    case 'bet':
      return [
        { type: 'bet', player, box, stake: rules.minBet - STAKE_STEP },
        { type: 'bet', player, box, stake: rules.maxBet + 50 * FRANC },
        { type: 'bet', player, box, stake: input.stake, perfectPairs: 15 * FRANC },
        { type: 'bet', player, box, stake: input.stake, houseMoney: houseMoneyLimits(rules).max + 10 * FRANC },
        { type: 'bet', player, box, stake: input.stake, houseMoney: rules.minBet },
      ];
    case 'insure':
      return [{ type: 'insure', player, amount: raisedStake(known(stakeOf(felt, player, box), 'stake')) }];
    case 'hit':
    case 'stand':
      return (['double', 'split', 'surrender'] as const).map((type) => ({ type, player }));
    default:
      return [];
  }
}

/** Allowed wishes are asked too, or refusing would always be right. */
export function requestsBefore(random: Random, { before, input }: Turn): Request[] {
  if (!('player' in input)) return [];
  const box = input.type === 'bet' ? input.box : known(questionFor(before.felt, input.player), 'question').box;
  const asked = (wish: Input): Request => {
    const verdict = blackjack.decide(before, wish);
    return { kind: 'request', input: wish, box, refusal: isRefusal(verdict) ? verdict : null };
  };
  const forbidden = alternativesTo(before.felt, input, box)
    .map(asked)
    .filter(({ refusal }) => refusal);
  if (forbidden.length > 0 && onceIn(random, 9)) return [pick(random, forbidden)];
  const notable = ['double', 'split', 'surrender'].includes(input.type) || (input.type === 'bet' && onceIn(random, 9));
  return notable ? [asked(input)] : [];
}
