import { useEffect, useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import type { DealReview } from '../../../../review/decisions.ts';
import type { Opened } from './opened.ts';

export interface Reviews {
  readonly reviews: readonly DealReview[];
  /** How many deals have been looked at. */
  readonly done: number;
  readonly failed: boolean;
}

const NONE: Reviews = { reviews: [], done: 0, failed: false };

/** Reviews one player's deals in order, in a worker, and gives what there is so far. */
export function useReviews({ deals, viewer }: Opened, player: Player): Reviews {
  const [found, setFound] = useState(NONE);
  useEffect(() => {
    let wanted = true;
    const reviews: DealReview[] = [];
    async function reviewAll(): Promise<void> {
      for (const [index, deal] of deals.entries()) {
        const review = await viewer.review(deal, player);
        if (!wanted) return;
        if (review) reviews.push(review);
        setFound({ reviews: [...reviews], done: index + 1, failed: false });
      }
    }
    setFound(NONE);
    reviewAll().catch(() => wanted && setFound((before) => ({ ...before, failed: true })));
    return () => {
      wanted = false;
    };
  }, [deals, viewer, player]);
  return found;
}
