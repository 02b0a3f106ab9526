/** A Ramser move in the 2,000th deal of an evening, beside one in its first deals. */
import { evening } from './evening.ts';
import { median, report } from './yardstick.ts';

const LATE_DEAL = 2000;
/** Long enough to hold several snapshots and garbage collections. */
const DEALS_A_TURN = 40;
const TURNS = 31;

const long = await evening();
await long.play(LATE_DEAL);
const entriesPerDeal = long.entries() / LATE_DEAL;
const states = [await (await evening()).stateBytes(), await long.stateBytes()];
const turns = [];
while (turns.length < TURNS) {
  const fresh = await evening();
  // Each goes first in turn, so that neither always clears up after the other.
  const lateFirst = turns.length % 2 === 1 ? await long.play(DEALS_A_TURN) : null;
  turns.push({ early: await fresh.play(DEALS_A_TURN), late: lateFirst ?? (await long.play(DEALS_A_TURN)) });
}

for (const [name, unit, key] of [
  ['a first move against a late one', 'µs', 'microseconds'],
  ['their updates', 'bytes', 'bytes'],
] as const) {
  const early = median(turns.map((turn) => turn.early[key]));
  const late = median(turns.map((turn) => turn.late[key]));
  const ratio = median(turns.map((turn) => turn.early[key] / turn.late[key]));
  report(name, `${early.toFixed(0)} and ${late.toFixed(0)} ${unit}`, ratio, 0.9);
}
console.log(
  `  A deal takes ${entriesPerDeal.toFixed(0)} entries. A connection's first message grows from ${states.join(' to ')} bytes.`,
);
