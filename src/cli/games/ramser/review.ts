import { ramserDeals } from '../../../review/deals.ts';
import { reviewRamser } from '../../../review/ramser/review.ts';
import { signed } from '../../odds-text.ts';
import type { Reviewer } from '../parts.ts';

export const reviewer: Reviewer = {
  dealsOf: ramserDeals,
  review: reviewRamser,
  round: (strokes) => strokes,
  amount: (strokes) => signed(strokes, 2),
  costNote: 'A cost is what the move gives away on average, in strokes; one with ~ is too close to call.',
  balanceNote:
    "Luck and skill in strokes: tricks less fines, against the table's mean. Luck includes the others' play.",
};
