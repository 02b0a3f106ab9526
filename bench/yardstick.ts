/** Machines differ and are noisy, so every speed target is a ratio to one peer, measured in the same run. */
import { createRequire } from 'node:module';

interface Peer {
  readonly game: { run(bet: number, boxes: number): void };
  run(): unknown;
}

/** The processor time that `work` takes, in seconds, on all threads of this process together. */
export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Returns how many units it did. */
type Work = () => number;

export function rateOf(work: Work): number {
  let units = 0;
  const seconds = cpuSeconds(() => {
    units = work();
  });
  return units / seconds;
}

/** Units a CPU-second. The first call warms the code up. Noise only ever slows a call down, so the best counts. */
export function perCpuSecond(work: Work, calls = 5): number {
  work();
  return Math.max(...Array.from({ length: calls }, () => rateOf(work)));
}

export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

export interface Comparison {
  /** Units a second. */
  readonly own: number;
  readonly peer: number;
  readonly ratio: number;
}

/**
 * A shared machine changes its speed within seconds. So two rates are measured in turns, and the ratio is the median
 * over the pairs. The first two pairs only warm the code up.
 */
export function inTurns(ownRate: () => number, peerRate: () => number, pairs = 7): Comparison {
  const [, , ...warm] = Array.from({ length: 2 + pairs }, () => ({ peer: peerRate(), own: ownRate() }));
  return {
    own: median(warm.map(({ own }) => own)),
    peer: median(warm.map(({ peer }) => peer)),
    ratio: median(warm.map(({ own, peer }) => own / peer)),
  };
}

export function besideYardstick(work: Work, pairs?: number): Comparison {
  const peer = yardstickWork();
  return inTurns(
    () => rateOf(work),
    () => rateOf(peer),
    pairs,
  );
}

/** Deals of @blackjacktrainer/blackjack-simulator: 6 decks, peek, S17, DAS, 4 hands, 75%, flat bet. */
export function yardstickWork(): Work {
  // Its bundle was built for browsers.
  Object.assign(globalThis, { self: globalThis });
  const { Simulator }: { Simulator: new (settings: object) => Peer } = createRequire(import.meta.url)(
    '@blackjacktrainer/blackjack-simulator',
  );
  const BASIC_STRATEGY = 1;
  const peer = new Simulator({
    hands: 100_000,
    playerStrategy: BASIC_STRATEGY,
    playerBetSpread: [1000],
    playerSpots: [1],
    deckCount: 6,
    hitSoft17: false,
    allowDoubleAfterSplit: true,
    maxHandsAllowed: 4,
    penetration: 0.75,
  });
  // Its own `handsPlayed` includes split hands, so the deals are counted here.
  let deals = 0;
  const deal = peer.game.run.bind(peer.game);
  peer.game.run = (bet, boxes) => {
    deals++;
    deal(bet, boxes);
  };
  return () => {
    deals = 0;
    peer.run();
    return deals;
  };
}

/** Its deals a CPU-second. */
export const yardstick = (): number => perCpuSecond(yardstickWork());

/** Prints a ratio, of which more is better, beside its target. `measured` is the figure behind it. */
export function report(name: string, measured: string, ratio: number, target: number): void {
  const verdict = ratio >= target ? 'met' : 'MISSED';
  console.log(
    `  ${name.padEnd(34)} ${measured.padEnd(32)} ${ratio.toFixed(2).padStart(7)}×  target ${target}×  ${verdict}`,
  );
}
