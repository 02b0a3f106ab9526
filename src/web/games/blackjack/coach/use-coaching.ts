/** Watches the table, and keeps the coach's books. */
import { useRef, useState } from 'react';
import type { Advice } from '../../../../analysis/advice.ts';
import type { BlackjackView } from '../../../../blackjack/state.ts';
import type { Rappen } from '../../../../core/money.ts';
import { storedByTable } from '../../../platform/by-table.ts';
import { useSignal } from '../../../platform/signal.ts';
import { useBeats } from '../../../table/session/session.ts';
import { ask } from '../odds/analyser.ts';
import type { BlackjackSession } from '../session.ts';
import { type Books, costOf, type Made, moveIn, NO_DEALS, withDeal, worthOfBets } from './verdict.ts';

const TABLES_KEPT = 20;

const keptBooks = storedByTable<Books>('coach', 1, TABLES_KEPT, (found) =>
  Object.keys(NO_DEALS).every((key) => Number.isFinite(found[key])),
);

export interface Judged {
  readonly advice: Advice;
  readonly made: Made;
  readonly cost: Rappen;
}

export interface Coaching {
  /** The viewer's last move, until the next deal starts. */
  readonly last: Judged | null;
  readonly lastMistake: Judged | null;
  readonly books: Books;
}

export function useCoaching(session: BlackjackSession, onMistake: (mistake: Judged) => void): Coaching {
  const table = session.room.id;
  const [last, setLast] = useState<Judged | null>(null);
  const [lastMistake, setLastMistake] = useState<Judged | null>(null);
  const costs = useRef<{ deal: number; cost: Rappen }[]>([]);
  // Answers come later than the events that they are about, so all is done in the events' order.
  const queue = useRef(Promise.resolve());
  const inTurn = (work: () => void | Promise<void>): void => {
    // Without the analyser a move stays unjudged. The hint says so when it is asked for.
    queue.current = queue.current.then(work).catch(() => setLast(null));
  };

  async function judge(before: BlackjackView, made: Made): Promise<void> {
    const advice = await ask('advice', before);
    if (!advice) return;
    const judged = { advice, made, cost: costOf(advice, made) };
    costs.current.push({ deal: before.felt.deal, cost: judged.cost });
    setLast(judged);
    if (judged.cost === 0) return;
    setLastMistake(judged);
    onMistake(judged);
  }

  async function book(before: BlackjackView, net: Rappen): Promise<void> {
    const { deal, rules } = before.felt;
    const ofDeal = costs.current.filter((each) => each.deal === deal).map(({ cost }) => cost);
    costs.current = [];
    const expected = worthOfBets(before, await ask('odds', rules));
    keptBooks.keep(table, withDeal(keptBooks.at(table) ?? NO_DEALS, { deal, costs: ofDeal, expected, net }));
  }

  useBeats(session, ({ event, before, movedFor }) => {
    const made = movedFor ? null : moveIn(event, before);
    if (made) inTurn(() => judge(before, made));
    if (event.type === 'betsClosed') inTurn(() => setLast(null));
    const own = event.type === 'dealEnded' && event.nets.find(({ player }) => player === before.viewer);
    if (own) inTurn(() => book(before, own.net));
  });

  return { last, lastMistake, books: keptBooks.at(table, useSignal(keptBooks.all)) ?? NO_DEALS };
}
