/** `spieltisch/record`. A parsed record stays inside, so that the format can grow. */
import type { Preset } from '../blackjack/rules.ts';
import type { BlackjackState } from '../blackjack/state.ts';
import type { RamserState } from '../ramser/state.ts';
import type { Refused } from '../record/errors.ts';
import { readRecord } from '../record/read.ts';
import { type Replay, replayRecord } from '../record/replay.ts';
import { type ReplayResult, resultOf } from '../record/result.ts';
import type { Verification } from '../table/verify.ts';
import { verifyRecord } from '../table/verify-record.ts';

export type { RecordError } from '../record/errors.ts';
export type { GameHistory } from '../record/history.ts';
export { recordText } from '../record/write.ts';
export { recordErrorText } from '../text/record.ts';
export type { ReplayResult, Verification };

/** A record's text, or its file's bytes in any encoding that the command reads. */
type Source = string | Uint8Array;

function referee(source: Source): Replay | Refused {
  const record = readRecord(source);
  return 'error' in record ? record : replayRecord(record);
}

/** Referees a record, and gives what `spieltisch replay --json` prints. */
export function replay(source: Source): ReplayResult | Refused {
  const end = referee(source);
  return 'error' in end ? end : resultOf(end);
}

/** The engine's state where a record ends, with names as players. */
export function stateAfter(
  source: Source,
): { game: Preset; state: BlackjackState } | { game: 'ramser'; state: RamserState } | Refused {
  const end = referee(source);
  if ('error' in end) return end;
  return end.game === 'ramser' ? { game: 'ramser', state: end.state } : { game: end.game, state: end.state };
}

/** Checks an exported record's cards against its published commitments. */
export function verify(source: Source): Verification | Refused {
  const record = readRecord(source);
  return 'error' in record ? record : verifyRecord(record);
}
