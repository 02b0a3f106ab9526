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
export function useReviews(opened: Opened, player: Player): Reviews {
  const [found, setFound] = useState<Reviews & { opened?: Opened; player?: Player }>(NONE);
  useEffect(() => {
    let wanted = true;
    const reviews: DealReview[] = [];
    let done = 0;
    const report = (failed: boolean) => wanted && setFound({ opened, player, reviews: [...reviews], done, failed });
    async function reviewAll(): Promise<void> {
      for (const deal of opened.deals) {
        const review = await opened.viewer.review(deal, player);
        if (review) reviews.push(review);
        done++;
        if (!wanted) return;
        report(false);
      }
    }
    reviewAll().catch(() => report(true));
    return () => {
      wanted = false;
    };
  }, [opened, player]);
  return found.opened === opened && found.player === player ? found : NONE;
}
