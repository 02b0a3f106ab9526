/** A list of members as it is typed, pasted from a spreadsheet, or saved by one. */
import Papa from 'papaparse';
import { isName, nameKey, tidyName } from '../../core/names.ts';
import type { Club } from './club.ts';

export interface Sheet {
  /** `null` where the first row holds no word such as "Name". */
  readonly headings: readonly string[] | null;
  readonly rows: readonly (readonly string[])[];
  /** The columns that seem to make up a name, in the order in which they are joined. */
  readonly columns: readonly number[];
}

const FIRST_NAME = /^(vorname|rufname|first ?name|given name|pr[ée]nom)s?:?$/i;
const LAST_NAME = /^(nachname|familienname|last ?name|surname|family name|nom de famille)s?:?$/i;
const ANY_NAME = /^(name|namen|nom|full name|mitglied|mitglieder|member|membre|spieler|player|joueur)s?:?$/i;
const NOT_A_NAME = /[\d@]|^(herr|frau|mrs?\.?|ms\.?|m\.|mme|monsieur|madame)$/i;
const LIST_MARK = /^(\d+[.)]|[-–•*]) /;

export function readSheet(text: string): Sheet {
  const { data } = Papa.parse<string[]>(text, { delimitersToGuess: ['\t', ';', ','], skipEmptyLines: 'greedy' });
  const all = data.map((row) => row.map((cell) => tidyName(cell).replace(LIST_MARK, '')));
  // A list for the notice board has its title above the headings.
  const top = all
    .slice(0, 5)
    .findIndex((row) => row.some((cell) => [FIRST_NAME, LAST_NAME, ANY_NAME].some((kind) => kind.test(cell))));
  const headings = all[top];
  if (headings) {
    const [first = -1, last = -1, any = -1] = [FIRST_NAME, LAST_NAME, ANY_NAME].map((kind) =>
      headings.findIndex((cell) => kind.test(cell)),
    );
    const columns = [first, last, any].filter((column) => column >= 0).slice(0, 2);
    return { headings, rows: all.slice(top + 1), columns };
  }
  const [only = []] = all;
  const isOneLineOfNames = all.length === 1 && !text.includes('\t') && only.every((cell) => !NOT_A_NAME.test(cell));
  if (isOneLineOfNames) return { headings: null, rows: only.map((cell) => [cell]), columns: [0] };
  const holdsNames = (column: number): boolean =>
    2 * all.filter((row) => row[column] && !NOT_A_NAME.test(row[column])).length > all.length;
  const columns = only.map((_, column) => column).filter(holdsNames);
  return { headings: null, rows: all, columns: columns.length > 0 ? columns.slice(0, 2) : [0] };
}

export interface Sorted {
  readonly fresh: readonly string[];
  /** They are members already. A name that stands in the list twice is two people. */
  readonly known: readonly string[];
  /** Too long for a name, or with characters that no name has. */
  readonly refused: readonly string[];
}

export function sortNames(club: Club, { rows }: Sheet, columns: readonly number[]): Sorted {
  const listed = club.members.map(({ name }) => nameKey(name));
  const sorted = { fresh: [] as string[], known: [] as string[], refused: [] as string[] };
  for (const name of rows.map((row) => tidyName(columns.map((column) => row[column] ?? '').join(' ')))) {
    if (name === '') continue;
    const at = listed.indexOf(nameKey(name));
    if (at >= 0) listed.splice(at, 1);
    sorted[at >= 0 ? 'known' : isName(name) ? 'fresh' : 'refused'].push(name);
  }
  return sorted;
}
