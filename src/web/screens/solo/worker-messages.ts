/** What the page and the worker say to each other beside the table's protocol, which travels as text. */
import type { Opening } from '../../../table/protocol/protocol.ts';

export interface WorkerRequest {
  /** For a new table, if this game has none yet or `afresh` is set. */
  readonly opening: Opening;
  readonly afresh: boolean;
}

export type WorkerReport =
  | { readonly type: 'opened'; readonly kept: boolean }
  | { readonly type: 'simplerBots' }
  | { readonly type: 'closed'; readonly code: number };

/** Only this device can reach the table, so its seat needs no secret. */
export const SOLO_TOKEN = '0'.repeat(32);
