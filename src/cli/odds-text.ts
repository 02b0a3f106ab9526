/** What `edge`, `chart` and `advise` print alike. */
import { formatFrancs } from '../core/money.ts';
import { changesIn, RULEBOOKS, type Setup } from '../record/setup.ts';
import NAMES from '../text/en/names.ts';

export function signed(figure: number, digits: number): string {
  const size = Math.abs(figure).toFixed(digits);
  return Number(size) === 0 ? size : `${figure < 0 ? '-' : '+'}${size}`;
}

export const grouped = (count: number): string => count.toLocaleString('en').replaceAll(',', "'");

/** The game's name, and the rules that differ from its own. */
export function headingOf(setup: Setup): string {
  const { declared } = RULEBOOKS[setup.game];
  const changes = changesIn(setup).map(
    ({ option, value }) =>
      `${option}=${declared[option]?.allowed.kind === 'money' ? formatFrancs(Number(value)) : value}`,
  );
  return NAMES.games[setup.game] + (changes.length > 0 ? ` with ${changes.join(', ')}` : '');
}
