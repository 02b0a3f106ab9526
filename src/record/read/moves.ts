import type { Player } from '../../core/game.ts';
import { nameKey } from '../../core/names.ts';
import { within } from '../errors.ts';
import { parseBareMove, parseMove } from '../notation/moves.ts';
import type { Meant, Notation } from '../notation/verbs.ts';
import type { Step } from '../record.ts';
import { type Context, fieldsOf, playerOf, textOf, uncutTextOf } from './fields.ts';
import type { Node } from './node.ts';

function stepOf<Move>(
  player: Player,
  [move, ...others]: Meant<Move>,
  line: number,
  text: string,
): Step<Move & { player: Player }> {
  const input = { ...move, player };
  return others.length === 0
    ? { input, line }
    : { input, line, or: { text, inputs: others.map((other) => ({ ...other, player })) } };
}

/** `anna hit` or `anna: hit`, or `{ player: anna, move: hit }` where a name would make that ambiguous. */
export function moveOf<Move extends object>(
  notation: Notation<Move>,
  { roster, vocabulary }: Context,
  node: Node,
): Step<Move & { readonly player: Player }> {
  const { line } = node;
  if (node.shape !== 'map') {
    const at = uncutTextOf(node);
    const { player, meant } = within({ line, at }, () => parseMove(notation, roster, at, vocabulary));
    return stepOf(player, meant, line, at);
  }
  const said = (name: Node, at: string) =>
    stepOf(
      playerOf(name, roster),
      within({ line, at }, () => parseBareMove(notation, at, vocabulary)),
      line,
      at,
    );
  const [only] = node.entries.length === 1 ? node.entries : [];
  if (only?.[1].shape === 'value' && (roster.has(nameKey(only[0].text)) || !/^(?:player|move)$/i.test(only[0].text))) {
    return said(only[0], uncutTextOf(only[1]));
  }
  const fields = fieldsOf(node, ['player', 'move']);
  return said(fields.required('player'), textOf(fields.required('move')));
}
