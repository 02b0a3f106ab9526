import { useMemo } from 'react';
import type { Answer } from '../../../analysis/advice.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { FRANC, formatFrancs } from '../../../core/money.ts';
import { seededRandom } from '../../../core/random.ts';
import { HandScene, MoveButtons } from '../../games/blackjack/chart/hand-question.tsx';
import { answersTo, type Cell, lossOf } from '../../games/blackjack/chart/lessons.ts';
import { decisionOn, labelOf } from '../../games/blackjack/chart/rows.ts';
import { sampleCards } from '../../games/blackjack/chart/sample-cards.ts';
import { reasonFor } from '../../games/blackjack/coach/reasons.ts';
import { pointsLabel } from '../../games/blackjack/odds/figures.ts';
import { MoveValues } from '../../games/blackjack/odds/parts.tsx';
import { useLanguage } from '../../platform/language.ts';
import { textOf, useText } from '../../text/index.ts';
import { Question, useRound } from '../../ui/drill/drill.tsx';
import { pickBy } from '../../ui/drill/recall.ts';
import { Terms } from '../../ui/terms.tsx';

export function cellName({ kind, key, upcard }: Cell): string {
  const t = textOf('strategy');
  return t.against(t.rowNames[kind](labelOf({ keys: [key] })), pointsLabel(upcard));
}

export function HandQuestion({ rules, cell, seed }: { rules: BlackjackRules; cell: Cell; seed: number }) {
  const t = useText('practice');
  const moves = useText('shared/names').blackjackMoves;
  const language = useLanguage();
  const { judge } = useRound();
  const { hand, cards } = useMemo(() => {
    const random = seededRandom(seed);
    const hand = pickBy(random, cell.hands, ({ chance }) => chance);
    return { hand, cards: sampleCards(random, hand, cell.kind === 'houseMoney') };
  }, [cell, seed]);

  function answer(made: Answer): void {
    const loss = lossOf(cell, hand, made);
    const decision = { ...decisionOn(cell.kind, hand), move: cell.move };
    const cost = formatFrancs(Math.max(1, Math.round(loss * 100 * FRANC)));
    judge({
      right: loss <= 0,
      answer: t.right(cellName(cell), moves[made]),
      title: t.better(moves[cell.move]),
      why: (
        <>
          <p>
            <Terms of="blackjack">{`${reasonFor(language, rules, decision, made)} ${t.costs(moves[made], cost)}`}</Terms>
          </p>
          <MoveValues values={decision.values} stake={100 * FRANC} made={made} />
        </>
      ),
    });
  }

  return (
    <Question
      scene={<HandScene {...cards} />}
      spoken={`${cellName(cell)}.`}
      prompt={cell.kind === 'houseMoney' ? t.houseMoneyWon : t.yourMove}
    >
      <MoveButtons moves={answersTo(cell.kind, hand)} onMove={answer} />
    </Question>
  );
}
