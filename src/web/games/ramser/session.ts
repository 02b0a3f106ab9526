import type { RamserSeen } from '../../../ramser/events.ts';
import type { RamserMove } from '../../../ramser/moves.ts';
import type { RamserView } from '../../../ramser/state.ts';
import type { Session } from '../../table/session/session.ts';

export type RamserSession = Session<RamserView, RamserSeen, RamserMove, 'ramser'>;
