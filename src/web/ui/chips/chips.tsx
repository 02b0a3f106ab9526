import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import { FRANC, type Rappen } from '../../../core/money.ts';
import { brief, francs, signed } from '../../text/amounts.ts';
import { flyFrom, flyTo } from '../cards/fly.ts';
import { classes } from '../index.ts';
import styles from './chips.module.css';
import { CHIPS, stackOf, toneOf } from './denominations.ts';

/** In the order of `CHIPS`. */
const COLOURS = ['#8d8f93', '#b92b2f', '#2459a8', '#1d8a55', '#d0701c', '#202126', '#6b3699', '#b8921f', '#8a4a2b'];
const HALF = '#c2608a';
const QUARTER = '#2a9aa8';

/** One chip, as wide as `--chip`. */
export function Chip({ value, label, level = 0 }: { value: Rappen; label?: string | undefined; level?: number }) {
  const style = {
    '--colour': COLOURS[CHIPS.indexOf(value) % COLOURS.length] ?? (value < FRANC / 2 ? QUARTER : HALF),
    '--level': level,
    '--letters': Math.max(2.4, label?.length ?? 0),
  };
  return (
    <span className={styles.chip} style={style as CSSProperties}>
      {label && <b>{label}</b>}
    </span>
  );
}

function Pile({ amount }: { amount: Rappen }) {
  return stackOf(amount).map((value, level, all) => (
    <Chip key={level} value={value} level={level} label={level === all.length - 1 ? brief(amount) : undefined} />
  ));
}

export interface StackProps {
  amount: Rappen;
  /** The result, once it is settled: a loss is drawn in, a win is pushed over. */
  net?: Rappen | null | undefined;
  /** Whether a change of `amount` or `net` is acted out. */
  live: boolean;
  /** Finds the element that wins come from and losses go to. */
  bank: (stack: Element) => Element;
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

/** A bet on the cloth. Its top chip says what the stack is worth. */
export function Stack({ amount, net = null, live, bank, className, style }: StackProps) {
  const bet = useRef<HTMLSpanElement>(null);
  const win = useRef<HTMLSpanElement>(null);
  const shown = useRef({ amount: 0, net });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { amount, net };
    if (!live || !bet.current) return;
    if (net === null && amount > before.amount) {
      const { x, y, width, height } = bet.current.getBoundingClientRect();
      flyFrom(bet.current, new DOMRect(x, y + 1.4 * height, width, height), { duration: 240, fade: true });
    }
    if (net === null || before.net !== null) return;
    if (win.current) flyFrom(win.current, bank(win.current), { duration: 520, fade: true });
    if (net < 0) {
      // A copy goes to the bank, and the stack stays as a shadow of what was lost.
      const taken = bet.current.cloneNode(true) as HTMLElement;
      taken.className = styles.pile ?? '';
      bet.current.after(taken);
      flyTo(taken, bank(taken), { duration: 520, fade: true }).then(() => taken.remove());
    }
  }, [amount, net, live, bank]);
  return (
    <span className={classes(styles.stack, className)} style={style} aria-hidden="true">
      {net !== null && net > 0 && (
        <span ref={win} className={classes(styles.pile, styles.won)}>
          <Pile amount={net} />
        </span>
      )}
      <span ref={bet} className={classes(styles.pile, net !== null && net < 0 && styles.lost)}>
        <Pile amount={amount} />
      </span>
    </span>
  );
}

/** A result, with its sign and colour. */
export function Net({ net, tight, className }: { net: Rappen; tight?: boolean; className?: string | undefined }) {
  return <b className={classes(styles.net, styles[toneOf(net)], className)}>{signed(net, tight ? brief : francs)}</b>;
}
