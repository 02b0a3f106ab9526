/** What a table does by itself, after every command and whenever a timer rings. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { TableDraft } from '../croupiers/croupier.ts';
import type { GameReader, TableGame, TableState } from '../log/state.ts';
import { HOST_AWAY_MILLISECONDS, isAwaited, isPlayedByBot, PLAYBACK_MILLISECONDS } from '../people/readiness.ts';
import { activeHumans, memberById } from '../people/room.ts';
import type { TableRefusal } from '../protocol/protocol.ts';

export function beginDeal<T extends TableGame>(draft: TableDraft<T>): TableRefusal | null {
  const refusal = draft.croupier.begin(draft);
  if (refusal) return refusal;
  draft.note({ type: 'dealBegun' });
  draft.croupier.tend(draft);
  return null;
}

const readyQuestion = <T extends TableGame>({ croupier, game }: TableDraft<T>): string =>
  `ready:${croupier.dealsFinished(game) + 1}`;

/** Somebody is ready, and the next deal waits for the others. */
const isStarting = <T extends TableGame>(draft: TableDraft<T>): boolean =>
  draft.croupier.betweenDeals(draft.game) && draft.room.members.some((m) => m.ready && isAwaited(draft, m));

const hasRunOut = ({ room: { deadline } }: TableState<TableGame>, question: string, now: number): boolean =>
  deadline !== null && now >= deadline.at && deadline.questions.includes(question);

function beginWhenReady<T extends TableGame>(draft: TableDraft<T>): void {
  if (!isStarting(draft)) return;
  const allReady = draft.room.members.every((member) => member.ready || !isAwaited(draft, member));
  if (allReady || hasRunOut(draft, readyQuestion(draft), draft.context.now)) {
    // Refused while there are too few players or no bets: the table then simply goes on waiting.
    draft.attempt(() => beginDeal(draft));
  }
}

function keepHost<T extends TableGame>(draft: TableDraft<T>): void {
  const { room, context } = draft;
  const host = room.host === null ? undefined : memberById(room, room.host);
  const stays = host !== undefined && !host.left;
  if (stays && (context.awayFor(host.id) ?? 0) < HOST_AWAY_MILLISECONDS) return;
  const humans = activeHumans(room);
  const heir = humans.find(({ id }) => context.awayFor(id) === null) ?? (stays ? host : humans[0]);
  if ((heir?.id ?? null) !== room.host) draft.note({ type: 'host', member: heir?.id ?? null });
}

/** A question that is open, and whether the table answers it in the member's place. */
export interface Turn {
  readonly player: Player;
  readonly question: string;
  /** Unique within the table. */
  readonly id: string;
  readonly answeredBy: 'member' | 'bot' | 'clock';
}

export function openTurns<T extends TableGame>(croupier: GameReader<T>, state: TableState<T>, now: number): Turn[] {
  return croupier.waitingFor(state.game).map((player) => {
    const question = known(croupier.questionId(state.game, player), 'question');
    const id = `${player}@${question}`;
    const late = hasRunOut(state, id, now) ? 'clock' : 'member';
    const answeredBy = isPlayedByBot(known(memberById(state.room, player), 'member')) ? 'bot' : late;
    return { player, question, id, answeredBy };
  });
}

function windClock<T extends TableGame>(draft: TableDraft<T>): void {
  const { settings, deadline, started } = draft.room;
  if (settings.turnSeconds === null) return;
  const { now } = draft.context;
  // Before the first deal, friends are still arriving.
  const questions =
    started && isStarting(draft)
      ? [readyQuestion(draft)]
      : openTurns(draft.croupier, draft, now).flatMap(({ id, answeredBy }) => (answeredBy === 'bot' ? [] : [id]));
  if (questions.length === 0) {
    if (deadline) draft.note({ type: 'deadline', deadline: null });
  } else if (!questions.every((question) => deadline?.questions.includes(question))) {
    const at = now + settings.turnSeconds * 1000 + PLAYBACK_MILLISECONDS;
    draft.note({ type: 'deadline', deadline: { at, questions } });
  }
}

export function doChores<T extends TableGame>(draft: TableDraft<T>): void {
  draft.croupier.tend(draft);
  keepHost(draft);
  beginWhenReady(draft);
  windClock(draft);
}
