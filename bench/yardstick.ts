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

/**
 * Units a CPU-second, where each call of `work` returns how many units it did.
 * The first call warms the code up. Noise only ever slows a call down, so the best of the others counts.
 */
export function perCpuSecond(work: () => number, calls = 5): number {
  work();
  const rates = Array.from({ length: calls }, () => {
    let units = 0;
    const seconds = cpuSeconds(() => {
      units = work();
    });
    return units / seconds;
  });
  return Math.max(...rates);
}

/** Deals a CPU-second of @blackjacktrainer/blackjack-simulator: 6 decks, peek, S17, DAS, 4 hands, 75%, flat bet. */
export function yardstick(): number {
  // Its bundle was built for browsers.
  Object.assign(globalThis, { self: globalThis });
  const { Simulator }: { Simulator: new (settings: object) => Peer } = createRequire(import.meta.url)(
    '@blackjacktrainer/blackjack-simulator',
  );
  const BASIC_STRATEGY = 1;
  const peer = new Simulator({
    hands: 200_000,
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
  return perCpuSecond(() => {
    deals = 0;
    peer.run();
    return deals;
  });
}

/** Prints a ratio, of which more is better, beside its target. `measured` is the figure behind it. */
export function report(name: string, measured: string, ratio: number, target: number): void {
  const verdict = ratio >= target ? 'met' : 'MISSED';
  console.log(
    `  ${name.padEnd(34)} ${measured.padEnd(32)} ${ratio.toFixed(2).padStart(7)}×  target ${target}×  ${verdict}`,
  );
}
