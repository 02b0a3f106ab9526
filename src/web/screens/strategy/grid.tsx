import { type KeyboardEvent, useId, useState } from 'react';
import { UPCARDS } from '../../../analysis/chart.ts';
import { known } from '../../../core/lists.ts';
import { recordOf } from '../../games/blackjack/chart/record.ts';
import { type Code, type Kind, labelOf, type Row } from '../../games/blackjack/chart/rows.ts';
import { pointsLabel } from '../../games/blackjack/odds/figures.ts';
import { useText } from '../../text/index.ts';
import type { Progress } from '../../ui/drill/recall.ts';
import { Terms } from '../../ui/terms.tsx';
import styles from './grid.module.css';

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Swatch({ code }: { code: Code }) {
  const t = useText('strategy');
  return (
    <span className={styles.swatch} data-code={code} aria-hidden>
      {t.letters[code]}
    </span>
  );
}

interface GridProps {
  kind: Kind;
  rows: readonly Row[];
  /** The practice record to mark the cells with. */
  progress: Progress | null;
  onOpen: (row: Row, column: number) => void;
}

/** One table of the card. It is a single stop for the Tab key, and the arrow keys move within it. */
export function Grid({ kind, rows, progress, onOpen }: GridProps) {
  const t = useText('strategy');
  const records = useText('practice').record;
  const id = useId();
  const [focus, setFocus] = useState({ row: 0, column: 0 });
  const focusRow = Math.min(focus.row, rows.length - 1);

  function marksOf(row: Row, column: number, code: Code) {
    const record = progress ? recordOf(progress, row, known(UPCARDS[column], 'upcard'), code) : undefined;
    return {
      'data-record': record,
      'aria-label': record ? `${t.meanings[code]}, ${records[record]}` : t.meanings[code],
    };
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, row: Row, place: number, column: number): void {
    const [down, right] = ARROWS[event.key] ?? [];
    if (down !== undefined && right !== undefined) {
      const line = event.currentTarget.closest('tbody')?.rows[place + down];
      line?.querySelectorAll('td')[column + right]?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onOpen(row, column);
    else return;
    event.preventDefault();
  }

  return (
    <section className={styles.table} data-table={kind}>
      <div className={styles.caption}>
        <h3 id={id}>
          <Terms of="blackjack">{t.tables[kind]}</Terms>
        </h3>
        <small>{t.tableHints[kind]}</small>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table whose cells take the focus is a grid. */}
      <table role="grid" aria-labelledby={id}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t.hand}</span>
            </th>
            {UPCARDS.map((upcard) => (
              <th key={upcard} scope="col">
                {pointsLabel(upcard)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={labelOf(row)}>
              <th scope="row">{labelOf(row)}</th>
              {row.codes.map((code, column) => (
                <td
                  key={UPCARDS[column]}
                  data-code={code}
                  {...marksOf(row, column, code)}
                  tabIndex={place === focusRow && column === focus.column ? 0 : -1}
                  onFocus={() => setFocus({ row: place, column })}
                  onClick={() => onOpen(row, column)}
                  onKeyDown={(event) => onKeyDown(event, row, place, column)}
                >
                  {t.letters[code]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
