/**
 * Versions of a slate or a night. Each has one writer at a time, so its past is a plain list of who wrote how often.
 * Two lists tell whether one copy continues the other, and copies never need merging.
 */

/** A pen is a random id that a device picks when it starts to write on its copy. */
export type Trail = readonly { readonly pen: string; readonly writes: number }[];

export interface Versioned {
  readonly trail: Trail;
  /** This device's pen, or `null` while it only has a copy to read. It never leaves the device. */
  readonly pen: string | null;
}

export type Order = 'same' | 'earlier' | 'later' | 'fork';

const leadsTo = (start: Trail, end: Trail): boolean =>
  start.every(({ pen, writes }, at) => {
    const other = end[at];
    return other?.pen === pen && (at === start.length - 1 ? writes <= other.writes : writes === other.writes);
  });

/** How `one` stands to `other`. */
export function compareTrails(one: Trail, other: Trail): Order {
  if (leadsTo(one, other)) return leadsTo(other, one) ? 'same' : 'earlier';
  return leadsTo(other, one) ? 'later' : 'fork';
}

/** Counts a write with this pen. The first write with a new pen is how the pen is taken. */
export function signed<Copy extends Versioned>(copy: Copy, pen: string): Copy {
  const last = copy.trail.at(-1);
  const trail =
    last?.pen === pen ? copy.trail.with(-1, { pen, writes: last.writes + 1 }) : [...copy.trail, { pen, writes: 1 }];
  return { ...copy, pen, trail };
}

export const trailText = (trail: Trail): string => trail.map(({ pen, writes }) => `${pen}:${writes}`).join(' ');

/** `null` for text that `trailText` did not write. */
export function parseTrail(text: string): Trail | null {
  if (!/^\w{1,32}:[1-9]\d{0,8}( \w{1,32}:[1-9]\d{0,8}){0,499}$/.test(text)) return null;
  return text.split(' ').map((part) => {
    const [pen = '', writes] = part.split(':');
    return { pen, writes: Number(writes) };
  });
}
