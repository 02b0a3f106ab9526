/** Changes to a Ramser evening's settlement. Each one names who made it. */
import type { Player } from '../../core/game.ts';
import { everyoneOf, owedBy } from '../../ramser/evening.ts';
import type { RamserTypes } from '../../ramser/game.ts';
import type { Draft } from '../log/draft.ts';
import { memberById } from '../people/room.ts';
import type { Command, SettlementChange, TableRefusal } from '../protocol/protocol.ts';

export type RamserDraft = Draft<RamserTypes>;

type SettlementCommand = Extract<Command, { type: 'buyer' | 'owe' | 'lockSettlement' | 'payForBots' }>;

/** Keeps the evening's list of those who pay no share as the host wants it, also when further bots sit down. */
export function exemptBots(draft: RamserDraft): void {
  const { room, game } = draft;
  const { peoplePayForBots } = room.settlement;
  const players = peoplePayForBots ? everyoneOf(game.evening).filter((id) => memberById(room, id)?.bot) : [];
  if (players.join() !== (game.evening.exempt ?? []).join()) draft.insist({ type: 'exempt', players });
}

function changeIn(
  { game: { evening }, context }: RamserDraft,
  by: Player,
  command: SettlementCommand,
): SettlementChange {
  const made = { by, at: context.now };
  switch (command.type) {
    case 'buyer':
      return { ...made, what: 'buyer', player: command.player, before: evening.buyer };
    case 'owe':
      return {
        ...made,
        what: 'owe',
        player: command.player,
        amount: command.amount,
        before: owedBy(evening, command.player),
      };
    case 'lockSettlement':
      return { ...made, what: 'lock', value: command.locked };
    case 'payForBots':
      return { ...made, what: 'bots', value: command.shared };
  }
}

/** Setting a value that is in force must not hide who really changed it. */
function changesNothing({ room: { settlement } }: RamserDraft, change: SettlementChange): boolean {
  if (change.what === 'buyer') return change.player === change.before;
  if (change.what === 'owe') return change.amount === change.before;
  return change.value === (change.what === 'lock' ? settlement.locked : settlement.peoplePayForBots);
}

export function changeSettlement(draft: RamserDraft, by: Player, command: SettlementCommand): TableRefusal | null {
  if (draft.room.settlement.locked && by !== draft.room.host) return { code: 'settlementLocked' };
  const change = changeIn(draft, by, command);
  const refusal = command.type === 'buyer' || command.type === 'owe' ? draft.play(command) : null;
  if (refusal || changesNothing(draft, change)) return refusal;
  draft.note({ type: 'settlement', change });
  exemptBots(draft);
  return null;
}
