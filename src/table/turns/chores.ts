/** What a table does by itself, after every command and whenever a timer rings. */
import type { TableDraft } from '../croupiers/croupier.ts';
import type { TableGame } from '../log/state.ts';
import { activeHumans, memberById } from '../people/room.ts';
import { awayFor, HOST_AWAY_MILLISECONDS, isPresent, isStarting, notYetReady } from '../people/waiting.ts';
import type { TableRefusal } from '../protocol/protocol.ts';
import { hasRunOut, readyTurn, windClock } from './turn-clock.ts';

export function beginDeal<T extends TableGame>(draft: TableDraft<T>): TableRefusal | null {
  const { croupier } = draft;
  croupier.clearAway(draft);
  const refusal = croupier.checkBegin(draft);
  if (refusal) return refusal;
  croupier.begin(draft);
  draft.note({ type: 'dealBegun' });
  croupier.tend(draft);
  return null;
}

function beginWhenReady<T extends TableGame>(draft: TableDraft<T>): void {
  const { croupier, context } = draft;
  if (!isStarting(croupier, draft, context) || context.isFull) return;
  const isDue = (): boolean =>
    notYetReady(draft.room, context).length === 0 || hasRunOut(draft.room, readyTurn(draft), context.now);
  if (!isDue()) return;
  // This can take a bet from somebody who was ready, and the deal then waits for them again.
  croupier.clearAway(draft);
  // With too few players or no bet the deal is refused, and the table simply goes on waiting.
  if (isDue()) beginDeal(draft);
}

function keepHost<T extends TableGame>(draft: TableDraft<T>): void {
  const { room, context } = draft;
  const host = memberById(room, room.host);
  const stays = host !== undefined && !host.left;
  if (stays && awayFor(host, context) < HOST_AWAY_MILLISECONDS) return;
  const humans = activeHumans(room);
  const heir = humans.find((member) => isPresent(member, context)) ?? (stays ? host : humans[0]);
  if ((heir?.id ?? null) !== room.host) draft.note({ type: 'host', member: heir?.id ?? null });
}

export function doChores<T extends TableGame>(draft: TableDraft<T>): void {
  draft.croupier.tend(draft);
  keepHost(draft);
  beginWhenReady(draft);
  windClock(draft);
}
