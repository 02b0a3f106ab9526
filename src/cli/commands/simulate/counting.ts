/** From the counting flags to the simulator's options. */
import { type IndexFile, readIndices } from '../../../analysis/counting/index-file.ts';
import { insuranceIndex } from '../../../analysis/counting/shoes-by-count.ts';
import { USUAL_SPREAD } from '../../../analysis/counting/spread.ts';
import { nameOfTags, tagsOf } from '../../../analysis/counting/tags.ts';
import type { Counting } from '../../../analysis/simulator/plan.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { attempt, LIMITS } from '../../../record/errors.ts';
import faults from '../../../text/en/indices.ts';
import type { CountingFlags } from '../../counting-flags.ts';
import { bytesOf, fileName } from '../../records.ts';
import { type CommandRefusal, refused } from '../../refusal.ts';

export interface CounterFlags extends CountingFlags {
  readonly hiLo?: true;
  readonly indices?: string;
  readonly insureFrom?: number | 'never';
}

/** This is the count that every book gives for Hi-Lo. */
const HI_LO_INSURANCE = 3;

async function readIndexFile(file: string): Promise<IndexFile> {
  const bytes = await bytesOf(file).catch(({ message }: CommandRefusal) => {
    throw refused(`${fileName(file)}: ${message}`);
  });
  const { decode } = await import('../../../record/read/decode.ts');
  const text = attempt(() => decode(bytes));
  if (typeof text !== 'string') {
    throw refused(`${fileName(file)}: Indices are plain text of at most ${LIMITS.bytes / 1e6} MB.`);
  }
  const read = readIndices(text);
  if ('code' in read) throw refused(`${fileName(file)}: ${faults.at(read.line, faults[read.code](read.text))}`);
  return read;
}

/** Any of the flags makes the player a counter. */
export async function countingOf(rules: BlackjackRules, flags: CounterFlags): Promise<Counting | undefined> {
  const given = [flags.hiLo, flags.count, flags.spread, flags.spreadFrom, flags.indices, flags.insureFrom];
  if (given.every((flag) => flag === undefined)) return undefined;
  const { count = 'hi-lo', spread = USUAL_SPREAD, spreadFrom = 0 } = flags;
  const file = flags.indices === undefined ? undefined : await readIndexFile(flags.indices);
  const tags = tagsOf(count);
  const insureFrom =
    flags.insureFrom ??
    file?.insureFrom ??
    (nameOfTags(tags) === 'hi-lo' ? HI_LO_INSURANCE : insuranceIndex(rules, tags).insureFrom);
  return {
    count,
    spread,
    spreadFrom,
    insureFrom: insureFrom === 'never' ? null : insureFrom,
    indices: file?.indices ?? [],
  };
}
