import { useCallback, useState } from 'react';
import uPlot from 'uplot';
import type { Bin } from '../../../analysis/simulator/distribution.ts';
import { known } from '../../../core/lists.ts';
import { useText } from '../../text/index.ts';
import { Chart, type Drawing, type Token } from '../../ui/charts/chart.tsx';
import { chance, FRANC_STEPS, signedFrancs } from '../../ui/charts/figures.ts';
import type { Shown } from './use-forecast.ts';

const ENDINGS = ['broke', 'behind', 'ahead'] as const;

function drawHistogram(bins: readonly Bin[], token: Token): Drawing {
  const paths = known(uPlot.paths.bars, 'bar paths')({ size: [0.84, Number.POSITIVE_INFINITY], radius: 0.18 });
  const bars = (ending: string) => ({ paths, width: 0, fill: token(ending), points: { show: false } });
  const percent = (share: number): number | null => (share > 0 ? 100 * share : null);
  return {
    data: [
      bins.map(({ from, to }) => (from + to) / 2),
      bins.map(({ to, share }) => (to <= 0 ? percent(share) : null)),
      bins.map(({ to, share }) => (to > 0 ? percent(share) : null)),
      // Drawn last, over the foot of its bar.
      bins.map(({ broke }) => percent(broke)),
    ],
    series: [{}, bars('behind'), bars('ahead'), bars('broke')],
    scales: {
      x: { time: false, range: [known(bins[0], 'bin').from, known(bins.at(-1), 'bin').to] },
      y: { range: (_, _low, high) => [0, high * 1.05] },
    },
    x: { incrs: FRANC_STEPS, space: 52, values: (_, ticks) => ticks.map(signedFrancs) },
    y: { incrs: [1, 2, 5, 10, 20, 25], values: (_, ticks) => ticks.map((tick) => `${tick}%`) },
  };
}

export function Histogram({ shown: { outlook, choices } }: { shown: Shown }) {
  const t = useText('planner');
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const { histogram: bins, ahead, broke } = outlook;
  const draw = useCallback((token: Token) => drawHistogram(bins, token), [bins]);

  function rangeOf(bin: Bin): string {
    if (bin === bins[0]) return t.upTo(signedFrancs(bin.to));
    return bin === bins.at(-1)
      ? t.above(signedFrancs(bin.from))
      : t.between(signedFrancs(bin.from), signedFrancs(bin.to));
  }

  const { p5, p95 } = known(outlook.fan.at(-1), 'end of the fan');
  const bin = bins[pointedAt ?? -1];
  const shares = { broke, behind: (100 - Math.round(100 * ahead) - Math.round(100 * broke)) / 100, ahead };
  return (
    <Chart
      title={t.histogram}
      reading={
        bin
          ? t.binReading(chance(bin.share), rangeOf(bin))
          : t.histogramReading(signedFrancs(p5 - choices.bankroll), signedFrancs(p95 - choices.bankroll))
      }
      draw={draw}
      onPoint={setPointedAt}
      legend={ENDINGS.map((ending) => [ending, `${t.endings[ending]} ${chance(shares[ending])}`])}
      table={[[t.result, t.share], ...bins.map((each) => [rangeOf(each), chance(each.share)])]}
    />
  );
}
