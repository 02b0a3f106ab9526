/** What the frame needs to know of each game. */
import type { BlackjackSeen } from '../../blackjack/events.ts';
import { blackjack } from '../../blackjack/game.ts';
import type { BlackjackMove } from '../../blackjack/moves.ts';
import { questionId as blackjackQuestion, openQuestions } from '../../blackjack/next.ts';
import type { BlackjackView } from '../../blackjack/state.ts';
import type { Player } from '../../core/game.ts';
import type { RamserSeen } from '../../ramser/events.ts';
import { nextInRamser, ramser, questionId as ramserQuestion } from '../../ramser/game.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import type { RamserView } from '../../ramser/state.ts';
import type { GameScreen, Session } from './session/session.ts';

export type AnyView = BlackjackView | RamserView;
export type AnySeen = BlackjackSeen | RamserSeen;
export type AnySession = Session<AnyView, AnySeen, BlackjackMove | RamserMove>;
export type AnyScreen = GameScreen<AnyView, AnySeen, BlackjackMove | RamserMove>;

export const follow = (view: AnyView, event: AnySeen): AnyView =>
  'felt' in view ? blackjack.follow(view, event as BlackjackSeen) : ramser.follow(view, event as RamserSeen);

export function question(view: AnyView): string | null {
  if (view.viewer === null) return null;
  return 'felt' in view ? blackjackQuestion(view.felt, view.viewer) : ramserQuestion(view, view.viewer);
}

export function waitingFor(view: AnyView): readonly Player[] {
  if ('felt' in view) return openQuestions(view.felt).map(({ player }) => player);
  const next = nextInRamser(view);
  return next.kind === 'moves' ? next.players : [];
}

export const dealsFinished = (view: AnyView): number => ('felt' in view ? view.felt.deal - 1 : view.evening.deals);

export const isOver = (view: AnyView): boolean => 'evening' in view && view.evening.over;
