/** Who may come in, who is sent away, and which token stands for whom. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import { MINUTE, TABLE_LIMITS } from '../limits.ts';
import type { Draft } from '../log/draft.ts';
import type { TableGame } from '../log/state.ts';
import type { Access, RoomRefusal } from '../protocol/protocol.ts';
import { checkNameFree, cleanName } from './names.ts';
import { type Member, memberById, memberByToken, type Room } from './room.ts';
import { hasSeatForPerson, nextMemberId } from './seating.ts';
import { awayFor, isPresent } from './waiting.ts';

type Verdict = RoomRefusal | null;

export function accessOf(room: Room, tokenHash: string): Access {
  const barred = room.barred.find((bar) => bar.tokenHash === tokenHash);
  if (barred) return barred.why;
  const member = memberByToken(room, tokenHash);
  if (member) return member.knocking ? 'knocking' : 'member';
  return room.doorOpen ? 'watcher' : 'outside';
}

/** Why a device may not see the table or its past. */
export function checkAccess(access: Access): Verdict {
  if (access === 'member' || access === 'watcher') return null;
  return { code: access === 'outside' ? 'doorClosed' : access === 'knocking' ? 'notAdmitted' : access };
}

const checkSeat = <T extends TableGame>({ room, croupier, game }: Draft<T>): Verdict =>
  hasSeatForPerson(room, croupier.seats(game)) ? null : { code: 'tableFull' };

/** People who came and went without playing would otherwise pile up, and keep their names from others. */
function forgetVisitors<T extends TableGame>(draft: Draft<T>): void {
  const { room, croupier, game } = draft;
  const named = new Set([...croupier.accountHolders(game), ...room.settlement.changes.map(({ by }) => by)]);
  const visitors = room.members.filter((m) => m.left && m.seat === null && !m.bot && !m.played && !named.has(m.id));
  for (const { id } of visitors.slice(0, -TABLE_LIMITS.visitors)) draft.note({ type: 'forgotten', member: id });
}

function knock<T extends TableGame>(draft: Draft<T>, tokenHash: string, name: string): Verdict {
  const knockers = draft.room.members.filter(({ knocking }) => knocking);
  if (knockers.length >= TABLE_LIMITS.knocks) {
    const gone = knockers.find((member) => awayFor(member, draft.context) >= MINUTE);
    if (!gone) return { code: 'tooManyKnocks' };
    draft.note({ type: 'forgotten', member: gone.id });
  }
  draft.note({ type: 'knocked', member: nextMemberId(draft.room), name, tokenHash });
  return null;
}

/** `knocks` asks the host even at an open door, as somebody does who has lost their token. */
export function join<T extends TableGame>(draft: Draft<T>, tokenHash: string, typed: string, knocks = false): Verdict {
  const name = cleanName(typed);
  if (knocks || !draft.room.doorOpen) return name === null ? { code: 'badName' } : knock(draft, tokenHash, name);
  if (name === null) return checkSeat(draft) ?? { code: 'badName' };
  forgetVisitors(draft);
  // At a full table too, a taken name is the cause to give: it may be this person's own.
  const refusal = checkNameFree(draft.room, name) ?? checkSeat(draft);
  if (!refusal) draft.note({ type: 'joined', member: nextMemberId(draft.room), name, tokenHash });
  return refusal;
}

/** Somebody who has left in this deal still has their seat. */
export function resume<T extends TableGame>(draft: Draft<T>, member: Member): Verdict {
  const refusal = member.left && member.seat === null ? checkSeat(draft) : null;
  if (!refusal) draft.note({ type: 'resumed', member: member.id });
  return refusal;
}

/** The device of `from` becomes the member `to`, whose other devices are signed out. */
function admitAs<T extends TableGame>(draft: Draft<T>, from: Member, to: Member): Verdict {
  if (from.expelled || from.tokenHash === null) return { code: 'notKnocking' };
  if (to.bot || to.knocking) return { code: 'noSuchMember' };
  if (to.id === from.id) return { code: 'notOnYourself' };
  draft.note({ type: 'tokenMoved', from: from.id, to: to.id });
  draft.note({ type: from.knocking ? 'forgotten' : 'left', member: from.id });
  // Without a free seat they are back all the same, and can see their account.
  resume(draft, known(memberById(draft.room, to.id), 'member'));
  if (draft.room.host === from.id) draft.note({ type: 'host', member: to.id });
  return null;
}

export function admit<T extends TableGame>(draft: Draft<T>, member: Member, as?: Player): Verdict {
  if (as !== undefined) {
    const to = memberById(draft.room, as);
    return to ? admitAs(draft, member, to) : { code: 'noSuchMember' };
  }
  if (!member.knocking && !member.expelled) return { code: 'notKnocking' };
  const refusal = member.knocking ? (checkNameFree(draft.room, member.name) ?? checkSeat(draft)) : null;
  if (refusal) return refusal;
  draft.note({ type: 'admitted', member: member.id });
  if (member.expelled) resume(draft, member);
  forgetVisitors(draft);
  return null;
}

export function setDoor<T extends TableGame>(draft: Draft<T>, open: boolean): void {
  if (open === draft.room.doorOpen) return;
  draft.note({ type: 'door', open });
  // Whoever still waits outside could now simply join.
  for (const member of open ? draft.room.members : []) {
    if (member.knocking && isPresent(member, draft.context)) admit(draft, member);
  }
}

export function expel<T extends TableGame>(draft: Draft<T>, member: Member): void {
  if (!member.expelled) draft.note({ type: 'expelled', member: member.id });
  if (member.knocking) draft.note({ type: 'forgotten', member: member.id });
}

export function changeToken<T extends TableGame>(draft: Draft<T>, member: Member, tokenHash: string): Verdict {
  const access = accessOf(draft.room, tokenHash);
  if (access !== 'watcher' && access !== 'outside')
    return { code: 'badMessage', detail: 'token: has been used before' };
  draft.note({ type: 'tokenChanged', member: member.id, tokenHash });
  return null;
}
