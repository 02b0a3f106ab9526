/** Weights as text: a line for each row that is in use. Its first character gives the scale, and each other a weight. */
import { WIDTH } from './encoding.ts';

/** The characters from ( to ~ stand for −43 to 43. */
const ZERO = 83;
const MOST = 43;
const stepOf = (scale: number): number => (scale + MOST + 1) ** 2 / 16;

export function packRow(weights: Int16Array): string {
  const largest = Math.max(1, ...weights.map(Math.abs));
  const scale = Math.ceil(4 * Math.sqrt(largest / MOST)) - MOST - 1;
  const codes = Array.from(weights, (weight) => ZERO + Math.round(weight / stepOf(scale)));
  return String.fromCharCode(ZERO + scale, ...codes);
}

export function unpack(lines: readonly string[], into: Int16Array): void {
  for (const [row, line] of lines.entries()) {
    const step = stepOf(line.charCodeAt(0) - ZERO);
    for (let unit = 1; unit < line.length; unit++) {
      into[row * WIDTH + unit - 1] = Math.round(step * (line.charCodeAt(unit) - ZERO));
    }
  }
}
