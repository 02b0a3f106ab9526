/**
 * People come, go, fumble and misbehave at the real table, while its store fails and its clock jumps.
 * SPIELTISCH_EVENINGS sets the number of evenings, and SPIELTISCH_FIRST_EVENING the seed of the first.
 */
import { expect, it } from 'vitest';
import { simulate } from './simulate.ts';

const EVENINGS = Number(process.env.SPIELTISCH_EVENINGS ?? 30);
const FIRST = Number(process.env.SPIELTISCH_FIRST_EVENING ?? 1);

it(`keeps ${EVENINGS} evenings right`, { timeout: 120_000 + 2000 * EVENINGS }, async () => {
  const seen = new Set();
  for (let seed = FIRST; seed < FIRST + EVENINGS; seed++) await simulate(seed, seen);
  // The checks prove little unless all this has happened. A single evening is run again to look into a failure.
  const things = `replaced picked exempted eveningBegun expelled knocked admitted tokenMoved tokenChanged forgotten
    purseKept betsWaiting ownerWithdrew noOwnerStake standIn movedFor notStored`;
  if (EVENINGS >= 30) expect([...seen]).toEqual(expect.arrayContaining(things.split(/\s+/)));
});
