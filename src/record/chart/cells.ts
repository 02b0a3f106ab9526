/** What one cell of a chart says. */
import { findPhrase, fold, type Vocabulary } from '../notation/vocabulary.ts';

export type ChartCode = 'H' | 'S' | 'P' | 'Dh' | 'Ds' | 'Rh' | 'Rs' | 'Rp';

/**
 * Beside a chart's own codes: `N` does not split, and goes by the total. `R` surrenders, and says nothing of the rest.
 * `Ph`, `Ps`, `Pd` and `Pn` split only where one may double afterwards.
 */
export type Cell = ChartCode | 'N' | 'R' | 'Ph' | 'Ps' | 'Pd' | 'Pn';

const CELLS: readonly Cell[] = ['H', 'S', 'P', 'Dh', 'Ds', 'Rh', 'Rs', 'Rp', 'N', 'R', 'Ph', 'Ps', 'Pd', 'Pn'];

const LETTERS: Readonly<Record<string, string>> = {
  hit: 'H',
  stand: 'S',
  double: 'D',
  split: 'P',
  surrender: 'R',
  yes: 'P',
  no: 'N',
};

const cellOf = (code: string): Cell[] => CELLS.filter((cell) => fold(cell) === fold(code === 'D' ? 'Dh' : code));

function lettersOf(words: string, { blackjack, charts }: Vocabulary): string[] {
  const meanings: readonly string[] = [...(blackjack.get(words) ?? []), ...(charts.get(words) ?? [])];
  return [...new Set(meanings.flatMap((meaning) => LETTERS[meaning] ?? []))];
}

/** All that a cell can mean: nothing if it is no move, and more than one if it is ambiguous. */
export function readingsOfCell(text: string, vocabulary: Vocabulary): Cell[] {
  // A star points to a footnote, and a full stop ends an abbreviation.
  const typed = fold(text).replace(/[*.]+$/, '');
  const whole = [...cellOf(typed), ...lettersOf(typed, vocabulary).flatMap(cellOf)];
  if (whole.length > 0) return [...new Set(whole)];
  const words = typed.replaceAll('/', ' / ').split(/[ ,]+/);
  const slash = words.indexOf('/');
  const link = slash < 0 ? findPhrase(words, vocabulary.charts, 'otherwise') : { from: slash, to: slash + 1 };
  if (!link) return [];
  const [first = [], second = []] = [words.slice(0, link.from), words.slice(link.to)].map((part) =>
    lettersOf(part.join(' '), vocabulary),
  );
  return first.flatMap((move) => second.flatMap((otherwise) => cellOf(move + otherwise)));
}
