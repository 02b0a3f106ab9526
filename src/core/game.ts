/** How the engine tells players apart: by name in a record, and by member id at a table. */
export type Player = string;

/** The player for whom a view is made, or `null` for somebody who only watches. */
export type Viewer = Player | null;

/** Why an input is not accepted: a code with data, put into words at the edge. */
export interface Refusal {
  readonly code: string;
}

/** The types that make up one game. */
export interface GameTypes {
  rules: unknown;
  state: unknown;
  next: { readonly kind: string };
  input: unknown;
  move: unknown;
  offer: unknown;
  event: unknown;
  refusal: Refusal;
  view: unknown;
  /** An event as one viewer sees it. */
  seen: unknown;
}

/** A game: pure functions over plain, immutable JSON. Chance is an input, so a state holds no future card. */
export interface Game<T extends GameTypes> {
  start(rules: T['rules']): T['state'];
  /** Who or what is waited for. */
  next(state: T['state']): T['next'];
  /** The moves on offer to the viewer, with amounts as ranges. */
  legal(view: T['view']): T['offer'][];
  /** Judges an input by the rules. Of a player's moves it accepts exactly those that `legal` offers. */
  decide(state: T['state'], input: T['input']): T['event'][] | T['refusal'];
  /** Judges nothing, since an event already says who won and what was paid. */
  apply(state: T['state'], event: T['event']): T['state'];
  view(state: T['state'], viewer: Viewer): T['view'];
  see(event: T['event'], viewer: Viewer): T['seen'];
  /** Keeps a view current from the events that its viewer sees. */
  follow(view: T['view'], seen: T['seen']): T['view'];
}

export const isRefusal = <E, R extends Refusal>(verdict: E[] | R): verdict is R => !Array.isArray(verdict);

/** Decides an input and applies its events. */
export function step<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  input: T['input'],
): { state: T['state']; events: T['event'][] } | T['refusal'] {
  const events = game.decide(state, input);
  if (isRefusal(events)) return events;
  return { state: events.reduce((before, event) => game.apply(before, event), state), events };
}

/** `first`, then all that follows from it by itself, until `consequence` has nothing more to add. */
export function withConsequences<State, Event>(
  state: State,
  first: readonly Event[],
  apply: (state: State, event: Event) => State,
  consequence: (state: State) => readonly Event[],
): Event[] {
  const events: Event[] = [];
  let now = state;
  for (let batch = first; batch.length > 0; batch = consequence(now)) {
    for (const event of batch) now = apply(now, event);
    events.push(...batch);
  }
  return events;
}
