import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judged } from './support.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const manual = read('docs/records.md');

test("the manual's records are finished, and legal", () => {
  const results = [...manual.matchAll(/```yaml\n(.+?)```/gs)].map(([, text]) => judged(text));
  expect(results.map(({ error, next }) => error?.message ?? next)).toEqual([null, null, null, null, null]);
});

test("the manual lists every code of the reader's", () => {
  const codes = [...read('src/record/errors.ts').matchAll(/code: ([^;}]+)/g)].flatMap(([, each]) => each.match(/\w+/g));
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual(['notForSlate']);
});
