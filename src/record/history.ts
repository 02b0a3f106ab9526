import type { BlackjackEvent } from '../blackjack/events.ts';
import type { Preset } from '../blackjack/rules.ts';
import type { BlackjackState } from '../blackjack/state.ts';
import type { Player } from '../core/game.ts';
import { isName, LONGEST_NAME, nameKey, tidyName } from '../core/names.ts';
import type { RamserEvent } from '../ramser/events.ts';
import type { RamserState } from '../ramser/state.ts';
import type { Heading, Proof } from './record.ts';

interface Labels extends Heading {
  /** A player who is not listed here is written under their id. */
  readonly names?: readonly { readonly player: Player; readonly name: string }[];
  readonly proofs?: readonly Proof[];
}

export interface BlackjackHistory extends Labels {
  readonly game: Preset;
  readonly start: BlackjackState;
  readonly events: readonly BlackjackEvent[];
}

export interface RamserHistory extends Labels {
  readonly game: 'ramser';
  readonly start: RamserState;
  readonly events: readonly RamserEvent[];
}

/** A state between two deals, and the engine's events from there. */
export type GameHistory = BlackjackHistory | RamserHistory;

export interface Naming {
  nameOf(player: Player): string;
  /** Every name that has been asked for, in that order. */
  used(): string[];
}

/** Two players who shared a name at different times become `Anna` and `Anna (2)`. */
export function naming({ names = [] }: Labels): Naming {
  const given = new Map(names.map(({ player, name }) => [player, name]));
  const chosen = new Map<Player, string>();
  const taken = new Set<string>();
  function choose(player: Player): string {
    const tidy = tidyName(given.get(player) ?? player);
    const wanted = isName(tidy) ? tidy : 'Player';
    let name = wanted;
    for (let count = 2; taken.has(nameKey(name)); count++) {
      const suffix = ` (${count})`;
      name = tidyName([...wanted].slice(0, LONGEST_NAME - suffix.length).join('') + suffix);
    }
    taken.add(nameKey(name));
    chosen.set(player, name);
    return name;
  }
  return { nameOf: (player) => chosen.get(player) ?? choose(player), used: () => [...chosen.values()] };
}
