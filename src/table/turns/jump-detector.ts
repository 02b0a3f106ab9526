import type { Clock } from '../ports.ts';

/** The two readings of a clock drift apart by far less than this between two looks at a table in play. */
const SMALLEST_JUMP = 2000;

/** Notices when the time of day is set, or the machine has slept: no player has had that time to think. */
export class JumpDetector {
  readonly #clock: Clock;
  #offset: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#offset = clock.now() - clock.uptime();
  }

  /** The time of day, and by how many milliseconds it has jumped since the last reading. */
  read(): { readonly now: number; readonly jump: number } {
    const now = this.#clock.now();
    const before = this.#offset;
    this.#offset = now - this.#clock.uptime();
    const drift = this.#offset - before;
    return { now, jump: Math.abs(drift) < SMALLEST_JUMP ? 0 : Math.round(drift) };
  }
}
