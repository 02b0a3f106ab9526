import { formatFrancs } from '../../../core/money.ts';
import { reviewBlackjack } from '../../../review/blackjack/review.ts';
import { blackjackDeals } from '../../../review/deals.ts';
import type { Reviewer } from '../parts.ts';

export const reviewer: Reviewer = {
  dealsOf: blackjackDeals,
  review: reviewBlackjack,
  round: Math.round,
  amount: (amount) => `${amount > 0 ? '+' : ''}${formatFrancs(amount)}`,
  costNote: 'A cost is what the move gives away on average, in francs.',
  balanceNote: 'Luck and skill in francs. Expected is what the bets are worth with the best play, from a full shoe.',
};
