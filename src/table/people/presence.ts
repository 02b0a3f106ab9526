import type { Player } from '../../core/game.ts';

/** Who has a device at the table, on this server or another. It is not in the log: it would be stale after a crash. */
export class Presence {
  here: readonly Player[] = [];
  #elsewhere: readonly Player[] = [];
  readonly #leftAt = new Map<Player, number>();
  /** After a restart everyone counts as just gone, and has time to come back. */
  #since: number;

  constructor(now: number) {
    this.#since = now;
  }

  has(member: Player): boolean {
    return this.here.includes(member) || this.#elsewhere.includes(member);
  }

  disconnectedFor(member: Player, now: number): number | null {
    return this.has(member) ? null : Math.max(0, now - (this.#leftAt.get(member) ?? this.#since));
  }

  /** Tells whether anyone has come or gone. */
  update(now: number, { here = this.here, elsewhere = this.#elsewhere }): boolean {
    const before = new Set([...this.here, ...this.#elsewhere]);
    this.here = here;
    this.#elsewhere = elsewhere;
    const gone = [...before].filter((member) => !this.has(member));
    for (const member of gone) this.#leftAt.set(member, now);
    return gone.length > 0 || [...here, ...elsewhere].some((member) => !before.has(member));
  }

  /** After a jump of the clock, every absence is as long as it was. */
  shift(jump: number): void {
    this.#since += jump;
    for (const [member, at] of this.#leftAt) this.#leftAt.set(member, at + jump);
  }
}
