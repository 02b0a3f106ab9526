import { readRecord } from '../../src/record/read/read.ts';
import { replayRecord, resultOf } from '../../src/record/replay/replay.ts';
import { recordErrorText } from '../../src/text/index.ts';
import { VOCABULARY } from '../../src/text/vocabulary.ts';

export function replayOf(source) {
  const record = readRecord(source, VOCABULARY);
  return 'error' in record ? record : replayRecord(record);
}

/** As `replay --json` answers. An object is given as JSON. */
export function judged(source) {
  const replay = replayOf(typeof source === 'string' || source instanceof Uint8Array ? source : JSON.stringify(source));
  if (!('error' in replay)) return resultOf(replay);
  const { error } = replay;
  return { error: { ...error, code: error.refusal.code, message: recordErrorText(error, 'en') } };
}
