/** The coach remarks on moves as they happen. Its books come from the table's history, so that they miss nothing. */
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { moveIn } from '../../../../review/blackjack/cost.ts';
import { storedByTable } from '../../../platform/by-table.ts';
import { useSignal } from '../../../platform/signal.ts';
import { useBeats } from '../../../table/session/session.ts';
import { ask } from '../odds/analyser.ts';
import type { BlackjackSession } from '../session.ts';
import { type Books, type Judged, NO_DEALS, withReview } from './verdict.ts';

const TABLES_KEPT = 20;
const DEALS_AT_ONCE = 10;

/** The sums so far, which save going through the whole evening again. */
const keptBooks = storedByTable<Books>('coach', 1, TABLES_KEPT, (found) =>
  Object.keys(NO_DEALS).every((key) => Number.isFinite(found[key])),
);

export interface Coaching {
  /** The viewer's last move, until the next deal starts. */
  readonly last: Judged | null;
  readonly lastMistake: Judged | null;
  readonly books: Books;
}

/** Books the finished deals that are missing, a few at a time. After a failure, the next deal tries again. */
function useBooks({ room, view, you, history }: BlackjackSession, onMistake: (mistake: Judged) => void): Books {
  const table = room.id;
  const books = keptBooks.at(table, useSignal(keptBooks.all)) ?? NO_DEALS;
  const finished = view.felt.deal - 1;
  const found = useEffectEvent(onMistake);
  const { lastDeal } = books;
  useEffect(() => {
    if (you === null || lastDeal >= finished) return;
    async function bookNext(player: string): Promise<void> {
      const through = Math.min(finished, lastDeal + DEALS_AT_ONCE);
      const deals = await history(lastDeal + 1, through);
      if (!deals) return;
      const { start, events, movedFor } = deals;
      const review = await ask('reviewDeals', { start, events, movedFor, player });
      const now = keptBooks.at(table) ?? NO_DEALS;
      // A second tab may have been quicker.
      if (now.lastDeal !== lastDeal) return;
      keptBooks.keep(table, withReview(now, review, through));
      const mistake = review.moves.findLast(({ cost }) => cost > 0);
      if (mistake) found(mistake);
    }
    bookNext(you).catch(console.warn);
  }, [table, you, lastDeal, finished, history]);
  return books;
}

export function useCoaching(session: BlackjackSession, onMistake: (mistake: Judged) => void): Coaching {
  const [last, setLast] = useState<Judged | null>(null);
  const [lastMistake, setLastMistake] = useState<Judged | null>(null);
  const books = useBooks(session, setLastMistake);
  // Answers come later than the events that they are about, so all is done in the events' order.
  const queue = useRef(Promise.resolve());

  function remark(judging: () => Promise<Judged | null>): void {
    queue.current = queue.current.then(async () => {
      // Without the analyser a move stays unjudged. The hint says so when it is asked for.
      const judged = await judging().catch(() => null);
      setLast(judged);
      if (!judged || judged.cost === 0) return;
      setLastMistake(judged);
      onMistake(judged);
    });
  }

  useBeats(session, ({ event, before, movedFor }) => {
    const made = movedFor ? null : moveIn(event, before);
    if (made) remark(() => ask('judge', { before, made }));
    if (event.type === 'betsClosed') remark(async () => null);
  });

  return { last, lastMistake, books };
}
