/** What happens beside the game, in words for those whom it concerns. */

import type { Player, Viewer } from '../../../core/game.ts';
import { formatFrancs } from '../../../core/money.ts';
import type { MemberView, Notice, RoomView, SettlementChange, TableRefusal } from '../../../table/protocol/protocol.ts';
import type { NameOf } from '../../../text/language.ts';
import type { Text } from '../../text/areas.ts';

export function changeWords({ changes: t }: Text<'people'>, change: SettlementChange, nameOf: NameOf): string {
  const by = nameOf(change.by);
  switch (change.what) {
    case 'buyer':
      return change.player === null ? t.noBuyer(by) : t.buyer(by, nameOf(change.player));
    case 'owe':
      return t.owe(by, nameOf(change.player), formatFrancs(change.before), formatFrancs(change.amount));
    case 'lock':
      return change.value ? t.locked(by) : t.unlocked(by);
    case 'bots':
      return change.value ? t.botsShared(by) : t.botsOwn(by);
  }
}

/** The people who have gone between two views of the room. An expulsion has a notice of its own. */
export const leaversBetween = (before: RoomView, after: RoomView): MemberView[] =>
  after.members.filter(
    ({ id, left, bot, expelled }) =>
      left && !bot && !expelled && before.members.some((one) => one.id === id && !one.left),
  );

interface Listener {
  readonly you: Viewer;
  readonly host: Player | null;
  readonly nameOf: NameOf;
  readonly seatsHaveStrokes: boolean;
  refusalWords(refusal: TableRefusal): string;
}

/** `null` for what is not this listener's business, and for what they have just done themselves. */
export function noticeWords(text: Text<'people'>, notice: Notice, listener: Listener): string | null {
  const { told: t } = text;
  const { you, nameOf } = listener;
  const isHost = you !== null && you === listener.host;
  switch (notice.type) {
    case 'knocked':
      return isHost ? text.isKnocking(nameOf(notice.member)) : null;
    case 'expelled':
      return isHost ? null : t.expelled(nameOf(notice.member));
    case 'admitted':
      if (isHost) return null;
      return notice.as === null ? t.admitted(nameOf(notice.member)) : t.back(nameOf(notice.as));
    case 'tookSeat': {
      const from = nameOf(notice.from);
      const words = notice.member === you ? t.youTookSeat(from) : t.tookSeat(nameOf(notice.member), from);
      return listener.seatsHaveStrokes ? `${words} ${t.strokesStay}` : words;
    }
    case 'standIn':
      return notice.by === you ? null : t.standIn(nameOf(notice.member), nameOf(notice.by));
    case 'host':
      return notice.member === you ? t.youHost : t.host(nameOf(notice.member));
    case 'door':
      if (isHost) return null;
      return notice.open ? t.doorOpened : t.doorClosed;
    case 'settlement':
      return notice.change.by === you ? null : changeWords(text, notice.change, nameOf);
    case 'betReturned': {
      const { member, box, why } = notice;
      if (member !== you) return null;
      return `${t.betReturned(box)} ${typeof why === 'string' ? t.betReturnedBecause[why] : listener.refusalWords(why)}`;
    }
    default:
      return null;
  }
}
