import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/server/limits.ts';
import { DEFAULTS } from '../../src/server/options.ts';
import { effortFor } from '../../src/server/workers/thinkers.ts';

test('the page on hosting states the limits that the server has', () => {
  const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const section = page.slice(page.indexOf('## Limits'));
  const stated = [...section.matchAll(/^\|[^|]+\| ([\d,]+) \|/gm)].map(([, value]) =>
    Number(value.replaceAll(',', '')),
  );
  expect(stated).toEqual(Object.values(LIMITS));
  expect(page).toContain(`| \`--keep-days N\` | ${DEFAULTS.keepDays} |`);
  expect(page).toContain(`| \`--max-store-mb N\` | ${DEFAULTS.maxStoreMegabytes} |`);
});

test.each([1, 4])('on %i threads, bots think fully while one is free, and a long queue is soon done', (threads) => {
  const efforts = Array.from({ length: 5000 }, (_, ahead) => effortFor(ahead, threads));
  expect(efforts.filter((effort) => effort === 1)).toHaveLength(threads);
  expect(efforts.reduce((sum, effort) => sum + effort) / threads).toBeLessThan(2);
});
