import { use, useCallback, useEffect, useState } from 'react';
import { Route, Switch } from 'wouter';
import type { GameName } from '../../../table/protocol/protocol.ts';
import { GAME_NAMES, GAMES } from '../../games/index.ts';
import type { Lesson } from '../../games/lesson.ts';
import { useLanguage } from '../../platform/language.ts';
import { keepProgress, NO_PROGRESS, progressIn, useProgress } from '../../platform/lessons.ts';
import { useText } from '../../text/index.ts';
import { UnknownPage } from '../../ui/error-page.tsx';
import { classes, Hint, Icon, LinkButton, Page, Panel } from '../../ui/index.ts';
import styles from './learn.module.css';
import { LessonTable } from './lesson-table.tsx';

const loading = new Map<GameName, Promise<Lesson>>();

function useLesson(game: GameName): Lesson {
  const lesson = loading.get(game) ?? GAMES[game].loadLesson();
  loading.set(game, lesson);
  return use(lesson);
}

/** A game's chapters, ticked as far as the learner has come. Each can be opened by itself. */
function Chapters({ game, onOpen }: { readonly game: GameName; readonly onOpen: (chapter: number) => void }) {
  const t = useText('learn');
  const language = useLanguage();
  const reached = useProgress(game)?.chapter ?? 0;
  return (
    <ol className={styles.chapters}>
      {useLesson(game).chapters.map((chapter, index) => (
        <li key={chapter.title(language)}>
          <LinkButton href={`/learn/${game}`} variant="quiet" wide onClick={() => onOpen(index)}>
            <span className={classes(styles.number, index < reached && styles.done)}>
              {index < reached ? <Icon name="check" size={16} /> : index + 1}
            </span>
            {chapter.title(language)}
            {index < reached && <span className="visually-hidden">{t.done}</span>}
          </LinkButton>
        </li>
      ))}
    </ol>
  );
}

function Finished({ game, turnTo }: { readonly game: GameName; readonly turnTo: (chapter: number) => void }) {
  const t = useText('learn');
  const { Art, surface } = GAMES[game];
  return (
    <Page title={useText('shared/names').games[game]} surface={surface}>
      <Panel className={styles.game}>
        <Art className={styles.art} />
        <h2>{t.finished}</h2>
        <p>{t.whatNext[game]}</p>
        <LinkButton href={`/solo/${game}`} variant="primary" size="large" wide>
          {t.playNow}
        </LinkButton>
        <LinkButton href={`/rules/${game}`} icon="book" wide>
          {t.rules}
        </LinkButton>
      </Panel>
      <Panel title={t.onceMore}>
        <Chapters game={game} onOpen={turnTo} />
      </Panel>
    </Page>
  );
}

function Learning({ game }: { readonly game: GameName }) {
  const lesson = useLesson(game);
  // Another tab's progress must not swap the table under this one, so the chapter is read once.
  const [at, setAt] = useState(() => ({ index: progressIn(game)?.chapter ?? 0, attempt: 0 }));
  const turnTo = useCallback(
    (index: number) => {
      keepProgress(game, { chapter: index, steps: [] });
      setAt(({ attempt }) => ({ index, attempt: attempt + 1 }));
    },
    [game],
  );
  useEffect(() => keepProgress(game, progressIn(game) ?? NO_PROGRESS), [game]);
  const chapter = lesson.chapters[at.index];
  if (!chapter) return <Finished game={game} turnTo={turnTo} />;
  return <LessonTable key={at.attempt} lesson={lesson} chapter={chapter} turnTo={turnTo} />;
}

function Overview() {
  const t = useText('learn');
  const { games } = useText('shared/names');
  return (
    <Page title={t.title}>
      <Hint>{t.lead}</Hint>
      {GAME_NAMES.map((game) => {
        const { Art, surface } = GAMES[game];
        const open = (chapter: number) => {
          if (chapter !== progressIn(game)?.chapter) keepProgress(game, { chapter, steps: [] });
        };
        return (
          <Panel key={game} className={classes(styles.game, surface === 'wood' && 'on-wood')}>
            <Art className={styles.art} />
            <h2>{games[game]}</h2>
            <Chapters game={game} onOpen={open} />
            <LinkButton href={`/rules/${game}`} icon="book">
              {t.rules}
            </LinkButton>
          </Panel>
        );
      })}
    </Page>
  );
}

export default function Learn() {
  return (
    <Switch>
      <Route path="/learn" component={Overview} />
      {GAME_NAMES.map((game) => (
        <Route key={game} path={`/learn/${game}`}>
          <Learning key={game} game={game} />
        </Route>
      ))}
      <Route component={UnknownPage} />
    </Switch>
  );
}
