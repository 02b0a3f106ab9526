/** The questions that are open, and when the table answers one in a member's place. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { TableDraft } from '../croupiers/croupier.ts';
import { type GameReader, nextDealOf, type TableGame, type TableState } from '../log/state.ts';
import { memberById, type Room } from '../people/room.ts';
import { isPlayedByBot, isStarting } from '../people/waiting.ts';
import type { RoomRefusal } from '../protocol/protocol.ts';

/** Devices show the cards at a human pace, so a player sees a question some seconds after it is asked. */
const PLAYBACK_MILLISECONDS = 5_000;

export interface Turn {
  readonly player: Player;
  readonly question: string;
  /** Unique within the evening. */
  readonly id: string;
  readonly answeredBy: 'member' | 'bot' | 'clock';
}

const turnId = (player: Player, question: string): string => `${player}@${question}`;

/** The id under which the clock runs for those who are not ready. */
export const readyTurn = <T extends TableGame>({ croupier, game }: TableDraft<T>): string =>
  `ready:${nextDealOf(croupier, game)}`;

export const hasRunOut = ({ deadline }: Room, turn: string, now: number): boolean =>
  deadline !== null && now >= deadline.at && deadline.questions.includes(turn);

export function openTurns<T extends TableGame>(reader: GameReader<T>, state: TableState<T>, now: number): Turn[] {
  return reader.waitingFor(state.game).map((player) => {
    const question = known(reader.questionId(state.game, player), 'question');
    const id = turnId(player, question);
    const late = hasRunOut(state.room, id, now) ? 'clock' : 'member';
    const answeredBy = isPlayedByBot(known(memberById(state.room, player), 'member')) ? 'bot' : late;
    return { player, question, id, answeredBy };
  });
}

/** Starts the clock for each new question, and stops it when nobody is asked. */
export function windClock<T extends TableGame>(draft: TableDraft<T>): void {
  const { croupier, context } = draft;
  const { settings, deadline, started } = draft.room;
  if (settings.turnSeconds === null) return;
  // Before the first deal friends are still arriving, and without a bet there is nothing for the clock to start.
  const starting = started && isStarting(croupier, draft, context) && !croupier.checkBegin(draft);
  const questions = starting
    ? [readyTurn(draft)]
    : openTurns(croupier, draft, context.now).flatMap(({ id, answeredBy }) => (answeredBy === 'bot' ? [] : [id]));
  if (questions.length === 0) {
    if (deadline) draft.note({ type: 'deadline', deadline: null });
  } else if (!questions.every((question) => deadline?.questions.includes(question))) {
    const at = context.now + settings.turnSeconds * 1000 + (starting ? 0 : PLAYBACK_MILLISECONDS);
    draft.note({ type: 'deadline', deadline: { at, questions } });
  }
}

/** The player's device shows the question now, so what is left of the time for showing the cards is not needed. */
export function startClock<T extends TableGame>(
  draft: TableDraft<T>,
  player: Player,
  question: string,
): RoomRefusal | null {
  const { deadline, settings } = draft.room;
  if (question !== draft.croupier.questionId(draft.game, player)) return { code: 'tooLate' };
  const at = draft.context.now + (settings.turnSeconds ?? Infinity) * 1000;
  if (deadline?.questions.includes(turnId(player, question)) && at < deadline.at) {
    draft.note({ type: 'deadline', deadline: { ...deadline, at } });
  }
  return null;
}

/** Forgets the stored deadline and the open calls, when their times say nothing of how long anybody has had. */
export function forgetTimes<T extends TableGame>(draft: TableDraft<T>): void {
  if (draft.room.deadline) draft.note({ type: 'deadline', deadline: null });
  for (const { id, calledAt } of draft.room.members)
    if (calledAt !== null) draft.note({ type: 'answered', member: id });
}
