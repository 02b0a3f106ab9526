import type { Ports } from '../../table/ports.ts';

/** For a table that runs on this device. */
export const deviceClock: Ports['clock'] = {
  now: Date.now,
  uptime: () => performance.now(),
  after(milliseconds, ring) {
    const timer = setTimeout(ring, milliseconds);
    return () => clearTimeout(timer);
  },
};
