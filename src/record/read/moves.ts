import type { Player } from '../../core/game.ts';
import { nameKey } from '../../core/names.ts';
import { fail, within } from '../errors.ts';
import { type Notation, parseBareMove, parseMove } from '../notation/moves.ts';
import type { Roster } from '../notation/roster.ts';
import { fieldsOf, playerOf, textOf, uncutTextOf } from './fields.ts';
import type { Node } from './node.ts';

/** `anna hit`, or `{ player: anna, move: hit }` where a name would make that ambiguous. */
export function moveOf<Move extends object>(
  notation: Notation<Move>,
  roster: Roster,
  node: Node,
): Move & { readonly player: Player } {
  const { line } = node;
  if (node.shape !== 'map') {
    const at = uncutTextOf(node);
    return within({ line, at }, () => parseMove(notation, roster, at));
  }
  const [only] = node.entries.length === 1 ? node.entries : [];
  if (only?.[1].shape === 'value' && roster.has(nameKey(only[0].text))) {
    fail({ code: 'badMove', example: only[1].text }, { line, at: `${only[0].text}: ${only[1].text}` });
  }
  const fields = fieldsOf(node, ['player', 'move']);
  const at = textOf(fields.required('move'));
  const player = playerOf(fields.required('player'), roster);
  return { ...within({ line, at }, () => parseBareMove(notation, at)), player };
}
