import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/text/language.ts';

/** Every text with its path. A function counts by its source. */
const leaves = (value, path = '') =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}/${key}`))
    : [[path, String(value)]];

describe('the app’s words', () => {
  const root = new URL('../../../src/web/text/', import.meta.url);
  const filesOf = (language) => readdirSync(new URL(language, root));
  const read = async (language, file) => leaves((await import(new URL(`${language}/${file}`, root).href)).default);
  const pathsOf = async (language, file) => (await read(language, file)).map(([path]) => path).sort();

  test.each(LANGUAGES)('%s has a file for every area', (language) => expect(filesOf(language)).toEqual(filesOf('en')));

  // The compiler matches keys, but not the lengths of lists.
  test.each(filesOf('en'))('%s has every text in every language, spelled as in Switzerland', async (file) => {
    const paths = await pathsOf('en', file);
    expect(paths.length).toBeGreaterThan(0);
    for (const language of LANGUAGES) expect(await pathsOf(language, file), language).toEqual(paths);
    expect((await read('de', file)).filter(([, words]) => words.includes('ß'))).toEqual([]);
  });

  test.each(filesOf('en'))('%s uses one German word for one thing', async (file) => {
    const rivals =
      /(aus|ver|mit|zu)gesplittet|Stand off|Boxinhaber|Softe H|Kassieren|Spickzettel|das Haus\b|anziehen|ziehst an|Kartenspiele|Experte|Nebenwette|Bankvorteil|Vorteil der Bank|\bGeber\b|Blinden?\b|\bweiche?n?\b|(Asse|Paare?|nach dem)( nochmals)? teilen|geteilte[ns]? (Ass|H[aä]nd)/i;
    expect((await read('de', file)).filter(([, words]) => rivals.test(words))).toEqual([]);
  });
});
