import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8'));

test('every version of Node that the package allows is allowed by all that it installs', () => {
  const { node } = read('package.json').engines;
  const demands = Object.entries(read('package-lock.json').packages).filter(([, { engines }]) => engines?.node);
  expect(demands.length).toBeGreaterThan(100);
  expect(demands.filter(([, { engines }]) => !subset(node, engines.node)).map(([name]) => name)).toEqual([]);
});
