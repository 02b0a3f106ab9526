import { Allowance, type Limits } from './limits.ts';

/**
 * What the sockets of one address share. Every message to or from them counts, since one command can cost a message to
 * each. Past its share the address's sockets are heard more slowly, in turns, and nobody else notices. A table works
 * more slowly than messages can come, so those that are under way are limited too, or its queue would grow for ever.
 */
export class Traffic {
  sockets = 0;
  readonly #messages: Allowance;
  /** Each hears one waiting message of its socket, and tells whether more are waiting. */
  readonly #waiting = new Set<() => boolean>();
  #timer: NodeJS.Timeout | undefined;
  readonly #mostUnderWay: number;
  readonly #bytesInOne: number;
  #underWay = 0;
  /** As how many the latest message sent has counted. */
  #weight = 1;

  constructor({ trafficAtOnce, trafficPerSecond, trafficBytes, messagesUnderWay }: Limits) {
    this.#bytesInOne = trafficBytes;
    this.#mostUnderWay = messagesUnderWay;
    this.#messages = new Allowance(trafficAtOnce, trafficPerSecond);
  }

  /** Until then it is kept, or connecting anew would renew the allowance. */
  get isIdle(): boolean {
    return this.sockets === 0 && this.#underWay === 0 && this.#messages.isFull();
  }

  countSent(bytes = 1): void {
    this.#weight = Math.ceil(bytes / this.#bytesInOne);
    this.#messages.charge(this.#weight);
  }

  countUnderWay(handled: Promise<void>): void {
    this.#underWay++;
    void handled.then(() => {
      this.#underWay--;
      if (!this.#timer) this.#hear();
    });
  }

  /** Calls `hearOne` at once if the address has room, and else when its turn has come. */
  enqueue(hearOne: () => boolean): void {
    this.#waiting.add(hearOne);
    if (!this.#timer) this.#hear();
  }

  /** What a message costs shows only once it is handled, so room is kept for each to be told to every socket. */
  #mayBeginAnother(): boolean {
    if (this.#underWay === 0) return true;
    return this.#underWay < this.#mostUnderWay && this.#messages.has(this.#underWay * this.sockets * this.#weight);
  }

  #hear(): void {
    this.#timer = undefined;
    // A set also yields what is added again while it is read, so this goes round and round.
    for (const hearOne of this.#waiting) {
      if (!this.#mayBeginAnother()) return;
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
