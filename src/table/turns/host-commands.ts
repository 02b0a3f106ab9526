/** Judges what only the host may ask of a table. */
import type { TableDraft } from '../croupiers/croupier.ts';
import { nextDealOf, type TableGame } from '../log/state.ts';
import { admit, expel, setDoor } from '../people/door.ts';
import { activeMembers, type Member, memberById } from '../people/room.ts';
import { addBot } from '../people/seating.ts';
import { guestsGoOnAt, isPresent } from '../people/waiting.ts';
import type { HostCommand, TableRefusal } from '../protocol/protocol.ts';
import { beginDeal } from './chores.ts';

type Verdict = TableRefusal | null;

function mayCommand<T extends TableGame>({ room, context }: TableDraft<T>, by: Member, { type }: HostCommand): boolean {
  if (room.host === by.id) return true;
  return (type === 'deal' || type === 'standIn') && context.now >= (guestsGoOnAt(room, context) ?? Infinity);
}

function remove<T extends TableGame>(draft: TableDraft<T>, member: Member): Verdict {
  if (member.left) return { code: 'noSuchMember' };
  if (!member.bot && !member.knocking && isPresent(member, draft.context)) return { code: 'memberPresent' };
  const refusal = draft.croupier.checkRemoval(draft, member);
  if (!refusal) draft.note({ type: member.knocking ? 'forgotten' : 'left', member: member.id });
  return refusal;
}

function commandOnMember<T extends TableGame>(
  draft: TableDraft<T>,
  by: Member,
  command: Extract<HostCommand, { member: string }>,
): Verdict {
  const member = memberById(draft.room, command.member);
  if (!member) return { code: 'noSuchMember' };
  const isPlayer = !member.bot && !member.left && !member.knocking;
  const present = isPresent(member, draft.context);
  switch (command.type) {
    case 'remove':
      return remove(draft, member);
    case 'admit':
      return admit(draft, member, command.as);
    case 'expel':
      if (member.id === by.id) return { code: 'notOnYourself' };
      if (member.bot) return remove(draft, member);
      expel(draft, member);
      return null;
    case 'standIn':
      if (!isPlayer || present) return { code: isPlayer ? 'memberPresent' : 'noSuchMember' };
      draft.note({ type: 'standIn', member: member.id, by: by.id });
      return null;
    case 'handOver':
      if (!isPlayer || !present) return { code: isPlayer ? 'memberAway' : 'noSuchMember' };
      if (member.id !== by.id) draft.note({ type: 'host', member: member.id });
      return null;
  }
}

export function obeyHost<T extends TableGame>(draft: TableDraft<T>, by: Member, command: HostCommand): Verdict {
  if (!mayCommand(draft, by, command)) return { code: 'hostOnly' };
  switch (command.type) {
    case 'deal':
      return command.deal === nextDealOf(draft.croupier, draft.game) ? beginDeal(draft) : { code: 'tooLate' };
    case 'addBot':
      if (activeMembers(draft.room).length >= draft.croupier.seats(draft.game)) return { code: 'tableFull' };
      addBot(draft);
      return null;
    case 'settings':
      draft.note({ type: 'settings', settings: command.settings });
      return null;
    case 'door':
      setDoor(draft, command.open);
      return null;
    case 'dawn':
    case 'lockSettlement':
    case 'payForBots':
    case 'newEvening':
      return draft.croupier.obey(draft, by, command);
    default:
      return commandOnMember(draft, by, command);
  }
}
