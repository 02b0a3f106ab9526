/** Who is waited for, and for how long. */

import type { Draft } from '../log/draft.ts';
import type { TableGame } from '../log/state.ts';
import { isBot, type Member } from './room.ts';

/** Long enough for a reload, so that no deal starts without somebody who is on the way back. */
export const RETURN_MILLISECONDS = 10_000;

/** Long enough to send the invitation from another app. */
export const HOST_AWAY_MILLISECONDS = 120_000;

/** Devices show the cards at a human pace, so a player sees a question some seconds after it is asked. */
export const PLAYBACK_MILLISECONDS = 5_000;

export const isPlayedByBot = (member: Member): boolean => isBot(member) || member.standIn || member.left;

/** Whether the next deal waits until this member is ready. */
export function isAwaited<T extends TableGame>(draft: Draft<T>, member: Member): boolean {
  if (member.seat === null || member.sittingOut || isPlayedByBot(member)) return false;
  return (draft.context.awayFor(member.id) ?? 0) < RETURN_MILLISECONDS;
}
