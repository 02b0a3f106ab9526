import type { Player } from '../../core/game.ts';
import { HOST_AWAY_MILLISECONDS, RETURN_MILLISECONDS } from './waiting.ts';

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

  awayFor(member: Player, now: number): number | null {
    return this.has(member) ? null : now - (this.#leftAt.get(member) ?? this.#since);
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

  /** The moments still to come at which an absence will have lasted long enough to matter. */
  alarms(members: readonly Player[], host: Player | null, now: number): number[] {
    return members.flatMap((member) => {
      const away = this.awayFor(member, now);
      if (away === null) return [];
      const limits = member === host ? [RETURN_MILLISECONDS, HOST_AWAY_MILLISECONDS] : [RETURN_MILLISECONDS];
      return limits.filter((limit) => limit > away).map((limit) => now + limit - away);
    });
  }
}
