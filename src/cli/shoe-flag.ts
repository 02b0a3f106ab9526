/** `--shoe`, which `advise`, `edge` and `chart` share. */
import { InvalidArgumentError, Option } from 'commander';
import { pointsName } from '../analysis/chart.ts';
import type { Counts } from '../analysis/counts.ts';
import { checkShoeForDeal, type ShoeRefusal } from '../analysis/shoe-check.ts';
import { parseWhole, splitList } from '../record/notation/values.ts';
import { printJson } from './output.ts';
import { EXIT, refused } from './refusal.ts';

export const shoeFlag = (description = 'ten counts, A,2,...,9,T, before the next deal (default: full)'): Option =>
  new Option('--shoe <counts>', description).argParser((text): Counts => {
    const counts = splitList(text).map(parseWhole);
    if (counts.length === 10 && counts.every((count) => count !== null)) return counts;
    throw new InvalidArgumentError('Give ten whole numbers: the aces, the twos to nines, and all cards worth ten.');
  });

function refusalText(refusal: ShoeRefusal): string {
  if (refusal.code === 'badShoe') return 'A shoe is ten whole numbers.';
  if (refusal.code === 'shoeCouldRunOut') {
    return `The shoe is too small for a deal: its cards add up to ${refusal.pips} points, with aces as 1, and it takes ${refusal.needed}.`;
  }
  return `No shoe holds ${refusal.count} cards of ${pointsName(refusal.points)}: eight decks have ${refusal.most}.`;
}

/** Whether a whole deal can be analysed from the shoe. If not, it answers as `advise` does. */
export function acceptsShoe({ shoe, json }: { readonly shoe?: Counts; readonly json?: true }): boolean {
  const refusal = shoe && checkShoeForDeal(shoe);
  if (!refusal) return true;
  if (!json) throw refused(refusalText(refusal));
  printJson({ error: { code: refusal.code, message: refusalText(refusal) } });
  process.exitCode = EXIT.refused;
  return false;
}

export const ESTIMATES = 'The shoe might run out in this deal, so these are estimates.';
