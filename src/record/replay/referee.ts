import { type Game, type GameTypes, isRefusal, type Player } from '../../core/game.ts';
import { fail } from '../errors.ts';
import type { Step } from '../record.ts';

/** Is told every event of a replay, with the state before it. */
export type Watcher<T extends GameTypes> = (event: T['event'], before: T['state']) => void;

/** The first player who is waited for, and their moves without the name and without amounts. */
export interface NextTurn {
  readonly player: Player;
  readonly legal: readonly string[];
}

export interface Referee<T extends GameTypes> {
  state: T['state'];
  /** Refuses the record, unless the input is allowed in this state. */
  check(input: T['input'], state?: T['state']): T['event'][];
  /** Plays an input, or refuses the record. It is judged in `state`, where that knows more than the referee's own. */
  play(input: T['input'], state?: T['state']): void;
  /** Of the moves that a word such as "pass" stands for, the one that is allowed now. */
  meant<Input extends T['input']>(step: Step<Input>, make: (input: Input) => string): Input;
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
    check(input, state) {
      const events = game.decide(state ?? this.state, input);
      return isRefusal(events) ? refuse(events) : events;
    },
    play(input, state) {
      for (const event of this.check(input, state)) this.enact(event);
    },
    meant({ input, or }, make) {
      if (!or) return input;
      const allowed = [input, ...or.inputs].filter((each) => !isRefusal(game.decide(this.state, each)));
      if (allowed.length > 1) fail({ code: 'twoReadings', text: or.text, readings: allowed.map(make) });
      return allowed[0] ?? input;
    },
    enact(event) {
      watch?.(event, this.state);
      this.state = game.apply(this.state, event);
    },
  };
}
