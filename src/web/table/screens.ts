/** A game's screen, its rules and its art load on demand. */
import { type ComponentType, lazy } from 'react';
import { known } from '../../core/lists.ts';
import type { GameName, Setup } from '../../table/protocol.ts';
import type { AnyScreen } from './games.ts';

const folderOf = (game: GameName) => (game === 'ramser' ? 'ramser' : 'blackjack');

const screens = import.meta.glob<AnyScreen>('../{blackjack,ramser}/screen.tsx');
const rulesPages = import.meta.glob<{ RulesText: ComponentType<Setup> }>('../{blackjack,ramser}/rules-page.tsx');

export const loadScreen = async (game: GameName): Promise<AnyScreen> =>
  known(screens[`../${folderOf(game)}/screen.tsx`], 'screen')();

const rulesText = (game: GameName) =>
  lazy(async () => ({
    default: (await known(rulesPages[`../${folderOf(game)}/rules-page.tsx`], 'rules')()).RulesText,
  }));

export const RULES_TEXTS = { ragaz: rulesText('ragaz'), classic: rulesText('classic'), ramser: rulesText('ramser') };
