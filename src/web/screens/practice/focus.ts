/** Which part of the strategy card is practised. */
import { type BlackjackRules, PRESETS } from '../../../blackjack/rules.ts';
import type { Cell } from '../../games/blackjack/chart/lessons.ts';
import { missedOf, type Progress } from '../../ui/drill/recall.ts';

export const FOCUSES = ['all', 'hard', 'soft', 'pairs', 'houseMoney', 'mistakes', 'differences'] as const;
export type Focus = (typeof FOCUSES)[number];

const SHOE_GAME: BlackjackRules = {
  ...PRESETS.classic,
  doubleOn: 'any',
  doubleAfterSplit: true,
  doubleFaceDown: false,
  maxHands: 4,
};

/** The rules behind the charts that people have learnt elsewhere. */
export const KNOWN_CHARTS = {
  standsSoft17: SHOE_GAME,
  hitsSoft17: { ...SHOE_GAME, dealerHitsSoft17: true },
  classic: PRESETS.classic,
  ragaz: PRESETS.ragaz,
} as const satisfies Record<string, BlackjackRules>;

export type KnownChart = keyof typeof KNOWN_CHARTS;

/** `known` are the cells of the chart that the learner knows. A cell's id holds its move, so a new id is a difference. */
export function narrowed(
  focus: Focus,
  cells: readonly Cell[],
  progress: Progress,
  known: readonly Cell[],
): readonly Cell[] {
  switch (focus) {
    case 'all':
      return cells;
    case 'mistakes':
      return missedOf(cells, progress);
    case 'differences':
      return cells.filter(({ id, kind }) => kind !== 'houseMoney' && !known.some((cell) => cell.id === id));
    default:
      return cells.filter(({ kind }) => kind === focus);
  }
}
