import { describe, expect, it } from 'vitest';
import { without } from '../../src/core/cards.ts';
import { formatFrancs } from '../../src/core/money.ts';
import { isName, nameKey, tidyName } from '../../src/core/names.ts';
import { below, seededRandom, shuffled } from '../../src/core/random.ts';

it.each([
  [0, '0.00'],
  [5, '0.05'],
  [-35, '-0.35'],
  [99950, '999.50'],
  [123456789, "1'234'567.89"],
])('writes %i Rappen as %s', (amount, text) => expect(formatFrancs(amount)).toBe(text));

it('takes out one copy of a card at a time', () => {
  expect(without(['Ah', '7d', 'Ah'], ['Ah', '2c'])).toEqual(['7d', 'Ah']);
});

describe('names', () => {
  it('match across case, spacing and normal form', () => {
    expect(nameKey('  JU\u0308RG \u00a0Meier')).toBe(nameKey('jürg meier'));
    expect(tidyName(' Ju\u0308rg  Meier')).toBe('Jürg Meier');
    expect(nameKey('Jürg')).not.toBe(nameKey('Jurg'));
  });

  it.each(['=1+1', '<b>', '李', '🌭'])('may be %s', (name) => expect(isName(name)).toBe(true));

  it.each(['', ' ', '\u200b', 'a\u001b[2J', 'a\u202eb', 'x'.repeat(41)])('may not be %j', (name) =>
    expect(isName(name)).toBe(false),
  );
});

describe('seeded randomness', () => {
  const words = (random) => Array.from({ length: 4 }, random);

  it('repeats from a seed, and differs by seed and stream', () => {
    expect(words(seededRandom(7, 3))).toEqual(words(seededRandom(7, 3)));
    const starts = [seededRandom(7), seededRandom(8), seededRandom(7, 1), seededRandom(7 + 2 ** 32)].map(words);
    expect(new Set(starts.flat()).size).toBe(16);
  });

  it('rejects the words that would favour low numbers', () => {
    const script = [2 ** 32 - 1, 4];
    expect(below(() => script.shift(), 3)).toBe(1);
  });

  it('shuffles four cards into each order equally often', () => {
    const random = seededRandom(1);
    const counts = new Map();
    for (let round = 0; round < 24_000; round++) {
      const order = shuffled(random, ['a', 'b', 'c', 'd']).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
    expect(counts.size).toBe(24);
    // The 99.9th percentile at 23 degrees of freedom.
    expect(chiSquare).toBeLessThan(49.7);
  });
});
