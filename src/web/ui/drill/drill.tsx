/** The frame of every drill. A right answer brings the next question at once; a wrong one waits to be read. */
import { type ComponentProps, createContext, Fragment, type ReactNode, use, useEffect, useState } from 'react';
import { known } from '../../../core/lists.ts';
import { deviceRandom } from '../../platform/random.ts';
import { useText } from '../../text/index.ts';
import { useDockKeys } from '../dock-keys.ts';
import { announce, Button, classes, Icon, Page, playSound } from '../index.ts';
import { Terms } from '../terms.tsx';
import styles from './drill.module.css';
import { type Lesson, nextLesson, withAnswer } from './recall.ts';
import { Standing, type Syllabus } from './standing.tsx';

interface Verdict {
  readonly right: boolean;
  /** The right answer in a few words. */
  readonly answer: string;
  /** Enough of it for as long as the question is still in sight. */
  readonly brief?: string;
  /** Heads the correction, where that should be neither of those. */
  readonly title?: string;
  readonly why: ReactNode;
}

interface Round {
  readonly serial: number;
  /** Its lesson was missed before. */
  readonly repeated: boolean;
  /** Of the question before. */
  readonly praise: string | null;
  readonly mistake: Verdict | null;
  judge(verdict: Verdict): void;
  next(): void;
}

const RoundContext = createContext<Round | null>(null);

export const useRound = (): Round => known(use(RoundContext), 'round');

export const DrillPage = (props: ComponentProps<typeof Page>) => (
  <Page width="wide" {...props} className={styles.main} />
);

interface DrillProps<L extends Lesson> extends Syllabus<L> {
  /** Asks one question of that lesson, with a `Question`. The seed decides which. */
  children: (lesson: L, seed: number) => ReactNode;
}

export function Drill<L extends Lesson>({ children, ...syllabus }: DrillProps<L>) {
  const t = useText('drill');
  const { progress, lessons } = syllabus;
  function draw(serial: number, praise: string | null, last?: L) {
    const lesson = nextLesson(deviceRandom, lessons, progress.get(), last?.id);
    const repeated = typeof progress.get().marks[lesson.id]?.due === 'number';
    return { serial, lesson, seed: deviceRandom(), repeated, praise, mistake: null as Verdict | null };
  }
  const [turn, setTurn] = useState(() => draw(1, null));
  function next(praise: string | null = null): void {
    setTurn(draw(turn.serial + 1, praise, turn.lesson));
    playSound('card');
  }
  function judge(verdict: Verdict): void {
    const before = progress.get();
    const after = withAnswer(before, turn.lesson.id, verdict.right);
    progress.set(after);
    const isBest = after.bestStreak > before.bestStreak && after.streak % 5 === 0;
    if (!verdict.right) setTurn({ ...turn, mistake: verdict });
    else next(isBest ? `${verdict.answer} · ${t.personalBest(after.streak)}` : verdict.answer);
  }
  return (
    <RoundContext value={{ ...turn, judge, next }}>
      <Standing {...syllabus} />
      <Fragment key={turn.serial}>{children(turn.lesson, turn.seed)}</Fragment>
    </RoundContext>
  );
}

interface QuestionProps {
  /** What lies on the cloth. */
  scene: ReactNode;
  /** The scene in words, for a screen reader. */
  spoken: string;
  prompt: string;
  surface?: 'baize' | 'wood';
  /** The controls, which answer through `useRound().judge`. */
  children?: ReactNode;
}

export function Question({ scene, spoken, prompt, surface = 'baize', children }: QuestionProps) {
  const t = useText('drill');
  const { serial, repeated, praise, mistake, next } = useRound();
  const game = surface === 'wood' ? 'ramser' : 'blackjack';
  const dock = useDockKeys<HTMLDivElement>();
  useEffect(() => announce(`${praise ? t.wasRight : ''} ${spoken} ${prompt}`), [spoken, prompt, praise, t]);
  useEffect(() => {
    if (mistake) dock.current?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
  }, [mistake, dock]);
  return (
    <div className={styles.question} data-wrong={mistake !== null} data-turn={serial} data-fills-screen ref={dock}>
      <div className={classes(styles.felt, styles[surface])}>
        {repeated && <span className={styles.again}>{t.again}</span>}
        {scene}
      </div>
      <div className={styles.dock}>
        {mistake ? (
          <>
            <div className={styles.correction} role="alert">
              <h2>
                <Icon name="close" /> {mistake.title ?? t.rightIs(mistake.brief ?? mistake.answer)}
              </h2>
              {typeof mistake.why === 'string' ? (
                <p>
                  <Terms of={game}>{mistake.why}</Terms>
                </p>
              ) : (
                mistake.why
              )}
            </div>
            <Button variant="primary" wide data-next onClick={() => next()}>
              {t.next}
            </Button>
          </>
        ) : (
          <>
            <p className={styles.praise}>
              {praise && (
                <>
                  <Icon name="check" size={18} /> {praise}
                </>
              )}
            </p>
            {prompt && (
              <h2>
                <Terms of={game}>{prompt}</Terms>
              </h2>
            )}
            {children}
          </>
        )}
      </div>
    </div>
  );
}

/** Cards or chips on the cloth, under a caption. */
export function Group({ caption, children, ...rest }: ComponentProps<'figure'> & { caption: string }) {
  return (
    <figure {...rest} className={classes(styles.group, rest.className)}>
      <figcaption>{caption}</figcaption>
      <div>{children}</div>
    </figure>
  );
}
