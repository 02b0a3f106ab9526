/** Judges what members ask of a table. */
import { known } from '../../core/lists.ts';
import { isName, tidyName } from '../../core/names.ts';
import type { TableDraft } from '../croupiers/croupier.ts';
import type { TableGame } from '../log/state.ts';
import { activeMembers, isBot, type Member, memberById, memberByToken, type Room } from '../people/room.ts';
import { addBot, hasSeatForPerson, memberByName, nextMemberId, takesNewcomers } from '../people/seating.ts';
import {
  type Command,
  type HostCommand,
  LONGEST_TABLE_NAME,
  type RoomRefusal,
  type TableRefusal,
} from '../protocol/protocol.ts';
import { beginDeal, openTurns, type Turn } from './chores.ts';

type Verdict = TableRefusal | null;

function checkName(room: Room, name: string, own?: Member): RoomRefusal | null {
  if (!isName(name) || [...name].length > LONGEST_TABLE_NAME) return { code: 'badName' };
  const holder = memberByName(room, name);
  return holder && holder.id !== own?.id ? { code: 'nameTaken', name: holder.name } : null;
}

export function join<T extends TableGame>(draft: TableDraft<T>, tokenHash: string, typed: string): RoomRefusal | null {
  if (!takesNewcomers(draft.room, draft.croupier.seats(draft.game))) return { code: 'tableFull' };
  const name = tidyName(typed);
  const refusal = checkName(draft.room, name);
  if (!refusal) draft.note({ type: 'joined', member: nextMemberId(draft.room), name, tokenHash });
  return refusal;
}

const isNextDeal = <T extends TableGame>({ croupier, game }: TableDraft<T>, deal: number): boolean =>
  croupier.betweenDeals(game) && deal === croupier.dealsFinished(game) + 1;

function removeOrStandIn<T extends TableGame>(
  draft: TableDraft<T>,
  command: HostCommand & { type: 'remove' | 'standIn' },
): Verdict {
  const member = memberById(draft.room, command.member);
  if (!member || member.left || (command.type === 'standIn' && isBot(member))) return { code: 'noSuchMember' };
  if (!isBot(member) && draft.context.awayFor(member.id) === null) return { code: 'memberPresent' };
  const refusal = command.type === 'remove' ? draft.croupier.checkRemoval(draft, member) : null;
  if (!refusal) draft.note({ type: command.type === 'remove' ? 'left' : 'standIn', member: member.id });
  return refusal;
}

function obeyHost<T extends TableGame>(draft: TableDraft<T>, host: Member, command: HostCommand): Verdict {
  if (draft.room.host !== host.id) return { code: 'hostOnly' };
  switch (command.type) {
    case 'deal':
      return isNextDeal(draft, command.deal) ? beginDeal(draft) : { code: 'tooLate' };
    case 'addBot':
      if (activeMembers(draft.room).length >= draft.croupier.seats(draft.game)) return { code: 'tableFull' };
      addBot(draft);
      return null;
    case 'remove':
    case 'standIn':
      return removeOrStandIn(draft, command);
    case 'settings':
      draft.note({ type: 'settings', settings: command.settings });
      return null;
    case 'dawn':
      return draft.croupier.obey(draft, host, command);
  }
}

function resume<T extends TableGame>(draft: TableDraft<T>, member: Member): Verdict {
  const seatGone = member.left && member.seat === null;
  if (seatGone && !hasSeatForPerson(draft.room, draft.croupier.seats(draft.game))) return { code: 'tableFull' };
  draft.note({ type: 'resumed', member: member.id });
  return null;
}

function obey<T extends TableGame>(draft: TableDraft<T>, member: Member, command: Command): Verdict {
  const { id } = member;
  if (command.type === 'resume') return resume(draft, member);
  if (member.left) return { code: 'notSeated' };
  switch (command.type) {
    case 'join':
      return { code: 'alreadyAMember' };
    case 'rename': {
      const name = tidyName(command.name);
      const refusal = checkName(draft.room, name, member);
      if (!refusal) draft.note({ type: 'renamed', member: id, name });
      return refusal;
    }
    case 'ready':
      if (member.seat === null) return { code: 'notSeated' };
      if (!isNextDeal(draft, command.deal)) return { code: 'tooLate' };
      if (command.ready && (member.standIn || member.sittingOut)) draft.note({ type: 'resumed', member: id });
      draft.note({ type: 'ready', member: id, value: command.ready });
      return null;
    case 'say':
      draft.note({ type: 'said', member: id, phrase: command.phrase, at: draft.context.now });
      return null;
    case 'leave':
      draft.note({ type: 'left', member: id });
      return null;
    case 'move':
      if (command.question !== draft.croupier.questionId(draft.game, id)) return { code: 'tooLate' };
      if (member.standIn) draft.note({ type: 'resumed', member: id });
      return draft.croupier.obey(draft, member, command);
    case 'cut':
    case 'ask':
    case 'refill':
    case 'sitOut':
    case 'buyer':
    case 'owe':
      return draft.croupier.obey(draft, member, command);
    default:
      return obeyHost(draft, member, command);
  }
}

/** A command that has been carried out before is accepted, and does nothing. */
export function carryOut<T extends TableGame>(
  draft: TableDraft<T>,
  tokenHash: string,
  { id, command, entropy }: { readonly id: string; readonly command: Command; readonly entropy?: string },
): Verdict {
  const member = memberByToken(draft.room, tokenHash);
  if (member?.commands.includes(id)) return null;
  if (!member && command.type !== 'join') return { code: 'notAMember' };
  const commanded = (by: Member): void =>
    draft.note({ type: 'commanded', member: by.id, id, entropy: entropy ?? null });
  if (member) {
    // First, so that this command's entropy counts in a shuffle that it sets off.
    commanded(member);
    return obey(draft, member, command);
  }
  const refusal = command.type === 'join' ? join(draft, tokenHash, command.name) : null;
  if (!refusal) commanded(known(memberByToken(draft.room, tokenHash), 'member'));
  return refusal;
}

/** Makes the move of a bot or of the clock, if its turn is still open. So any server may try, and it happens once. */
export function answerTurn<T extends TableGame>(draft: TableDraft<T>, turn: Turn, move: TableGame['move']): null {
  const open = openTurns(draft.croupier, draft, draft.context.now);
  if (!open.some(({ id, answeredBy }) => id === turn.id && answeredBy === turn.answeredBy)) return null;
  const member = known(memberById(draft.room, turn.player), 'member');
  if (!isBot(member)) {
    draft.note({ type: 'movedFor', member: member.id, by: turn.answeredBy === 'clock' ? 'clock' : 'standIn' });
  }
  const refusal = draft.croupier.obey(draft, member, { type: 'move', question: turn.question, move });
  if (refusal) throw new Error(`A bot's ${move.type} was refused: ${refusal.code}`);
  return null;
}
