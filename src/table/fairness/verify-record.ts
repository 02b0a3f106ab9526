import type { Refused } from '../../record/errors.ts';
import type { GameRecord } from '../../record/record.ts';
import { replayRecord } from '../../record/replay/replay.ts';
import { Auditor, type Verification } from './verify.ts';

/** Referees a record and checks its cards against its proofs. */
export function verifyRecord(record: GameRecord): Verification | Refused {
  const auditor = new Auditor(record.proofs);
  const replay = replayRecord(record, auditor);
  // A changed card often makes a later move illegal. The card is then the cause to name.
  return 'error' in replay && !auditor.flaw ? replay : auditor.conclude();
}
