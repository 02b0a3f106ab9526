import type { Player } from '../../../../core/game.ts';
import type { RamserEvent, RamserSeen } from '../../../../ramser/events.ts';
import type { TricksTaken } from '../../../../ramser/moves.ts';
import type { Play, Trick } from '../../../../ramser/state.ts';

/** How a deal ended. A view no longer holds this once the mat is cleared. */
export interface Outcome {
  readonly players: readonly Player[];
  /** Of those who were in. */
  readonly tricks: readonly TricksTaken[];
  readonly lastTrick: Trick | null;
  readonly picks: readonly { readonly player: Player; readonly sausage: string }[];
  readonly newRound: boolean;
}

/** `null` unless the events run from a deal's start to its end. */
export function outcomeOf(events: readonly (RamserSeen | RamserEvent)[]): Outcome | null {
  const scored = events.find((event) => event.type === 'scored');
  const dealt = events.find((event) => event.type === 'dealt');
  if (!scored || !dealt) return null;
  const plays = events.flatMap((event): Play[] => (event.type === 'played' ? [event] : []));
  const won = events.findLast((event) => event.type === 'trickWon');
  return {
    players: dealt.inTurn,
    tricks: scored.tricks,
    lastTrick: won && 'player' in won ? { plays: plays.slice(-scored.tricks.length), winner: won.player } : null,
    picks: events.flatMap((event) =>
      event.type === 'picked' ? [{ player: event.player, sausage: event.sausage.name }] : [],
    ),
    newRound: events.some((event) => event.type === 'roundStarted' && event.byItself),
  };
}
