/** A chart: a uPlot that fills its box, a legend, and the same figures as a table. */
import { type ReactNode, useEffect, useRef } from 'react';
import './posix-locale.ts';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { useText } from '../../text/index.ts';
import { Icon, Panel } from '../index.ts';
import styles from './chart.module.css';

/** A canvas cannot read CSS variables, so they are looked up for it. */
export type Token = (name: string) => string;

export interface Drawing extends Pick<uPlot.Options, 'series' | 'bands' | 'scales'> {
  readonly data: uPlot.AlignedData;
  readonly x: uPlot.Axis;
  readonly y: uPlot.Axis;
}

const PIXELS_A_DIGIT = 7.5;

function plotIn(box: HTMLElement, draw: (token: Token) => Drawing, onPoint: (index: number | null) => void): uPlot {
  const style = getComputedStyle(box);
  const token: Token = (name) => style.getPropertyValue(`--${name}`);
  const { data, x, y, ...drawing } = draw(token);
  const axis = { stroke: token('text-dim'), font: `13px ${token('font-text')}`, ticks: { show: false }, gap: 6 };
  const widest = (_: uPlot, labels: string[] | null): number =>
    10 + PIXELS_A_DIGIT * Math.max(2, ...(labels ?? []).map((label) => label.length));
  return new uPlot(
    {
      ...drawing,
      width: box.clientWidth,
      height: box.clientHeight,
      padding: [10, 16, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      axes: [
        { ...axis, size: 26, grid: { show: false }, ...x },
        { ...axis, size: widest, space: 36, grid: { stroke: token('grid'), width: 1 }, ...y },
      ],
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
    },
    data,
    box,
  );
}

interface ChartProps {
  title: string;
  /** What the picture says, or what is under the pointer. */
  reading: string;
  /** Both are called again when they change, so they must be stable. */
  draw: (token: Token) => Drawing;
  onPoint: (index: number | null) => void;
  legend: readonly (readonly [mark: string, words: ReactNode])[];
  /** The first row is the head. */
  table: readonly (readonly string[])[];
}

export function Chart({ title, reading, draw, onPoint, legend, table: [head = [], ...rows] }: ChartProps) {
  const t = useText('ui');
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const plot = plotIn(box, draw, onPoint);
    const resizes = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: box.clientHeight }));
    const redraw = (): void => plot.redraw();
    resizes.observe(box);
    document.fonts.addEventListener('loadingdone', redraw);
    return () => {
      document.fonts.removeEventListener('loadingdone', redraw);
      resizes.disconnect();
      plot.destroy();
    };
  }, [draw, onPoint]);

  return (
    <Panel title={title} className={styles.chart}>
      <p className={styles.reading}>{reading}</p>
      <div ref={ref} className={styles.plot} role="img" aria-label={title} />
      <ul className={styles.legend}>
        {legend.map(([mark, words]) => (
          <li key={mark} data-mark={mark}>
            {words}
          </li>
        ))}
      </ul>
      <details className={styles.figures}>
        <summary>
          {t.figures}
          <Icon name="down" size={18} />
        </summary>
        <table>
          <thead>
            <tr>
              {head.map((cell) => (
                <th key={cell} scope="col">
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={head[column + 1]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Panel>
  );
}
