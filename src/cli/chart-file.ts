/** A chart from a file, for `simulate` and `edge`. */
import type { AddAgainst, Chart } from '../analysis/chart.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { completeChart } from '../record/chart/complete.ts';
import { readChart } from '../record/chart/read.ts';
import { LIMITS } from '../record/errors.ts';
import { recordErrorText } from '../text/index.ts';
import { VOCABULARY } from '../text/vocabulary.ts';
import { bytesOf, fileName } from './records.ts';
import { type CommandRefusal, refused } from './refusal.ts';

export interface ChartFile {
  readonly chart: Chart;
  readonly addAgainst?: AddAgainst;
  /** The rows that the file does not have, such as `hard 4` or `T,T`. They are those of the best chart. */
  readonly leftOut: readonly string[];
}

/** `best` is only called if the file leaves rows out. */
export async function readChartFile(file: string, rules: BlackjackRules, best: () => Chart): Promise<ChartFile> {
  const refusal = (message: string): CommandRefusal => refused(`${fileName(file)}: ${message}`);
  const bytes = await bytesOf(file).catch(({ message }: CommandRefusal) => {
    throw refusal(message);
  });
  const written = readChart(bytes, VOCABULARY);
  if ('error' in written) {
    const notText = ['tooBig', 'badEncoding'].includes(written.error.refusal.code);
    throw refusal(
      notText ? `A chart is plain text of at most ${LIMITS.bytes / 1e6} MB.` : recordErrorText(written.error, 'en'),
    );
  }
  return { ...completeChart(written, best, rules), ...(written.addAgainst && { addAgainst: written.addAgainst }) };
}
