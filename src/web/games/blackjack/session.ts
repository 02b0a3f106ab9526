import type { BlackjackSeen } from '../../../blackjack/events.ts';
import type { BlackjackMove } from '../../../blackjack/moves.ts';
import type { Preset } from '../../../blackjack/rules.ts';
import type { BlackjackView } from '../../../blackjack/state.ts';
import type { Session } from '../../table/session/session.ts';

export type BlackjackSession = Session<BlackjackView, BlackjackSeen, BlackjackMove, Preset>;
