import { expect, test } from 'vitest';
import { addressesForOthers } from '../../../../src/web/table/arrival/addresses.ts';

const CLOSED = { publicUrl: null, networkUrls: [] };
const AT_HOME = { publicUrl: null, networkUrls: ['http://192.168.1.20:3000', 'http://10.0.0.5:3000'] };

test.each([
  'localhost',
  'localhost.',
  'app.localhost',
  '127.0.0.1',
  '127.8.9.1',
  '127.1',
  '0.0.0.0',
  '[::1]',
  '[::ffff:127.0.0.1]',
])('an invitation never leads to %s', (host) => {
  const here = `http://${host}:3000/#/table/1`;
  expect(addressesForOthers(here, CLOSED)).toEqual([]);
  expect(addressesForOthers(here, { ...CLOSED, publicUrl: `http://${host}` })).toEqual([]);
  expect(addressesForOthers(here, AT_HOME)).toEqual(['http://192.168.1.20:3000/', 'http://10.0.0.5:3000/']);
});

test('the address in use goes before a guess, and the public one before both', () => {
  const here = 'http://stube.local:3000/karten/index.html?from=chat#/table/1';
  expect(addressesForOthers(here, AT_HOME)).toEqual(['http://stube.local:3000/karten/']);
  expect(addressesForOthers(here, { ...AT_HOME, publicUrl: 'https://example.org/beiz' })).toEqual([
    'https://example.org/beiz/',
  ]);
});
