/** The app's list of games. No other code asks which game it is. */
import type { GameName } from '../../table/protocol/protocol.ts';
import type { LoadedGame } from '../table/game.ts';
import { classic, ragaz } from './blackjack/entry.tsx';
import type { GameEntry } from './entry.ts';
import { ramser } from './ramser/entry.tsx';

export const GAMES: Readonly<Record<GameName, GameEntry>> = { ragaz, classic, ramser };

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];

/** Storage may hold a name that this version does not know. */
export const gameNamed = (name: string | null): GameName | undefined => GAME_NAMES.find((game) => game === name);

export const loadGame = async (name: GameName): Promise<LoadedGame> => ({
  ...GAMES[name],
  ...(await GAMES[name].loadTable()),
});
