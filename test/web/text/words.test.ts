import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const WEB = new URL('../../../src/web/text/', import.meta.url);
const dictionaries = [];
for (const file of readdirSync(WEB, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  for (const [name, value] of Object.entries(await import(new URL(file, WEB).href))) {
    if (value.en) dictionaries.push([`${name} of ${file}`, value]);
  }
}

/** Every text with its path. A function counts by its source. */
const leaves = (value, path = '') =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}/${key}`))
    : [[path, String(value)]];

test('the folders have dictionaries', () => expect(dictionaries.length).toBeGreaterThan(8));

// The compiler matches keys, but not the lengths of lists.
test.each(dictionaries)('%s has every text in both languages, spelled as in Switzerland', (_, { en, de }) => {
  expect(
    leaves(de)
      .map(([path]) => path)
      .sort(),
  ).toEqual(
    leaves(en)
      .map(([path]) => path)
      .sort(),
  );
  expect(leaves(de).filter(([, words]) => words.includes('ß'))).toEqual([]);
});
