/** Any change to the public API shows in a review, as a change to these files. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { apiReport, publicApi } from '../../scripts/api-report.ts';
import { protocolSchema } from '../../scripts/protocol-schema.ts';
import { ROOT } from '../support/cli.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const RENEW = 'If the change is meant, run `npm run api`';

let api;
beforeAll(() => {
  api = publicApi(ROOT);
});

test('the report of the public API is up to date', () => expect(apiReport(api), RENEW).toBe(read('docs/api.txt')));

test("the protocol's schema is up to date", () => {
  expect(protocolSchema(ROOT), RENEW).toBe(read('docs/protocol.schema.json'));
});

test('every type that a state, a move, a settlement or a message is made of can be imported', () => {
  const parts = api.declarations.filter(
    ({ file, isType }) => isType && /^(blackjack|ramser)\/(?!events)|^table\/protocol\//.test(file),
  );
  expect(parts.length).toBeGreaterThan(60);
  expect(parts.filter(({ isExported }) => !isExported).map(({ file, name }) => `${name} in ${file}`)).toEqual([]);
});
