import { type Game, type GameTypes, isRefusal, type Player } from '../../core/game.ts';

/** Is told every event of a replay, with the state before it. */
export type Watcher<T extends GameTypes> = (event: T['event'], before: T['state']) => void;

/** The first player who is waited for, and their moves without the name and without amounts. */
export interface NextTurn {
  readonly player: Player;
  readonly legal: readonly string[];
}

export interface Referee<T extends GameTypes> {
  state: T['state'];
  /** Plays an input, or refuses the record. */
  play(input: T['input']): void;
  /** Applies an event without asking the rules. */
  enact(event: T['event']): void;
}

export function referee<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  watch: Watcher<T> | undefined,
  refuse: (refusal: T['refusal']) => never,
): Referee<T> {
  return {
    state: start,
    play(input) {
      const events = game.decide(this.state, input);
      if (isRefusal(events)) return refuse(events);
      for (const event of events) this.enact(event);
    },
    enact(event) {
      watch?.(event, this.state);
      this.state = game.apply(this.state, event);
    },
  };
}
