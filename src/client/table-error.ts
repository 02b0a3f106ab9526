import type { Refusal } from '../core/game.ts';

/** Ends a call that cannot give what it promises. `refusal.code` is the server's reason, or `unreachable` or `closed`. */
export class TableError extends Error {
  override readonly name = 'TableError';
  readonly refusal: Refusal;

  constructor(doing: string, refusal: Refusal, options?: ErrorOptions) {
    super(`Cannot ${doing}: ${JSON.stringify(refusal)}`, options);
    this.refusal = refusal;
  }
}
