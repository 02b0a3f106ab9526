/** The bots of a table on this device. Their best play needs WebAssembly, and a table would wait for it for ever. */
import { handAt } from '../../../blackjack/felt.ts';
import { blackjack } from '../../../blackjack/game.ts';
import { dealerDraws, totalOf } from '../../../blackjack/hand.ts';
import type { BlackjackMove } from '../../../blackjack/moves.ts';
import { questionFor } from '../../../blackjack/next.ts';
import type { BlackjackView } from '../../../blackjack/state.ts';
import { think } from '../../../bots/think.ts';
import { known } from '../../../core/lists.ts';
import type { Ports } from '../../../table/ports.ts';

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** A browser may have it switched off, and a host's security policy may forbid it. */
function runsWebAssembly(): boolean {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
    return true;
  } catch {
    return false;
  }
}

function likeTheDealer(view: BlackjackView): BlackjackMove {
  const { felt, viewer } = view;
  const question = known(questionFor(felt, known(viewer, 'bot')), 'question');
  if (question.topic !== 'hand') return { type: question.topic === 'houseMoney' ? 'cash' : 'decline' };
  const mayHit = blackjack.legal(view).some(({ type }) => type === 'hit');
  return { type: mayHit && dealerDraws(felt.rules, totalOf(handAt(felt, question).cards)) ? 'hit' : 'stand' };
}

/** `onSimpler` is called once, when a bot first plays below its level. */
export function deviceThinker(onSimpler: () => void): Ports['thinker'] {
  const atBest = runsWebAssembly();
  let told = false;
  return {
    async think(situation, seed) {
      if (atBest || (situation.game === 'ramser' && situation.level !== 'expert')) return think(situation, seed);
      if (!told) onSimpler();
      told = true;
      if (situation.game === 'ramser') return think({ ...situation, level: 'regular' }, seed);
      return likeTheDealer(situation.view);
    },
  };
}
