import type { Player } from '../core/game.ts';
import type { EveningInput, RamserInput } from './moves.ts';

type Rename = (player: Player) => Player;

/** The same input with every player in it renamed. */
export function renamedInput(input: EveningInput, rename: Rename): EveningInput;
export function renamedInput(input: RamserInput, rename: Rename): RamserInput;
export function renamedInput(input: RamserInput, rename: Rename): RamserInput {
  const each = <T extends { player: Player }>(item: T): T => ({ ...item, player: rename(item.player) });
  switch (input.type) {
    case 'round':
      return { ...input, players: input.players.map(rename), ...(input.dealer && { dealer: rename(input.dealer) }) };
    case 'replace':
      return { ...each(input), by: rename(input.by) };
    case 'exempt':
      return { ...input, players: input.players.map(rename) };
    case 'deal':
      return { ...input, hands: input.hands.map(each) };
    case 'tricks':
      return { ...input, tricks: input.tricks.map(each) };
    case 'buyer':
      return { ...input, player: input.player === null ? null : rename(input.player) };
    case 'dawn':
      return input;
    default:
      return each(input);
  }
}
