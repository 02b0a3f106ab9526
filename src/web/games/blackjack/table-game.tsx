/** Blackjack, as the table's frame is handed it. */

import type { BlackjackSeen } from '../../../blackjack/events.ts';
import type { BlackjackMove } from '../../../blackjack/moves.ts';
import { openQuestions, questionId } from '../../../blackjack/next.ts';
import type { BlackjackRefusal } from '../../../blackjack/refusals.ts';
import { BOXES, type Preset } from '../../../blackjack/rules.ts';
import type { BlackjackView } from '../../../blackjack/state.ts';
import { say } from '../../../text/language.ts';
import type { TableGame } from '../../table/game.ts';
import { textIn } from '../../text/store.ts';
import { RulesSummary } from '../house-rules/index.ts';
import { audit } from './audit.ts';
import { pause } from './play/pacing.ts';
import { BlackjackScreen, RulesText } from './play/screen.tsx';

export const tableGame: TableGame<BlackjackView, BlackjackSeen, BlackjackMove, Preset> = {
  Screen: BlackjackScreen,
  RulesText: (setup) => <RulesText {...setup} />,
  RulesSummary,
  account: 'purse',
  audit,
  pause,
  openingPause: 0,
  startsWith: null,
  seats: () => BOXES,
  mayUnseatBot: () => true,
  follow: audit.follow,
  dealsFinished: audit.dealsFinished,
  question: ({ felt, viewer }) => (viewer === null ? null : questionId(felt, viewer)),
  waitingFor: ({ felt }) => openQuestions(felt).map(({ player }) => player),
  isOver: () => false,
  refusalWords: (refusal: BlackjackRefusal, language, nameOf) =>
    say(textIn(language, 'shared/blackjack'), refusal, nameOf),
};
