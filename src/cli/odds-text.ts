/** What `edge`, `chart` and `advise` print alike. */

import { formatFrancs } from '../core/money.ts';
import { rulesLine } from '../record/notation/rules-line.ts';
import { type BlackjackSetup, changesIn, RULEBOOKS } from '../record/setup.ts';
import NAMES from '../text/en/names.ts';

export function signed(figure: number, digits: number): string {
  const size = Math.abs(figure).toFixed(digits);
  return Number(size) === 0 ? size : `${figure < 0 ? '-' : '+'}${size}`;
}

export const grouped = (count: number): string => count.toLocaleString('en').replaceAll(',', "'");

/** The game's name, the rules that differ from its own, and all rules as the forums write them. */
export function headingOf(setup: BlackjackSetup): string {
  const { declared } = RULEBOOKS[setup.game];
  const changes = changesIn(setup).map(
    ({ option, value }) =>
      `${option}=${declared[option]?.allowed.kind === 'money' ? formatFrancs(Number(value)) : value}`,
  );
  const changed = changes.length > 0 ? ` with ${changes.join(', ')}` : '';
  return `${NAMES.games[setup.game]}${changed} (${rulesLine(setup.rules)})`;
}
