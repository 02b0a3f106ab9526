import type { RamserEvent } from '../../../../ramser/events.ts';
import { ramser } from '../../../../ramser/game.ts';
import type { Mat, RamserState } from '../../../../ramser/state.ts';

/** A moment of a finished deal, with every card in the open. */
export interface Step extends Pick<RamserState, 'hands' | 'discards' | 'blind'> {
  /** Of `event`, among the deal's events. */
  readonly index: number;
  readonly event: RamserEvent;
  readonly mat: Mat;
}

/** From the cards being dealt to the strokes being written, without the customs in between. */
export function stepsOf(start: RamserState, events: readonly RamserEvent[]): Step[] {
  const steps: Step[] = [];
  let state = start;
  for (const [index, event] of events.entries()) {
    const after = ramser.apply(state, event);
    // Scoring clears the mat, so that step keeps the picture from before it.
    const { mat, hands, discards, blind } = event.type === 'scored' ? state : after;
    if (mat && event.type !== 'fined') steps.push({ index, event, mat, hands, discards, blind });
    state = after;
  }
  return steps;
}
