/** Judges what members ask of a table. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { TableDraft } from '../croupiers/croupier.ts';
import { hashOf } from '../fairness/fair-shuffle.ts';
import { MINUTE, TABLE_LIMITS } from '../limits.ts';
import { nextDealOf, type TableGame } from '../log/state.ts';
import { saidLately } from '../people/bookkeeping.ts';
import { accessOf, changeToken, checkAccess, join, resume } from '../people/door.ts';
import { checkNameFree, cleanName } from '../people/names.ts';
import { type Member, memberById, memberByToken } from '../people/room.ts';
import { isNeeded, isPresent } from '../people/waiting.ts';
import type { Command, Phrase, TableRefusal } from '../protocol/protocol.ts';
import { obeyHost } from './host-commands.ts';
import { openTurns, startClock, type Turn } from './turn-clock.ts';

type Verdict = TableRefusal | null;

const FOR_SETTLING: readonly Command['type'][] = [
  'call',
  'standIn',
  'leave',
  'expel',
  'dawn',
  'buyer',
  'owe',
  'payForBots',
  'lockSettlement',
];

/** At a full table, the deal in play can always be finished, and the evening settled. */
function checkLogSpace<T extends TableGame>({ context, croupier, game }: TableDraft<T>, { type }: Command): Verdict {
  if (!context.isFull || (type === 'move' && !croupier.betweenDeals(game))) return null;
  const maySettle = context.entries < TABLE_LIMITS.entries + TABLE_LIMITS.entriesForSettling;
  return maySettle && FOR_SETTLING.includes(type) ? null : { code: 'logFull' };
}

function rename<T extends TableGame>(draft: TableDraft<T>, member: Member, typed: string): Verdict {
  const name = cleanName(typed);
  if (name === null) return { code: 'badName' };
  const refusal = checkNameFree(draft.room, name, member);
  if (!refusal) draft.note({ type: 'renamed', member: member.id, name });
  return refusal;
}

function say<T extends TableGame>(draft: TableDraft<T>, member: Member, phrase: Phrase): Verdict {
  const { now } = draft.context;
  const { since, count } = saidLately(member, now);
  if (count >= TABLE_LIMITS.phrasesPerMinute) {
    return { code: 'saidTooMuch', retrySeconds: Math.ceil((since + MINUTE - now) / 1000) };
  }
  draft.note({ type: 'said', member: member.id, phrase, at: now });
  return null;
}

/** A phone can stay connected with nobody looking at it, and would then hold up the table for good. */
function call<T extends TableGame>(draft: TableDraft<T>, by: Member, id: Player): Verdict {
  const { room, croupier, context } = draft;
  const member = memberById(room, id);
  if (!member) return { code: 'noSuchMember' };
  if (member.id === by.id) return { code: 'notOnYourself' };
  if (!isPresent(member, context)) return { code: 'memberAway' };
  if (member.calledAt !== null || !isNeeded(croupier, draft, member, context)) return { code: 'tooLate' };
  draft.note({ type: 'called', member: id, by: by.id, at: context.now });
  return null;
}

function setReady<T extends TableGame>(draft: TableDraft<T>, member: Member, deal: number, ready: boolean): Verdict {
  if (member.seat === null) return { code: 'notSeated' };
  if (deal !== nextDealOf(draft.croupier, draft.game)) return { code: 'tooLate' };
  if (ready && (member.standIn || member.sittingOut)) draft.note({ type: 'resumed', member: member.id });
  draft.note({ type: 'ready', member: member.id, value: ready });
  return null;
}

function obey<T extends TableGame>(draft: TableDraft<T>, member: Member, command: Command): Verdict {
  const { id } = member;
  if (command.type === 'resume') return resume(draft, member);
  if (command.type === 'newToken') return changeToken(draft, member, hashOf(command.token));
  if (member.left) return { code: 'notSeated' };
  switch (command.type) {
    case 'join':
      return { code: 'alreadyAMember' };
    case 'rename':
      return rename(draft, member, command.name);
    case 'ready':
      return setReady(draft, member, command.deal, command.ready);
    case 'say':
      return say(draft, member, command.phrase);
    case 'call':
      return call(draft, member, command.member);
    case 'leave':
      draft.note({ type: 'left', member: id });
      return null;
    case 'startClock':
      return startClock(draft, id, command.question);
    case 'move':
      if (command.question !== draft.croupier.questionId(draft.game, id)) return { code: 'tooLate' };
      if (member.standIn) draft.note({ type: 'resumed', member: id });
      return draft.croupier.obey(draft, member, command);
    case 'repeatBets':
      return (
        setReady(draft, member, command.deal, command.ready ?? false) ?? draft.croupier.obey(draft, member, command)
      );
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

/** Bots buy no sausages. Protocol 1 let them, and its programs may count on that. */
function checkBuyer<T extends TableGame>({ room }: TableDraft<T>, command: Command, protocol: number): Verdict {
  if (command.type !== 'buyer' || command.player === null || protocol === 1) return null;
  return room.setup.game === 'ramser' && memberById(room, command.player)?.bot ? { code: 'buyerIsBot' } : null;
}

/** A command that has been carried out before is accepted, and does nothing. */
export function carryOut<T extends TableGame>(
  draft: TableDraft<T>,
  { tokenHash, protocol }: { readonly tokenHash: string; readonly protocol: number },
  { id, command, entropy }: { readonly id: string; readonly command: Command; readonly entropy?: string },
): Verdict {
  const access = accessOf(draft.room, tokenHash);
  if (access === 'expelled' || access === 'signedOut') return checkAccess(access);
  const member = memberByToken(draft.room, tokenHash);
  if (member?.commands.includes(id)) return null;
  const commanded = (by: Member): void =>
    draft.note({ type: 'commanded', member: by.id, id, entropy: entropy ?? null });
  if (member?.knocking) return command.type === 'join' ? null : checkAccess(access);
  if (member) {
    // This comes first, so that the command's entropy counts in a shuffle that it sets off.
    commanded(member);
    // A device sends `startClock` by itself, so that is no sign of life.
    if (member.calledAt !== null && command.type !== 'startClock') draft.note({ type: 'answered', member: member.id });
    return checkLogSpace(draft, command) ?? checkBuyer(draft, command, protocol) ?? obey(draft, member, command);
  }
  if (command.type !== 'join') return { code: 'notAMember' };
  const refusal = checkLogSpace(draft, command) ?? join(draft, tokenHash, command.name, command.knock);
  if (!refusal) commanded(known(memberByToken(draft.room, tokenHash), 'member'));
  return refusal;
}

/** Makes the move of a bot or of the clock, if its turn is still open. So any server may try, and it happens once. */
export function answerTurn<T extends TableGame>(draft: TableDraft<T>, turn: Turn, move: TableGame['move']): null {
  const open = openTurns(draft.croupier, draft, draft.context.now);
  if (!open.some(({ id, answeredBy }) => id === turn.id && answeredBy === turn.answeredBy)) return null;
  const member = known(memberById(draft.room, turn.player), 'member');
  if (!member.bot) {
    draft.note({ type: 'movedFor', member: member.id, by: turn.answeredBy === 'clock' ? 'clock' : 'standIn' });
  }
  const refusal = draft.croupier.obey(draft, member, { type: 'move', question: turn.question, move });
  if (refusal) throw new Error(`A bot's ${move.type} was refused: ${refusal.code}`);
  return null;
}
