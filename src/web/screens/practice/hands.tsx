import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Answer } from '../../../analysis/advice.ts';
import type { StartingHand } from '../../../analysis/starts.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { FRANC, formatFrancs } from '../../../core/money.ts';
import type { Random } from '../../../core/random.ts';
import { decisionOn } from '../../games/blackjack/chart/rows.ts';
import { type SampleCards, sampleCards } from '../../games/blackjack/chart/sample-cards.ts';
import { reasonFor } from '../../games/blackjack/coach/reasons.ts';
import { SHORTCUTS } from '../../games/blackjack/dock/shortcuts.ts';
import { MoveValues } from '../../games/blackjack/odds/parts.tsx';
import { useLanguage } from '../../platform/language.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { PlayingCard } from '../../ui/cards/playing-card.tsx';
import { announce, Button, Icon, playSound } from '../../ui/index.ts';
import { answersTo, type Lesson, lossOf, nextLesson, pickBy, withAnswer } from './drill.ts';
import styles from './practice.module.css';
import { progress } from './progress.ts';
import { lessonName } from './progress-dialog.tsx';

interface Turn {
  readonly serial: number;
  readonly lesson: Lesson;
  readonly hand: StartingHand;
  readonly cards: SampleCards;
  /** It was missed before. */
  readonly repeated: boolean;
}

const random: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function turnAfter(lessons: readonly Lesson[], before?: Turn): Turn {
  const lesson = nextLesson(random, lessons, progress.get(), before?.lesson.id);
  const hand = pickBy(random, lesson.hands, ({ chance }) => chance);
  return {
    serial: (before?.serial ?? 0) + 1,
    lesson,
    hand,
    cards: sampleCards(random, hand, lesson.kind === 'houseMoney'),
    repeated: typeof progress.get().marks[lesson.id]?.due === 'number',
  };
}

function Correction({ rules, turn, made }: { rules: BlackjackRules; turn: Turn; made: Answer }) {
  const t = useText('practice');
  const language = useLanguage();
  const { lesson, hand } = turn;
  const decision = { ...decisionOn(lesson.kind, hand), move: lesson.move };
  const cost = formatFrancs(Math.max(1, Math.round(lossOf(lesson, hand, made) * 100 * FRANC)));
  return (
    <div className={styles.correction} role="alert">
      <h2>{t.better(textIn(language, 'shared/names').blackjackMoves[lesson.move])}</h2>
      <p>
        {reasonFor(language, rules, decision, made)}{' '}
        {t.costs(textIn(language, 'shared/names').blackjackMoves[made], cost)}
      </p>
      <MoveValues values={decision.values} stake={100 * FRANC} made={made} />
    </div>
  );
}

/** One hand after another. A right answer deals the next at once; a wrong one waits to be read. */
export function Hands({ rules, lessons }: { rules: BlackjackRules; lessons: readonly Lesson[] }) {
  const t = useText('practice');
  const language = useLanguage();
  const [turn, setTurn] = useState(() => turnAfter(lessons));
  const [wrong, setWrong] = useState<Answer | null>(null);
  const [praised, setPraised] = useState<{ lesson: Lesson; move: Answer } | null>(null);
  const dock = useRef<HTMLDivElement>(null);
  const { lesson, hand, cards } = turn;
  const answers = answersTo(lesson.kind, hand);
  const praise = (right: Lesson, move: Answer) =>
    t.right(lessonName(language, right), textIn(language, 'shared/names').blackjackMoves[move]);

  function deal(before = ''): void {
    const next = turnAfter(lessons, turn);
    setTurn(next);
    setWrong(null);
    playSound('card');
    announce(`${before} ${lessonName(language, next.lesson)}.`);
  }

  function answer(move: Answer): void {
    const right = lossOf(lesson, hand, move) <= 0;
    progress.set(withAnswer(progress.get(), lesson.id, right));
    setPraised(right ? { lesson, move } : null);
    if (right) deal(t.wasRight);
    else setWrong(move);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]'))
      return;
    const move = answers.find((each) => SHORTCUTS[each] === event.key.toUpperCase());
    if (move && !wrong) answer(move);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  // The button that was pressed may be gone, and the focus with it.
  useEffect(() => {
    const lost = turn.serial > 1 && document.activeElement === document.body;
    if (wrong || lost) dock.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [wrong, turn]);

  return (
    <div className={styles.hands} data-wrong={wrong !== null} data-turn={turn.serial}>
      <div className={styles.felt} key={turn.serial}>
        {turn.repeated && <span className={styles.again}>{t.again}</span>}
        <figure data-cards="dealer">
          <figcaption>{useText('strategy').dealer}</figcaption>
          <PlayingCard card={cards.upcard} />
        </figure>
        <figure data-cards="hand">
          <figcaption>{useText('strategy').you}</figcaption>
          <PlayingCard card={cards.hand[0]} />
          <PlayingCard card={cards.hand[1]} />
        </figure>
      </div>
      <div className={styles.dock} ref={dock}>
        {wrong ? (
          <>
            <Correction rules={rules} turn={turn} made={wrong} />
            <Button variant="primary" wide onClick={() => deal()}>
              {t.next}
            </Button>
          </>
        ) : (
          <>
            <p className={styles.praise}>
              {praised && (
                <>
                  <Icon name="check" size={18} /> {praise(praised.lesson, praised.move)}
                </>
              )}
            </p>
            <h2>{lesson.kind === 'houseMoney' ? t.houseMoneyWon : t.yourMove}</h2>
            <div className={styles.answers}>
              {answers.map((move) => (
                <Button
                  key={move}
                  size="large"
                  data-move={move}
                  aria-keyshortcuts={SHORTCUTS[move]}
                  onClick={() => answer(move)}
                >
                  {textIn(language, 'shared/names').blackjackMoves[move]}
                  <kbd aria-hidden>{SHORTCUTS[move]}</kbd>
                </Button>
              ))}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
