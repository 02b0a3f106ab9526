import type { Player } from '../../core/game.ts';
import { isAmbiguous } from '../notation/moves.ts';
import type { Roster } from '../notation/roster.ts';
import type { Notation } from '../notation/verbs.ts';
import { flowMap, text } from './yaml.ts';

export function moveText<Move extends object>(
  notation: Notation<Move>,
  roster: Roster,
  move: Move & { readonly player: Player },
): string {
  const said = notation.make(move);
  const line = `${move.player} ${said}`;
  if (!isAmbiguous(notation, roster, line)) return text(line);
  return flowMap([
    ['player', text(move.player)],
    ['move', text(said)],
  ]);
}
