/** Writes out a long history, on a thread of its own. */
import { constants, setPriority } from 'node:os';
import { Tinypool } from 'tinypool';
import type { History } from '../../table/protocol/protocol.ts';
import { type Format, written } from '../look-back/format.ts';

// Play goes first where cores are few. Only on Linux does this concern the thread, and not the whole server.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server was started with a lower one still, or may not change it.
  }
}

export interface WriteJob {
  readonly format: Format;
  /** Without its events. */
  readonly history: History;
  /** The events, as slices of JSON. */
  readonly slices: readonly string[];
}

export default ({ format, history, slices }: WriteJob): unknown => {
  const events = slices.flatMap((slice) => JSON.parse(slice));
  return Tinypool.move(new TextEncoder().encode(written(format, { ...history, events })));
};
