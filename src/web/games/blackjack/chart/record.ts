/** What practice has shown about one cell of the strategy card. */
import { CHART_CODES } from '../../../../analysis/chart.ts';
import type { Progress } from '../../../ui/drill/recall.ts';
import { lessonId } from './lessons.ts';
import type { Code, Row } from './rows.ts';

/** A row may stand for several totals. One that is to be repeated outweighs the rest. */
export function recordOf(
  { marks }: Progress,
  { kind, keys }: Row,
  upcard: number,
  code: Code,
): 'known' | 'missed' | undefined {
  const move = code === 'add' || code === 'cash' ? code : CHART_CODES[code][0];
  const found = keys.flatMap((key) => marks[lessonId(kind, key, upcard, move)] ?? []);
  if (found.length === 0) return undefined;
  return found.some(({ due }) => due !== null) ? 'missed' : 'known';
}
