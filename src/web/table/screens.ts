/** A game's screen, its rules and its art load on demand. */

import { type ComponentType, lazy } from 'react';
import { known } from '../../core/lists.ts';
import type { GameName, Setup } from '../../table/protocol/protocol.ts';
import { withText } from '../text/index.ts';
import type { AnyScreen } from './games.ts';

const folderOf = (game: GameName) => (game === 'ramser' ? 'ramser' : 'blackjack');

const screens = import.meta.glob<AnyScreen>('../games/{blackjack,ramser}/screen.tsx');
const rulesPages = import.meta.glob<{ RulesText: ComponentType<Setup> }>(
  '../games/{blackjack,ramser}/rules/rules-page.tsx',
);

export const loadScreen = async (game: GameName): Promise<AnyScreen> =>
  known(screens[`../games/${folderOf(game)}/screen.tsx`], 'screen')().then(withText);

const rulesText = (game: GameName) =>
  lazy(async () => ({
    default: (await known(rulesPages[`../games/${folderOf(game)}/rules/rules-page.tsx`], 'rules')().then(withText))
      .RulesText,
  }));

export const RULES_TEXTS = { ragaz: rulesText('ragaz'), classic: rulesText('classic'), ramser: rulesText('ramser') };
