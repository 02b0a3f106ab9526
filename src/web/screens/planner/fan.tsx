import { useCallback, useState } from 'react';
import { known } from '../../../core/lists.ts';
import { FRANC } from '../../../core/money.ts';
import { useText } from '../../text/index.ts';
import { Chart, type Drawing, type Token } from '../../ui/charts/chart.tsx';
import { duration, FRANC_STEPS, wholeChf, wholeFrancs } from '../../ui/charts/figures.ts';
import type { Shown } from './use-forecast.ts';

const MINUTE_STEPS = [5, 10, 15, 30, 60, 120, 180, 240];
const TABLE_ROWS = 6;

function drawFan({ outlook: { fan }, choices }: Shown, token: Token): Drawing {
  const edge = { width: 0, points: { show: false } };
  return {
    data: [
      fan.map(({ deal }) => (60 * deal) / choices.dealsAnHour),
      ...(['p95', 'p5', 'p75', 'p25'] as const).map((percentile) => fan.map((point) => point[percentile])),
      fan.map(() => choices.bankroll),
      fan.map(({ p50 }) => p50),
    ],
    series: [
      {},
      ...[edge, edge, edge, edge].map((series) => ({ ...series, stroke: token('most') })),
      { ...edge, width: 1, stroke: token('text'), dash: [4, 6].map((length) => length * devicePixelRatio) },
      { ...edge, width: 2.5, stroke: token('median') },
    ],
    bands: [
      { series: [1, 2], fill: token('most') },
      { series: [3, 4], fill: token('half') },
    ],
    scales: {
      x: { time: false },
      y: { range: (_, low, high) => [Math.max(0, low - (high - low) * 0.08), high + (high - low) * 0.05 + FRANC] },
    },
    x: { incrs: MINUTE_STEPS, space: 56, values: (_, ticks) => ticks.map((at) => (at ? duration(at / 60) : '0')) },
    y: { incrs: FRANC_STEPS, values: (_, ticks) => ticks.map(wholeFrancs) },
  };
}

export function Fan({ shown }: { shown: Shown }) {
  const t = useText('planner');
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const draw = useCallback((token: Token) => drawFan(shown, token), [shown]);
  const { fan } = shown.outlook;
  const timeOf = (deal: number): string => duration(deal / shown.choices.dealsAnHour);
  const point = known(fan[pointedAt ?? -1] ?? fan.at(-1), 'point of the fan');
  const rows = Array.from({ length: TABLE_ROWS }, (_, row) =>
    known(fan[Math.round(((row + 1) * (fan.length - 1)) / TABLE_ROWS)], 'point of the fan'),
  );
  const range = (low: number, high: number): string => `${wholeFrancs(low)}–${wholeFrancs(high)}`;
  return (
    <Chart
      title={t.fan}
      reading={t.fanReading(timeOf(point.deal), wholeChf(point.p5), wholeChf(point.p95))}
      draw={draw}
      onPoint={setPointedAt}
      legend={[
        ['median', t.median],
        ['half', t.half],
        ['most', t.most],
        ['start', t.start],
      ]}
      table={[
        [t.time, t.median, t.half, t.most],
        ...rows.map(({ deal, p5, p25, p50, p75, p95 }) => [
          timeOf(deal),
          wholeFrancs(p50),
          range(p25, p75),
          range(p5, p95),
        ]),
      ]}
    />
  );
}
