/** The real table, in memory, with a chapter's cards in place of a shuffle and its script in place of the bots. */
import type { Dial } from '../../../client/connection.ts';
import { known } from '../../../core/lists.ts';
import { openTable } from '../../../table/open.ts';
import type { Ports } from '../../../table/ports.ts';
import type { Command, ServerMessage } from '../../../table/protocol/protocol.ts';
import type { Table } from '../../../table/table.ts';
import type { Chapter, Lesson, Step } from '../../games/lesson.ts';
import { deviceClock } from '../../platform/clock.ts';

export const LESSON_ID = '1'.repeat(32);
/** Only this page can reach the table, so its seat needs no secret. */
export const LESSON_TOKEN = '0'.repeat(32);

function portsFor(chapter: Chapter): Ports {
  const log: string[] = [];
  let shuffles = 0;
  return {
    store: {
      append: async (_table, _expectedSeq, entries) => void log.push(...entries),
      read: async (_table, fromSeq) => log.slice(fromSeq),
      saveSnapshot: async () => {},
      loadSnapshot: async () => null,
    },
    shuffler: { secret: () => '0'.repeat(64), order: (cards) => chapter.stack(cards, shuffles++) },
    thinker: { think: async ({ view }) => known(chapter.botMove?.(view), 'move of a bot') },
    clock: deviceClock,
  };
}

/** Sends one command from a device of its own, or none, and gives the state that the table was in before. */
async function visit(table: Table, commandFor: (state: ServerMessage & { type: 'state' }) => Command | null) {
  const heard: ServerMessage[] = [];
  const connection = table.connect((text) => heard.push(JSON.parse(text)));
  await connection.receive(JSON.stringify({ type: 'hello', token: LESSON_TOKEN, protocol: 2 }));
  const state = known(
    heard.find((message) => message.type === 'state'),
    'state',
  );
  const command = commandFor(state);
  if (command) await connection.receive(JSON.stringify({ type: 'command', id: `step ${table.seq()}`, command }));
  // Nothing here waits for a disk or a network, so the bots have answered by the time that a timer rings.
  await new Promise((resolve) => setTimeout(resolve));
  connection.close();
  return { state, refused: heard.some(({ type }) => type === 'refused') };
}

export const stateOf = async (table: Table) => (await visit(table, () => null)).state;

/** Resolves to whether the table has taken the step. */
export async function takeStep(table: Table, step: Step): Promise<boolean> {
  const { refused } = await visit(table, ({ room, question }) =>
    step.type === 'deal'
      ? { type: 'ready', deal: room.nextDeal ?? 0, ready: true }
      : { type: 'move', question: question?.id ?? 'none', move: step },
  );
  return !refused;
}

/** Plays the prelude, and then the learner's `steps`. `taken` has those before the first that does not fit. */
export async function openChapter(lesson: Lesson, chapter: Chapter, name: string, steps: readonly Step[]) {
  const settings = { turnSeconds: null, botLevel: 'beginner' };
  const opening = { ...lesson.setup, name, token: LESSON_TOKEN, bots: lesson.bots, settings };
  const table = await openTable(portsFor(chapter), LESSON_ID, opening);
  if ('code' in table) throw new Error(`The lesson's table was refused: ${table.code}`);
  for (const step of chapter.prelude) {
    if (!(await takeStep(table, step))) throw new Error(`The lesson's own ${step.type} was refused`);
  }
  const taken: Step[] = [];
  for (const step of steps) {
    if (!(await takeStep(table, step))) break;
    taken.push(step);
  }
  return { table, taken };
}

export const dialTo =
  (table: Table): Dial =>
  ({ opened, received }) => {
    const connection = table.connect((text) => queueMicrotask(() => received(text)));
    queueMicrotask(opened);
    return {
      send: (text) => void connection.receive(text),
      close: () => connection.close(),
    };
  };
