import { known } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { ramser } from '../../../ramser/game.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { Stage } from '../kernel/open-deal.ts';
import { emptyPiles, Rollout } from '../kernel/rollout.ts';
import type { Style } from '../kernel/style.ts';
import { choiceOf, positionOf } from '../search/position.ts';

/** The move that a rollout would make in this style, so that the search's picture of a level is the level itself. */
export function moveInStyle(view: RamserView, style: Style, seed: number): RamserMove {
  const { now, hand } = positionOf(view);
  const { seat, stage } = now;
  const piles = emptyPiles();
  piles.plain[seat] = hand.plain;
  piles.trumps[seat] = hand.trumps;
  const rollout = new Rollout(now, new Array<Style>(now.players).fill(style));
  rollout.reset(now, piles);
  rollout.step(seededRandom(seed)() | 0);

  if (stage === Stage.blind) return { type: rollout.now.blindTaker === seat ? 'blind' : 'keep' };
  if (stage === Stage.inOrOut) return { type: rollout.now.playing > now.playing ? 'in' : 'out' };
  const plainAway = hand.plain & ~(rollout.piles.plain[seat] ?? 0);
  const trumpsAway = hand.trumps & ~(rollout.piles.trumps[seat] ?? 0);
  const made = ramser.legal(view).find((move) => {
    const { plain, trumps } = choiceOf(view, move);
    return plain === plainAway && trumps === trumpsAway;
  });
  return known(made, 'move');
}
