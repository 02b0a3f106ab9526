/** Stores as released versions left them, in test/data/store. They never change; a new format adds a sample. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { replay, verify } from '../../../src/library/record.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { replayRecord, resultOf } from '../../../src/record/replay/replay.ts';
import { connect } from '../../support/client.ts';
import { manualClock } from '../../support/table.ts';

const sample = (name) => readFileSync(new URL(`../../data/store/${name}`, import.meta.url));

export const frozenStore = (name) => gunzipSync(sample(`${name}.gz`));

/** Each table is found by its code, stands in mid-deal as it was left, exports its past, and takes the next move. */
export async function expectFrozenTables(server, name, { playOn = true } = {}) {
  for (const { id, code, view, result } of JSON.parse(String(sample(`${name}.json`)))) {
    expect(await (await fetch(`${server.url}/api/codes/${code}`)).json()).toEqual({ id });
    const record = await (await fetch(`${server.url}/api/tables/${id}/record`)).text();
    expect(resultOf(replayRecord(readRecord(record)))).toMatchObject(result);
    const anna = await connect(server.url, id, 'Anna');
    expect(anna.view).toMatchObject(view);
    const [{ type, card }] = anna.legal();
    if (playOn) expect(await anna.move({ type, card })).toBeNull();
    anna.close();
  }
}

/** Neither a bot nor a turn clock moves, so that the tables of format 2 stay as they were left. */
export const standingStill = () => ({ clock: manualClock(), thinker: { think: () => new Promise(() => {}) } });

/** Format 2 holds tables at which people knocked, were expelled and changed seats and tokens, and a club night. */
export async function expectFrozenClub(server, name) {
  const { tables, night } = JSON.parse(String(sample(`${name}.json`)));
  for (const { id, code, person, view, room, evenings } of tables) {
    expect(await (await fetch(`${server.url}/api/codes/${code}`)).json()).toEqual({ id });
    const device = await connect(server.url, id, person);
    expect({ view: device.view, room: device.room }).toMatchObject({ view, room });
    for (const [before, { result, verified }] of evenings.entries()) {
      const { text } = await device.request({ type: 'record', id: `evening ${before}`, evening: before + 1 });
      expect([replay(text), verify(text)]).toMatchObject([result, verified]);
    }
    expect(await device.send({ type: 'newToken', token: 'ab'.repeat(16) })).toBeNull();
    device.close();
  }
  expect(await (await fetch(`${server.url}/api/nights/${night.night.id}`)).json()).toMatchObject(night);
}
