import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { spieltisch } from '../../support/cli.ts';
import { judged } from '../support.ts';

const cases = ['ragaz', 'classic', 'ramser'].flatMap((game) =>
  parse(readFileSync(new URL(`../../data/cases/${game}.yaml`, import.meta.url), 'utf8')),
);

const sorted = (next) => next && { ...next, legal: next.legal.toSorted() };

function check(result, { title, expect: { error, next, ...fields } }) {
  if (error) {
    expect({ deal: result.error?.deal, move: result.error?.move }, title).toEqual(error);
    expect(Object.keys(result), title).toEqual(['error']);
    return;
  }
  expect(result.error, title).toBeUndefined();
  if (next !== undefined) expect(sorted(result.next), title).toEqual(sorted(next));
  for (const [field, value] of Object.entries(fields)) expect(result[field], title).toEqual(value);
}

test.each(cases)('$title', (each) => {
  check(judged(each.record), each);
});

test('the command answers every case with a line, in order', () => {
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-cases-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = cases.map(({ record }, index) => {
    writeFileSync(join(folder, `${index}.yaml`), stringify(record));
    return join(folder, `${index}.yaml`);
  });
  const { status, json, stderr } = spieltisch(['replay', '--json', ...files]);
  expect({ status, stderr, lines: json.length }).toEqual({ status: 1, stderr: '', lines: cases.length });
  for (const [index, each] of cases.entries()) check(json[index], each);
});
