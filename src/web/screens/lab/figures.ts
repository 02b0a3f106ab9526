/** `+3`, `0`, `−2`. */
export const signedCount = (count: number): string => `${count > 0 ? '+' : count < 0 ? '−' : ''}${Math.abs(count)}`;

export function signedPercent(share: number): string {
  const size = Math.abs(100 * share).toFixed(2);
  return `${Number(size) === 0 ? '' : share < 0 ? '−' : '+'}${size}%`;
}

/** Two digits are all that a figure about the long run can stand for. */
export const rough = (figure: number): number => Number(figure.toPrecision(2));
