import { Allowance, type Limits } from './limits.ts';

/**
 * What the sockets of one address share. Every message to or from them counts, since one command can cost a message to
 * each. Past its share the address's sockets are heard more slowly, in turns, and nobody else notices.
 */
export class Traffic {
  sockets = 0;
  readonly #messages: Allowance;
  /** Each hears one waiting message of its socket, and tells whether more are waiting. */
  readonly #waiting = new Set<() => boolean>();
  #timer: NodeJS.Timeout | undefined;

  constructor({ trafficAtOnce, trafficPerSecond }: Limits) {
    this.#messages = new Allowance(trafficAtOnce, trafficPerSecond);
  }

  /** Until then it is kept, or connecting anew would renew the allowance. */
  get isIdle(): boolean {
    return this.sockets === 0 && this.#messages.isFull();
  }

  countSent(): void {
    this.#messages.charge(1);
  }

  /** Calls `hearOne` at once if the address has room, and else when its turn has come. */
  enqueue(hearOne: () => boolean): void {
    this.#waiting.add(hearOne);
    if (!this.#timer) this.#hear();
  }

  #hear(): void {
    this.#timer = undefined;
    // A set also yields what is added again while it is read, so this goes round and round.
    for (const hearOne of this.#waiting) {
      const wait = this.#messages.millisecondsInDebt();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#hear(), wait).unref();
        return;
      }
      this.#messages.charge(1);
      this.#waiting.delete(hearOne);
      if (hearOne()) this.#waiting.add(hearOne);
    }
  }
}
