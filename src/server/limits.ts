/** What one address, socket or table may use. docs/hosting.md states these, and a test holds it to them. */
export const LIMITS = {
  messageBytes: 8192,
  openingBytes: 16_384,
  messagesPerSecond: 50,
  messagesAtOnce: 200,
  /** How much may wait to be sent to a device that does not read. */
  unreadBytes: 4_194_304,
  /** Messages to and from all the sockets of one address. */
  trafficPerSecond: 1500,
  trafficAtOnce: 1000,
  /** A long message counts as several, since a table's state can be a hundred times as long as a move. */
  trafficBytes: 2048,
  /** Messages of one address that tables have been handed, and have not finished with. */
  messagesUnderWay: 50,
  socketsPerAddress: 300,
  sockets: 20_000,
  watchersPerTable: 100,
  requestsPerMinute: 3000,
  /** Histories and records are paid for by the entries of the log that they read. */
  entriesReadPerSecond: 4000,
  entriesReadAtOnce: 200_000,
  lookBacksWaiting: 200,
  tablesPerHour: 120,
  wrongCodesPerHour: 200,
  wrongPasswordsPerHour: 30,
  nightsPerHour: 20,
  slateBytes: 262_144,
  nightBytes: 4_194_304,
  nightTransfersPerMinute: 600,
};
export type Limits = typeof LIMITS;

const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In milliseconds. */
export const TIMINGS = {
  /** Between two commits to SQLite. A flush costs as much as dozens of moves, so a busy server lets them gather. */
  commitGap: 10,
  /** Between two slices of a history or a record. */
  lookBackRest: 8,
  /** Between pings. A socket that has not answered one by the next is dead. */
  heartbeat: 20 * SECOND,
  /** For a stranger to join a table that has all the watchers it may have. */
  timeToJoin: 2 * MINUTE,
  /** Between two measurements of the store's size. */
  measure: MINUTE,
  /** Until a table without a socket leaves memory. */
  idle: 5 * MINUTE,
  /** Between searches for abandoned tables. The first waits too, so that a restored table can be visited in time. */
  sweep: HOUR,
  /** Between two servers' signs of life. */
  peerBeat: 2 * SECOND,
  /** Until a table reads its log again after the store has failed. */
  retry: SECOND,
  /** For sockets and requests to end when the server stops. */
  shutdown: 2 * SECOND,
};
export type Timings = typeof TIMINGS;

/** A token bucket: `most` at once, refilled evenly. */
export class Allowance {
  readonly #most: number;
  readonly #perMillisecond: number;
  #left: number;
  #at = performance.now();

  constructor(most: number, perSecond: number) {
    this.#most = most;
    this.#left = most;
    this.#perMillisecond = perSecond / SECOND;
  }

  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left--;
    return true;
  }

  has(amount: number): boolean {
    return this.#refill() >= amount;
  }

  /** Takes that much, even if it leaves a debt. */
  charge(amount: number): void {
    this.#left = this.#refill() - amount;
  }

  millisecondsInDebt(): number {
    return Math.max(0, -this.#refill() / this.#perMillisecond);
  }

  isFull(): boolean {
    return this.#refill() === this.#most;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + (now - this.#at) * this.#perMillisecond);
    this.#at = now;
    return this.#left;
  }
}
