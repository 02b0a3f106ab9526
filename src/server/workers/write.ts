/** Writes out a long history, on a thread of its own. */
import { Tinypool } from 'tinypool';
import type { History } from '../../table/protocol/protocol.ts';
import { type Format, written } from '../look-back/format.ts';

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
