/** Ramser, as the table's frame is handed it. */

import { lazy } from 'react';
import { roundIsFresh } from '../../../ramser/evening.ts';
import type { RamserSeen } from '../../../ramser/events.ts';
import { nextInRamser, questionId } from '../../../ramser/game.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import type { RamserRefusal } from '../../../ramser/refusals.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../../ramser/rules.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { say } from '../../../text/language.ts';
import type { TableGame } from '../../table/game.ts';
import { withText } from '../../text/index.ts';
import { shownDeck, textIn } from '../../text/store.ts';
import { RulesSummary } from '../house-rules/index.ts';
import { audit } from './audit.ts';
import { RamserScreen } from './table/screen.tsx';
import { pauseAfter } from './table/timing.ts';

const RulesText = lazy(async () => ({ default: (await import('./rules/rules-page.tsx').then(withText)).RulesText }));

export const tableGame: TableGame<RamserView, RamserSeen, RamserMove, 'ramser'> = {
  Screen: RamserScreen,
  RulesText: (setup) => <RulesText {...setup} />,
  RulesSummary,
  account: 'bill',
  audit,
  pause: pauseAfter,
  openingPause: 500,
  startsWith: FEWEST_PLAYERS,
  // A fifth player needs a fourth sausage.
  seats: ({ rules }) => Math.min(MOST_PLAYERS, rules.sausages.length + 1),
  mayUnseatBot: ({ mat, evening }, players) => !mat && roundIsFresh(evening) && players > FEWEST_PLAYERS,
  follow: audit.follow,
  dealsFinished: audit.dealsFinished,
  question: (view) => (view.viewer === null ? null : questionId(view, view.viewer)),
  waitingFor(view) {
    const next = nextInRamser(view);
    return next.kind === 'moves' ? next.players : [];
  },
  isOver: ({ evening }) => evening.over,
  refusalWords: (refusal: RamserRefusal, language, nameOf) =>
    say(textIn(language, 'shared/ramser'), refusal, nameOf, shownDeck.get()),
};
