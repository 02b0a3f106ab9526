/** `spieltisch/record`. A parsed record stays inside, so that the format can grow. */

import type { Preset } from '../blackjack/rules.ts';
import type { BlackjackState } from '../blackjack/state.ts';
import { shown } from '../core/slips.ts';
import type { RamserState } from '../ramser/state.ts';
import type { RecordError as Fault } from '../record/errors.ts';
import { FORMATS } from '../record/games.ts';
import type { GameHistory } from '../record/history.ts';
import { readRecord } from '../record/read/read.ts';
import type { GameRecord } from '../record/record.ts';
import { type ReplayResult, replayRecord, resultOf } from '../record/replay/replay.ts';
import { recordText as write } from '../record/write/write.ts';
import type { Verification } from '../table/fairness/verify.ts';
import { verifyRecord } from '../table/fairness/verify-record.ts';
import { recordErrorText as errorText } from '../text/index.ts';
import type { Language } from '../text/language.ts';
import { VOCABULARY } from '../text/vocabulary.ts';
import { checkedLanguage } from './guards.ts';

export type { GameHistory, ReplayResult, Verification };

/** A record's text, or its file's bytes in any encoding that the command reads. */
export type RecordSource = string | Uint8Array;

/** `code`, `message`, `line`, `deal` and `move` are those of `spieltisch replay --json`. */
export type RecordError = Fault & { readonly code: string; readonly message: string };

export interface RefusedRecord {
  readonly error: RecordError;
}

function judged<T extends object>(
  source: RecordSource,
  judge: (record: GameRecord) => T | { readonly error: Fault },
): T | RefusedRecord {
  // Unlike `instanceof`, this also knows bytes from another frame or sandbox.
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new TypeError(`A record is given as a string or a Uint8Array, not ${shown(source)}`);
  }
  const record = readRecord(source, VOCABULARY);
  const result = 'error' in record ? record : judge(record);
  if (!('error' in result)) return result;
  const { error } = result;
  return { error: { code: error.refusal.code, message: errorText(error, 'en'), ...error } };
}

/** Referees a record, and gives what `spieltisch replay --json` prints. */
export function replay(source: RecordSource): ReplayResult | RefusedRecord {
  const end = judged(source, replayRecord);
  return 'error' in end ? end : resultOf(end);
}

/** The engine's state where a record ends, with names as players. At Ramser a hand holds only its known cards. */
export function stateAfter(
  source: RecordSource,
): { game: Preset; state: BlackjackState } | { game: 'ramser'; state: RamserState } | RefusedRecord {
  // The engine's cards have suits, and none is made up.
  const end = judged(source, (record) =>
    FORMATS[record.game].hasAllSuits(record)
      ? replayRecord(record)
      : ({ error: { by: 'record', refusal: { code: 'suitsUnknown' } } } as const),
  );
  // The state is of that game, which the compiler forgets once the two are taken apart.
  return 'error' in end ? end : ({ game: end.game, state: end.state } as ReturnType<typeof stateAfter>);
}

/** Checks an exported record's cards against its published commitments. */
export const verify = (source: RecordSource): Verification | RefusedRecord => judged(source, verifyRecord);

/** The record of the finished deals that followed a state between two deals. */
export function recordText(history: GameHistory): string {
  if (!Object.hasOwn(FORMATS, history.game)) {
    throw new RangeError(`The game is "ragaz", "classic" or "ramser", not ${shown(history.game)}`);
  }
  if (!FORMATS[history.game].startsBetweenDeals(history)) {
    throw new RangeError(`The start must be a state of ${history.game} between two deals`);
  }
  return write(history);
}

/** The place, then the rule that is broken there. */
export const recordErrorText = (error: RecordError, language: Language = 'en'): string =>
  errorText(error, checkedLanguage(language));

export type { BlackjackHistory, RamserHistory } from '../record/history.ts';
export type { Heading, Proof } from '../record/record.ts';
export type { NextTurn } from '../record/replay/referee.ts';
export type { ProofFault } from '../table/fairness/verify.ts';
