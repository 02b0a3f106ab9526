/** Names for a narrow column, cut so that no two of a table look alike. */

const LONGEST = 10;

const cut = (letters: readonly string[], most: number): string =>
  letters.length <= most ? letters.join('') : `${letters.slice(0, most - 1).join('')}.`;

/** From the most natural to the most telling: `Hansruedi`, `Hansru. S.`, `Hansr. Sc.`, `Hans…idt`. */
function waysToCut(name: string): string[] {
  const letters = [...name];
  if (letters.length <= LONGEST) return [name];
  const [first = [], ...rest] = name.split(' ').map((word) => [...word]);
  const withSecond = (word: readonly string[]): string[] =>
    [2, 3, 4, 5]
      .filter((size) => size > 2 || word.length > 3)
      .map((size) => `${cut(first, LONGEST - 1 - size)} ${cut(word, size)}`);
  const endings = letters.slice(4).map((_, back) =>
    letters
      .slice(0, letters.length - back)
      .slice(-5)
      .join(''),
  );
  return [
    cut(first, LONGEST),
    ...rest.toReversed().flatMap(withSecond),
    ...endings.map((ending) => `${letters.slice(0, 4).join('')}…${ending}`),
  ];
}

export function shortNames(names: readonly string[]): string[] {
  const ways = names.map(waysToCut);
  return ways.map((own, place) => {
    const isOwn = (short: string): boolean =>
      names.every((name, at) => at === place || !(name.startsWith(short) || ways[at]?.includes(short)));
    const [plain = ''] = own;
    return own.length === 1 ? plain : (own.find(isOwn) ?? `${cut([...plain], LONGEST - 2)} ${place + 1}`);
  });
}
