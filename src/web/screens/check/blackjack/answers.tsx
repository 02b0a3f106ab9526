import { type ReactNode, useMemo } from 'react';
import type { Answer } from '../../../../analysis/advice.ts';
import type { HandRefusal } from '../../../../analysis/hand-advice.ts';
import { bestMove, type Decision } from '../../../../analysis/values.ts';
import { formatFrancs } from '../../../../core/money.ts';
import type { Named } from '../../../../record/notation/cards.ts';
import { totalIn } from '../../../../record/notation/hands.ts';
import type { HandCheck } from '../../../../review/blackjack/check.ts';
import { reasonFor } from '../../../games/blackjack/coach/reasons.ts';
import { useAnswer } from '../../../games/blackjack/odds/analyser.ts';
import { pointsLabel } from '../../../games/blackjack/odds/figures.ts';
import { MoveValues } from '../../../games/blackjack/odds/parts.tsx';
import { useLanguage } from '../../../platform/language.ts';
import { type Text, useText } from '../../../text/index.ts';
import { Hint, Panel } from '../../../ui/index.ts';
import { Pending } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import shared from '../check.module.css';
import styles from './blackjack.module.css';
import { cardsIn, type Question } from './question.ts';

const SIDE_QUESTIONS = ['followDouble', 'followSplit', 'houseMoney', 'insurance'] as const;

function refusalWords({ blackjack: t }: Text<'check'>, refusal: HandRefusal): string {
  if (refusal.code === 'handIsBust') return t.bust(refusal.points);
  return refusal.code === 'notInShoe' ? t.notInShoe(refusal.most, pointsLabel(refusal.points)) : t.tooFewCards;
}

interface AnswersProps {
  question: Question & { upcard: Named };
  /** Stands beside the verdict. */
  action: ReactNode;
}

/** `question` must stay the same object for as long as it is the same question. */
export function Answers({ question, action }: AnswersProps) {
  const t = useText('check');
  const { blackjackMoves } = useText('shared/names');
  const language = useLanguage();
  const { setup, hand, stake, behind, split } = question;
  const check = useMemo((): HandCheck => ({ ...question, rules: question.setup.rules }), [question]);
  const asked = useAnswer('check', check);
  const { answer, busy } = asked;
  if (!answer) return <Pending {...asked} />;

  const frame = (title: ReactNode, children: ReactNode) => (
    <Panel className={shared.answer} aria-busy={busy} data-question="play">
      <div className={styles.heading}>
        <div role="status">{title}</div>
        {action}
      </div>
      {children}
    </Panel>
  );
  if ('code' in answer) return frame(<p className={shared.refused}>{refusalWords(t, answer)}</p>, null);

  const explained = (decision: Decision<Answer>) => (
    <>
      <p>
        <Terms of="blackjack">{reasonFor(language, setup.rules, decision)}</Terms>
      </p>
      <MoveValues values={decision.values} stake={stake} />
    </>
  );
  const { play } = answer;
  const cards = cardsIn(hand);
  const noChoice = Object.keys(play.values).length === 1;
  const natural = !split && cards.length === 2 && totalIn(cards).points === 21;
  const notes = [
    t.blackjack.onStake(formatFrancs(stake)),
    'total' in hand && (bestMove(play.values) === play.move ? t.blackjack.byTotal : t.blackjack.byChart),
    !answer.exact && t.blackjack.estimate,
  ];
  return (
    <>
      {frame(
        <>
          {behind && !noChoice && <Hint>{t.blackjack.ownerShould}</Hint>}
          <h2 className={shared.verdict}>{natural ? t.blackjack.natural : blackjackMoves[play.move]}</h2>
        </>,
        <>
          {noChoice ? (
            <p>
              <Terms of="blackjack">{t.blackjack.noChoice}</Terms>
            </p>
          ) : (
            <p>
              <Terms of="blackjack">{reasonFor(language, setup.rules, play)}</Terms>
            </p>
          )}
          <MoveValues values={play.values} stake={stake} />
          <Hint>
            <Terms of="blackjack">{notes.filter(Boolean).join(' ')}</Terms>
          </Hint>
        </>,
      )}
      {SIDE_QUESTIONS.map((name) => {
        const decision = answer[name];
        return (
          decision && (
            <Panel key={name} className={shared.answer} aria-busy={busy} data-question={name}>
              <Hint>
                <Terms of="blackjack">{t.blackjack.asks[name]}</Terms>
              </Hint>
              <h2 className={shared.verdict}>{blackjackMoves[decision.move]}</h2>
              {explained(decision)}
              {name === 'houseMoney' && (
                <Hint>
                  <Terms of="blackjack">{t.blackjack.onAdded(formatFrancs(stake))}</Terms>
                </Hint>
              )}
            </Panel>
          )
        );
      })}
    </>
  );
}
