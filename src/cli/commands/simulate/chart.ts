/** Reads a chart as `spieltisch chart --json` writes it, perhaps with some cells changed. */
import { z } from 'zod';
import {
  type AddAgainst,
  CHART_SHAPE,
  type ChartCode,
  pointsName,
  twoCardsName,
  UPCARDS,
} from '../../../analysis/chart.ts';
import type { Play } from '../../../analysis/simulator/plan.ts';
import { attempt, LIMITS } from '../../../record/errors.ts';
import { decode } from '../../../record/read/decode.ts';
import { bytesOf, fileName } from '../../records.ts';
import { type CommandRefusal, refused } from '../../refusal.ts';

const NAMES = UPCARDS.map(pointsName);
const ROW_HINT = `Give a list of ${NAMES.length} cells, one for each upcard.`;

const rows = ({ rows: names, codes }: { rows: readonly string[]; codes: readonly ChartCode[] }) =>
  z.record(
    z.enum(names),
    z.array(z.enum(codes, `Write one of ${codes.join(', ')}.`), ROW_HINT).length(NAMES.length, ROW_HINT),
  );

const CHART_FILE = z.strictObject({
  game: z.string().optional(),
  upcards: z
    .array(z.string())
    .refine((names) => names.join() === NAMES.join(), `The columns must be ${NAMES.join(', ')}`)
    .default(NAMES),
  hard: rows(CHART_SHAPE.hard),
  soft: rows(CHART_SHAPE.soft),
  pairs: rows(CHART_SHAPE.pairs),
  addAgainst: z
    .partialRecord(
      z.enum(UPCARDS.flatMap((first) => UPCARDS.map((second) => twoCardsName(first, second)))),
      z.string().regex(/^[2-9TA]*$/, 'List upcards, such as 23456T'),
    )
    .optional(),
});

function parsed(bytes: Uint8Array, file: string): unknown {
  const text = attempt(() => decode(bytes));
  if (typeof text !== 'string') throw refused(`${file}: A chart is plain text of at most ${LIMITS.bytes / 1e6} MB.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refused(`${file}: This is not JSON. ${(error as SyntaxError).message}`);
  }
}

export async function readChart(file: string): Promise<Pick<Play, 'chart' | 'addAgainst'>> {
  const bytes = await bytesOf(file).catch(({ message }: CommandRefusal) => {
    throw refused(`${fileName(file)}: ${message}`);
  });
  const read = CHART_FILE.safeParse(parsed(bytes, fileName(file)));
  if (!read.success) {
    const [{ path = [], message = '' } = {}] = read.error.issues;
    const [table, row, column] = path;
    const place = [table, row, typeof column === 'number' && `against ${NAMES[column] ?? 'nothing'}`].filter(Boolean);
    throw refused([fileName(file), place.join(' '), message].filter(Boolean).join(': '));
  }
  const { upcards, hard, soft, pairs, addAgainst } = read.data;
  return { chart: { upcards, hard, soft, pairs }, ...(addAgainst && { addAgainst: addAgainst as AddAgainst }) };
}
