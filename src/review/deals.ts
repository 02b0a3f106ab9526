/** Cuts a record into its deals, to be reviewed or stepped through. */
import type { BlackjackTypes } from '../blackjack/game.ts';
import type { GameTypes } from '../core/game.ts';
import type { RamserTypes } from '../ramser/game.ts';
import { attempt, type Refused } from '../record/errors.ts';
import type { BlackjackRecord, RamserRecord } from '../record/record.ts';
import { replayBlackjack } from '../record/replay/blackjack.ts';
import { replayRamser } from '../record/replay/ramser.ts';
import type { Watcher } from '../record/replay/referee.ts';
import type { PlayedDeal } from './decisions.ts';

/** `opens` gives the deal's number for the event that starts it. */
function cut<T extends GameTypes>(
  replay: (watch: Watcher<T>) => unknown,
  opens: (event: T['event'], before: T['state']) => number | null,
  closes: (event: T['event']) => boolean,
): PlayedDeal<T>[] | Refused {
  const deals: PlayedDeal<T>[] = [];
  let open: PlayedDeal<T> | null = null;
  return attempt(() => {
    replay((event, before) => {
      const number = opens(event, before);
      if (number !== null) {
        open = { number, moments: [] };
        deals.push(open);
      }
      open?.moments.push({ event, before });
      if (closes(event)) open = null;
    });
    return deals;
  });
}

export const blackjackDeals = (record: BlackjackRecord) =>
  cut<BlackjackTypes>(
    (watch) => replayBlackjack(record, watch),
    ({ type }, { felt }) => (type === 'betsClosed' ? felt.deal - record.start.deal + 1 : null),
    ({ type }) => type === 'dealEnded',
  );

/** Deals that are given only as tricks have no moves, and are left out. */
export const ramserDeals = (record: RamserRecord) =>
  cut<RamserTypes>(
    (watch) => replayRamser(record, watch),
    ({ type }, { evening }) => (type === 'dealt' ? evening.deals + 2 - (record.start.soFar?.deal ?? 1) : null),
    ({ type }) => type === 'scored',
  );
