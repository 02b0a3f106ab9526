import type { MemberView, RoomView } from '../../../table/protocol/protocol.ts';

const NO_SEAT = Number.MAX_SAFE_INTEGER;

/** Those who play or wait for a seat, in the order of their seats. */
export const membersAt = (room: RoomView): MemberView[] =>
  room.members
    .filter(({ left, knocking }) => !left && !knocking)
    .sort((a, b) => (a.seat ?? NO_SEAT) - (b.seat ?? NO_SEAT));

/** Whose seat and account the device of `other` could be given. The host's own is not among them. */
export const accountsFor = (room: RoomView, other: MemberView): MemberView[] =>
  room.members.filter(
    ({ id, bot, knocking, expelled }) => !bot && !knocking && !expelled && id !== other.id && id !== room.host,
  );

/** Who this member may have been before losing their device and sitting down a second time. */
export const formerAccounts = (room: RoomView, member: MemberView): MemberView[] =>
  member.present && !member.left ? accountsFor(room, member).filter(({ present }) => !present) : [];
