import { PRESETS } from '../../../blackjack/rules.ts';
import { RAMSER_RULES } from '../../../ramser/rules.ts';
import type { GameName, Opening, Settings, Setup } from '../../../table/protocol/protocol.ts';

export type Wish = Setup & Pick<Opening, 'bots' | 'settings'>;

export const USUAL_SETTINGS: Settings = { turnSeconds: null, botLevel: 'regular' };

export const usualSetup = (game: GameName): Setup =>
  game === 'ramser' ? { game, rules: RAMSER_RULES } : { game, rules: PRESETS[game] };

/** A full Ramser table; at blackjack some company, without a long wait. */
export const wishFor = (setup: Setup, settings = USUAL_SETTINGS): Wish => ({
  ...setup,
  settings,
  bots: setup.game === 'ramser' ? 3 : 2,
});

/** The next visit to a game's solo table starts this one in its place. */
export const wishes = new Map<GameName, Wish>();
