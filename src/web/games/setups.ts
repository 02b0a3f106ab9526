/** What a new table starts with. */
import { defaultRules } from '../../record/setup.ts';
import type { GameName, Opening, RoomView, Settings, Setup } from '../../table/protocol/protocol.ts';
import { GAMES } from './index.ts';

export type TableSetup = Setup & Pick<Opening, 'bots' | 'settings'>;

export const USUAL_SETTINGS: Settings = { turnSeconds: null, botLevel: 'regular' };

export const usualSetup = (game: GameName): Setup => ({ game, rules: defaultRules(game) }) as Setup;

export const soloSetup = (setup: Setup, settings = USUAL_SETTINGS): TableSetup => ({
  ...setup,
  settings,
  bots: GAMES[setup.game].soloBots,
});

export const setupLike = ({ game, rules, settings, members }: RoomView): TableSetup => ({
  ...({ game, rules } as Setup),
  settings,
  bots: members.filter(({ bot, left }) => bot && !left).length,
});

/** The next visit to a game's solo table starts this one in its place. */
export const nextSolo = new Map<GameName, TableSetup>();
