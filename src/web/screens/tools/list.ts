/** The one list of each game's tools. A tool is served at `#/NAME`, and its words are in the area `tools`. */
import type { GameName } from '../../../table/protocol/protocol.ts';
import type { Text } from '../../text/index.ts';
import type { IconName } from '../../ui/index.ts';

type Tool = readonly [name: keyof Text<'tools'>, icon: IconName];

const BLACKJACK: readonly Tool[] = [
  ['check', 'eye'],
  ['strategy', 'grid'],
  ['practice', 'target'],
  ['odds', 'percent'],
  ['planner', 'chart'],
  ['lab', 'chip'],
  ['dealer', 'cards'],
  ['drills', 'repeat'],
];

const RAMSER: readonly Tool[] = [
  // The scorer's tool comes first, since it is opened every week.
  ['slate', 'slate'],
  ['slate/night/new', 'cards'],
  ['slate/club', 'people'],
  ['check/ramser', 'eye'],
  ['drills/ramser', 'bulb'],
  ['tips', 'info'],
];

export const TOOLS: Readonly<Record<GameName, readonly Tool[]>> = {
  ragaz: BLACKJACK,
  classic: BLACKJACK,
  ramser: RAMSER,
};
