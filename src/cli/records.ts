/** Record files on the command line: each gets its answer, also after one that is refused. */

import { createReadStream } from 'node:fs';
import { LIMITS, type RecordError, type Refused } from '../record/errors.ts';
import { readRecord } from '../record/read/read.ts';
import type { GameRecord } from '../record/record.ts';
import { type Replay, replayRecord } from '../record/replay/replay.ts';
import { recordErrorText } from '../text/index.ts';
import { VOCABULARY } from '../text/vocabulary.ts';
import { printError, printJson } from './output.ts';
import { CommandRefusal, EXIT, wrongUsage } from './refusal.ts';

interface FileError {
  readonly code: string;
  readonly message: string;
  readonly line?: number | undefined;
  readonly deal?: number | undefined;
  readonly move?: number | undefined;
}

/** Refuses one file, and lets the others have their answers. */
export class FileRefused extends CommandRefusal {
  readonly error: FileError;

  constructor(error: FileError) {
    super(error.message, EXIT.refused);
    this.error = error;
  }
}

function refusalOf(error: RecordError): FileRefused {
  const { line, deal, move } = error;
  return new FileRefused({ code: error.refusal.code, message: recordErrorText(error, 'en'), line, deal, move });
}

/** Refuses the file, unless the reader or the referee has accepted it. */
export function accepted<T extends object>(result: T | Refused): T {
  if ('error' in result) throw refusalOf(result.error);
  return result;
}

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You may not read this file.',
};

/** Stops just past the limit, so that an endless input is refused too. */
export async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.bytes) break;
    }
  } catch (thrown) {
    const { code = '', message } = thrown as NodeJS.ErrnoException;
    throw new FileRefused({ code: 'unreadable', message: UNREADABLE[code] ?? `It cannot be read: ${message}` });
  }
  return Buffer.concat(chunks);
}

export const fileName = (file: string): string => (file === '-' ? 'standard input' : file);

type Each<T> = (given: T, file: string) => void | Promise<void>;

/** Reads each file, without refereeing it. `use` may throw a `FileRefused`. */
export async function forEachFile(files: readonly string[], json: boolean | undefined, use: Each<GameRecord>) {
  if (files.indexOf('-') !== files.lastIndexOf('-')) throw wrongUsage('Standard input (-) can be read only once.');
  for (const file of files) {
    try {
      await use(accepted(readRecord(await bytesOf(file), VOCABULARY)), file);
    } catch (thrown) {
      if (!(thrown instanceof FileRefused)) throw thrown;
      const { error } = thrown;
      if (json) printJson({ error: { ...error, file } });
      else printError(`${fileName(file)}: ${error.message}`);
      process.exitCode = EXIT.refused;
    }
  }
}

/** The same, with each record replayed to its end. */
export const forEachRecord = (files: readonly string[], json: boolean | undefined, use: Each<Replay>): Promise<void> =>
  forEachFile(files, json, (record, file) => use(accepted(replayRecord(record)), file));
