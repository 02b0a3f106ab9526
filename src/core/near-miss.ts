import { distance } from 'fastest-levenshtein';

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');
const sorted = (letters: string): string => [...letters].sort().join('');

/** In another case, with a letter or two wrong, or with letters swapped. */
function isNear(given: string, field: string): boolean {
  const [one, other] = [lettersOf(given), lettersOf(field)];
  return distance(one, other) <= (other.length >= 10 || sorted(one) === sorted(other) ? 2 : 1);
}

/** A field of `given` that is none of `fields`, and looks like a slip for one that is missing. */
export function nearMiss(
  given: Readonly<Record<string, unknown>>,
  fields: readonly string[],
): { readonly found: string; readonly meant: string } | null {
  for (const [found, value] of Object.entries(given)) {
    if (found === 'type' || value === undefined || fields.includes(found)) continue;
    const meant = fields.find((field) => given[field] === undefined && isNear(found, field));
    if (meant) return { found, meant };
  }
  return null;
}
