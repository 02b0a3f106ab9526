import { useEffect, useEffectEvent, useState } from 'react';
import { connect } from '../../../client/connection.ts';
import type { Command, TableRefusal } from '../../../table/protocol/protocol.ts';
import { loadGame } from '../../games/index.ts';
import type { Chapter, Lesson, Step } from '../../games/lesson.ts';
import { useLanguage } from '../../platform/language.ts';
import { keepProgress, progressIn } from '../../platform/lessons.ts';
import { type Signal, signal, useSignal } from '../../platform/signal.ts';
import type { AnySession, LoadedGame } from '../../table/game.ts';
import type { Venue } from '../../table/session/visit.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { textOf, useText } from '../../text/index.ts';
import { Button, IconButton, Loading } from '../../ui/index.ts';
import { Guide } from './guide.tsx';
import styles from './learn.module.css';
import { dialTo, LESSON_ID, LESSON_TOKEN, openChapter } from './stacked-table.ts';

interface Props {
  readonly lesson: Lesson;
  readonly chapter: Chapter;
  /** Opens a chapter from its start: this one again, or the next. */
  readonly turnTo: (chapter: number) => void;
}

interface GuidedProps extends Props {
  readonly game: LoadedGame;
  readonly session: Omit<AnySession, 'game'>;
  readonly steps: Signal<readonly Step[]>;
}

/** It is not put into words for the player. */
const NOT_TAKEN: TableRefusal = { code: 'tooLate' };

const STARTS_DEAL: readonly Command['type'][] = ['ready', 'deal', 'repeatBets'];

function Guided({ lesson, chapter, turnTo, game, session, steps }: GuidedProps) {
  const t = useText('learn');
  const language = useLanguage();
  const moves = useSignal(steps);
  const { view, nameOf, mayMove, caughtUp, pending, held } = session;
  const index = lesson.chapters.indexOf(chapter);
  const over = chapter.isOver(view);

  async function take(step: Step, make: () => Promise<TableRefusal | null>): Promise<TableRefusal | null> {
    // The table's own way to the next deal leads to the next chapter.
    if (over) {
      turnTo(index + 1);
      return NOT_TAKEN;
    }
    const refusal = await make();
    if (refusal) return refusal;
    steps.set([...steps.get(), step]);
    keepProgress(lesson.setup.game, { chapter: index, steps: steps.get() });
    return null;
  }

  const guided: typeof session = {
    ...session,
    move: (move) => take(move, () => session.move(move)),
    send: (command) =>
      STARTS_DEAL.includes(command.type) ? take({ type: 'deal' }, () => session.send(command)) : session.send(command),
  };

  // While a chip is on its way, the note about betting stays.
  const speaks = held || (caughtUp && (over || (mayMove && !pending.some(({ type }) => STARTS_DEAL.includes(type)))));
  const last = index === lesson.chapters.length - 1;
  return (
    <div className={styles.lesson}>
      <Guide
        of={lesson.setup.game === 'ramser' ? 'ramser' : 'blackjack'}
        notes={speaks ? chapter.notes({ view, moves, resumed: session.last === null, language, nameOf }) : []}
        idle={
          chapter.meanwhile?.(view, language) ?? t.chapter(index + 1, lesson.chapters.length, chapter.title(language))
        }
      >
        {held && (
          <Button variant="primary" onClick={session.goOn}>
            {t.more}
          </Button>
        )}
        {over && caughtUp && (
          <>
            <IconButton icon="undo" variant="secondary" label={t.again} onClick={() => turnTo(index)} />
            <Button variant="primary" onClick={() => turnTo(index + 1)}>
              {last ? t.finish : t.goOn}
            </Button>
          </>
        )}
      </Guide>
      <div className={styles.table} data-lesson-table>
        <game.Screen session={guided} />
      </div>
    </div>
  );
}

/** One chapter, from where the learner left it. */
export function LessonTable(props: Props) {
  const [venue, setVenue] = useState<Venue | Error | null>(null);

  const open = useEffectEvent(async () => {
    const { lesson, chapter } = props;
    const kept = (progressIn(lesson.setup.game)?.steps ?? []) as readonly Step[];
    const { table, taken } = await openChapter(lesson, chapter, textOf('learn').you, kept);
    const steps = signal<readonly Step[]>(taken);
    const opened: Venue = {
      id: LESSON_ID,
      token: LESSON_TOKEN,
      solo: true,
      lesson: true,
      connect: (listener) => connect({ ...listener, dial: dialTo(table), token: LESSON_TOKEN, watched: false }),
      async loadGame(name) {
        const game = await loadGame(name);
        return {
          ...game,
          holdsAt: (view) => chapter.holdsAt?.(view) ?? false,
          Screen: ({ session }) => <Guided {...props} game={game} session={session} steps={steps} />,
        };
      },
    };
    return { table, opened };
  });

  useEffect(() => {
    let wanted = true;
    const opening = open();
    opening.then(({ opened }) => wanted && setVenue(opened), setVenue);
    return () => {
      wanted = false;
      opening.then(
        ({ table }) => table.stop(),
        () => {},
      );
    };
  }, []);

  if (venue instanceof Error) throw venue;
  return venue ? <TableScreen venue={venue} /> : <Loading />;
}
