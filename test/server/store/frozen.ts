/** Stores as released versions left them, in test/data/store. They never change; a new format adds a sample. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { readRecord } from '../../../src/record/read/read.ts';
import { replayRecord, resultOf } from '../../../src/record/replay/replay.ts';
import { connect } from '../../support/client.ts';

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
