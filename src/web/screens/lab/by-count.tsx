/** The advantage at each count, and how often each comes up. */
import { useCallback, useMemo, useState } from 'react';
import '../../ui/charts/posix-locale.ts';
import uPlot from 'uplot';
import type { CountResult } from '../../../analysis/simulator/tally.ts';
import { known, sumOf } from '../../../core/lists.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Chart, type Drawing, type Token } from '../../ui/charts/chart.tsx';
import { signedCount, signedPercent } from './figures.ts';

/** Rarer counts would show mostly luck. */
const SHOWN_SHARE = 0.002;

type Figure = 'ev' | 'share';

function drawBars(results: readonly CountResult[], figure: Figure, token: Token): Drawing {
  const paths = known(uPlot.paths.bars, 'bar paths')({ size: [0.8, 48], radius: 0.18 });
  const bars = (mark: string) => ({ paths, width: 0, fill: token(mark), points: { show: false } });
  const where = (ahead: boolean) => results.map((result) => (result.ev > 0 === ahead ? 100 * result[figure] : null));
  const counts = results.map(({ count }) => count);
  return {
    data: [counts, where(false), where(true)],
    series: [{}, bars('behind'), bars('ahead')],
    scales: {
      x: { time: false, range: [Math.min(...counts) - 0.6, Math.max(...counts) + 0.6] },
      y: { range: (_, low, high) => [Math.min(0, low) * 1.05, Math.max(0, high) * 1.05] },
    },
    x: { incrs: [1, 2, 5, 10, 20], space: 30, values: (_, ticks) => ticks.map(signedCount) },
    y: {
      incrs: [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25],
      values: (_, ticks) => ticks.map((tick) => `${String(tick).replace('-', '−')}%`),
    },
  };
}

export function ByCount({ byCount, figure }: { byCount: readonly CountResult[]; figure: Figure }) {
  const t = useText('lab');
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const results = useMemo(() => byCount.filter(({ share }) => share >= SHOWN_SHARE), [byCount]);
  const draw = useCallback((token: Token) => drawBars(results, figure, token), [results, figure]);
  const ahead = results.slice(results.findLastIndex(({ ev }) => ev <= 0) + 1);
  const from = ahead[0]?.count;

  function summary(): string {
    if (from === undefined) return t.neverAhead;
    if (figure === 'ev') return t.aheadFrom(signedCount(from));
    return t.aheadShare(percent(sumOf(byCount, ({ count, share }) => (count >= from ? share : 0))));
  }

  const pointed = results[pointedAt ?? -1];
  const written = ({ ev, share }: CountResult): string => (figure === 'ev' ? signedPercent(ev) : percent(share, 1));
  return (
    <Chart
      title={figure === 'ev' ? t.advantage : t.frequency}
      reading={
        pointed
          ? t.atCount(signedCount(pointed.count), signedPercent(pointed.ev), percent(pointed.share, 1))
          : summary()
      }
      draw={draw}
      onPoint={setPointedAt}
      legend={[
        ['behind', t.houseAhead],
        ['ahead', t.playerAhead],
      ]}
      table={[
        [t.countColumn, figure === 'ev' ? t.advantageColumn : t.shareColumn],
        ...results.map((result) => [signedCount(result.count), written(result)]),
      ]}
    />
  );
}
