/** The record that is open, which a reload must not lose. */
import { attempt, type RecordError } from '../../../../record/errors.ts';
import { decode } from '../../../../record/read/decode.ts';
import { readRecord } from '../../../../record/read/read.ts';
import type { GameRecord } from '../../../../record/record.ts';
import type { GameName } from '../../../../record/setup.ts';
import type { PlayedDeal } from '../../../../review/decisions.ts';
import { VOCABULARY } from '../../../../text/vocabulary.ts';
import { isObject, stored } from '../../../platform/storage.ts';
import { viewer as blackjack } from './blackjack.tsx';
import { viewer as ramser } from './ramser.tsx';
import type { Viewer } from './viewers.ts';

const VIEWERS: Readonly<Record<GameName, Viewer>> = { ragaz: blackjack, classic: blackjack, ramser };

export interface Opened {
  readonly name: string;
  readonly record: GameRecord;
  readonly deals: readonly PlayedDeal[];
  readonly viewer: Viewer;
}

const kept = stored('checked-record', 1, (found) =>
  isObject(found) && typeof found.name === 'string' && typeof found.text === 'string'
    ? { name: found.name, text: found.text }
    : null,
);

/** A browser keeps about 5 MB for a site, which the tables and the slate need more. */
const LONGEST_KEPT = 300_000;

let latest: Opened | null = null;

function read(name: string, text: string): Opened | { error: RecordError } {
  const record = readRecord(text, VOCABULARY);
  if ('error' in record) return record;
  const viewer = VIEWERS[record.game];
  const deals = viewer.dealsOf(record);
  return 'error' in deals ? deals : { name, record, deals, viewer };
}

/** A record that is refused leaves the open one as it is. */
export function openRecord(name: string, source: string | Uint8Array): Opened | { error: RecordError } {
  const text = attempt(() => decode(source));
  if (typeof text !== 'string') return text;
  const opened = read(name, text);
  if ('error' in opened) return opened;
  kept.set(text.length > LONGEST_KEPT ? null : { name, text });
  latest = opened;
  return opened;
}

export function lastOpened(): Opened | null {
  const found = kept.get();
  const opened = latest ?? (found && read(found.name, found.text));
  latest = opened && 'error' in opened ? null : opened;
  return latest;
}
