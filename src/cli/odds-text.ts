/** What `edge`, `chart` and `advise` print alike. */
import { PRESETS } from '../blackjack/rules.ts';
import { formatFrancs } from '../core/money.ts';
import type { BlackjackSetup } from '../record/setup.ts';
import { GAME_TITLES } from '../text/rules.ts';

export function signed(figure: number, digits: number): string {
  const size = Math.abs(figure).toFixed(digits);
  return Number(size) === 0 ? size : `${figure < 0 ? '-' : '+'}${size}`;
}

/** The game's name, and the rules that differ from its own. */
export function headingOf({ game, rules }: BlackjackSetup): string {
  const usual = new Map(Object.entries(PRESETS[game]));
  const changes = Object.entries(rules)
    .filter(([option, value]) => usual.get(option) !== value)
    .map(([option, value]) => `${option}=${option.endsWith('Bet') ? formatFrancs(value) : value}`);
  return GAME_TITLES[game].en + (changes.length > 0 ? ` with ${changes.join(', ')}` : '');
}
