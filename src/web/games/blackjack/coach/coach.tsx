import { useEffect, useEffectEvent, useState } from 'react';
import type { Advice, Answer } from '../../../../analysis/advice.ts';
import { questionId } from '../../../../blackjack/next.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { type Language, useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import { announce, classes, Icon, type IconName, toast } from '../../../ui/index.ts';
import { whyFailed } from '../../../ui/pending.tsx';
import { ask } from '../odds/analyser.ts';
import { signedFrancs } from '../odds/figures.ts';
import { bestFirst } from '../odds/parts.tsx';
import type { BlackjackSession } from '../session.ts';
import styles from './coach.module.css';
import { Details, mistakeWords } from './details.tsx';
import { reasonFor } from './reasons.ts';
import { type Coaching, useCoaching } from './use-coaching.ts';
import { partsOf } from './verdict.ts';

interface Remark {
  readonly icon: IconName;
  readonly tone?: 'good' | 'bad';
  readonly head: string;
  readonly line: string;
}

function remarkOn(language: Language, rules: BlackjackRules, { last, books }: Coaching, asked: boolean): Remark {
  const t = textIn(language, 'coach');
  if (last && last.cost > 0) {
    const line = reasonFor(language, rules, last.advice, last.made.move);
    return { icon: 'warning', tone: 'bad', head: mistakeWords(language, last), line };
  }
  const { luck, skill } = partsOf(books);
  const standing = `${t.parts.luck} ${signedFrancs(luck)} · ${t.parts.skill} ${signedFrancs(skill)}`;
  const line = asked ? t.yourMove : books.deals > 0 ? standing : t.watching;
  if (!last) return { icon: 'eye', head: t.coach, line };
  return {
    icon: 'check',
    tone: 'good',
    head: t.wellPlayed(textIn(language, 'shared/names').blackjackMoves[last.made.move]),
    line,
  };
}

const figuresOf = (language: Language, { values, stake, exact }: Advice) =>
  bestFirst(values).map(([move, value]) => ({
    move,
    name: textIn(language, 'shared/names').blackjackMoves[move],
    francs: (exact ? '' : '≈') + signedFrancs(value * stake),
  }));

interface CoachProps {
  session: BlackjackSession;
  /** Hears the best move while a hint is shown, and `null` when it no longer is. */
  onAdvice?: (move: Answer | null) => void;
}

/** A strip of 44 px at the blackjack table. */
export default function Coach({ session, onAdvice }: CoachProps) {
  const t = useText('coach');
  const language = useLanguage();
  const { view, you, mayMove, room } = session;
  const { rules, phase } = view.felt;
  const [hint, setHint] = useState<{ question: string; advice: Advice | null } | null>(null);
  const [open, setOpen] = useState(false);
  const coaching = useCoaching(session, (mistake) =>
    announce(`${mistakeWords(language, mistake)}. ${reasonFor(language, rules, mistake.advice, mistake.made.move)}`),
  );

  const question = you !== null && mayMove && phase !== 'betting' ? questionId(view.felt, you) : null;
  const advice = hint && hint.question === question ? hint.advice : null;
  const tell = useEffectEvent((move: Answer | null) => onAdvice?.(move));
  const best = advice?.move ?? null;
  useEffect(() => {
    tell(best);
    return () => tell(null);
  }, [best]);
  // Warms the analyser up while the player is still betting. A failure shows when a hint is asked for.
  useEffect(() => void ask('odds', rules).catch(() => null), [rules]);

  async function showHint(question: string): Promise<void> {
    try {
      const advice = await ask('advice', view);
      setHint({ question, advice });
      const figures = advice ? figuresOf(language, advice) : [];
      announce(figures.map(({ name, francs }) => `${name} ${francs}`).join(', '));
    } catch {
      toast(whyFailed(t.failed), 'error');
    }
  }

  const remark = remarkOn(language, rules, coaching, question !== null);
  return (
    <section className={styles.strip} aria-label={t.coach}>
      {!advice && (
        <button type="button" className={styles.remark} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Icon name={remark.icon} size={20} className={classes(remark.tone && styles[remark.tone])} />
          <span>
            <b>{remark.head}</b> <small>{remark.line}</small>
          </span>
        </button>
      )}
      {question !== null && (
        // One button for the hint and its figures, so that the focus stays on it.
        <button
          type="button"
          className={advice ? styles.figures : styles.hint}
          aria-haspopup={advice ? 'dialog' : undefined}
          onClick={() => (advice ? setOpen(true) : showHint(question))}
        >
          {advice ? (
            figuresOf(language, advice).map(({ move, name, francs }) => (
              <span key={move} data-move={move} className={classes(move === best && styles.best)}>
                <small>{name}</small> <b>{francs}</b>{' '}
              </span>
            ))
          ) : (
            <>
              <Icon name="bulb" size={18} /> {t.hint}
            </>
          )}
        </button>
      )}
      {open && (
        <Details
          setup={{ game: room.game, rules }}
          advice={advice}
          coaching={coaching}
          onClose={() => setOpen(false)}
        />
      )}
    </section>
  );
}
