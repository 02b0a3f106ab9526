import { recordText } from '../../record/write/write.ts';
import type { History } from '../../table/protocol/protocol.ts';
import { answerTo, type LookBack } from '../../table/table.ts';

/** A record's file, or the message that answers a request on a socket. */
export type Format = 'file' | LookBack;

export const written = (format: Format, history: History): string =>
  format === 'file' ? recordText(history) : JSON.stringify(answerTo(format, history));
