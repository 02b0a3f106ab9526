/** From the discard tray to the true count, the bet and the play. */
import { useState } from 'react';
import { type Index, indexMove } from '../../../../analysis/counting/indices.ts';
import { multipleAt } from '../../../../analysis/counting/spread.ts';
import { COUNTS, isBalanced } from '../../../../analysis/counting/tags.ts';
import { ACE, pointsOf, totalOf } from '../../../../blackjack/hand.ts';
import { DECK } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { HandScene, MoveButtons } from '../../../games/blackjack/chart/hand-question.tsx';
import { useAnswer } from '../../../games/blackjack/odds/analyser.ts';
import { pointsLabel } from '../../../games/blackjack/odds/figures.ts';
import { percent } from '../../../text/amounts.ts';
import { textOf, useText } from '../../../text/index.ts';
import { Choices, NumberPad, signedNumber } from '../../../ui/drill/answers.tsx';
import { Group, Question, useRound } from '../../../ui/drill/drill.tsx';
import { Pending } from '../../../ui/pending.tsx';
import styles from '../drills.module.css';
import { type Asking, Figure, spokenCards, useDrawn } from '../parts.tsx';
import { counter } from './counter.ts';
import {
  betShoe,
  type CountedShoe,
  countNear,
  type DEPTHS,
  firstMoves,
  indexHand,
  type TRUE_COUNTS,
  trayQuestion,
  trueCountShoe,
} from './questions.ts';

/** The discard tray from the side. Full, it holds the whole shoe. */
function DiscardTray({ cards, decks }: { cards: number; decks: number }) {
  const t = useText('drills');
  return (
    <Group caption={t.tray(decks)}>
      <span className={styles.tray} data-discards={cards}>
        <span style={{ height: `${(100 * cards) / (decks * DECK.length)}%` }} />
      </span>
    </Group>
  );
}

export function DecksLeft({ lesson, seed }: Asking<(typeof DEPTHS)[number]>) {
  const t = useText('drills');
  const { judge } = useRound();
  const { decks } = counter().rules;
  const { left, options, discards } = useDrawn(seed, (random) => trayQuestion(random, decks, lesson));
  const why = t.inTheTray(discards, decks - left, decks);
  return (
    <Question
      scene={<DiscardTray cards={discards} decks={decks} />}
      spoken={t.filled(percent(discards / (decks * DECK.length)))}
      prompt={t.prompts.decks}
    >
      <Choices
        options={options}
        label={String}
        onChoose={(said) => judge({ right: said === left, answer: t.decksLeft(left), why })}
      />
    </Question>
  );
}

function ShoeScene({ running, left }: CountedShoe) {
  const t = useText('drills');
  return (
    <>
      <Figure caption={t.running}>{signedNumber(running)}</Figure>
      <Figure caption={t.left}>{String(left)}</Figure>
    </>
  );
}

const spokenShoe = ({ running, left }: CountedShoe): string =>
  `${textOf('drills').runningCount(signedNumber(running))}. ${textOf('drills').decksLeft(left)}.`;

const division = ({ running, left, count }: CountedShoe): string =>
  textOf('drills').divided(
    `${signedNumber(running)} ÷ ${left} = ${signedNumber(Number((running / left).toFixed(2)))}`,
    signedNumber(count),
  );

export function TrueCount({ lesson, seed }: Asking<keyof typeof TRUE_COUNTS>) {
  const t = useText('drills');
  const { judge } = useRound();
  // The division is the same for every balanced count, and an unbalanced one has none.
  const shoe = useDrawn(seed, (random) => trueCountShoe(random, COUNTS['hi-lo'], counter().rules.decks, lesson));
  const answer = t.trueCount(signedNumber(shoe.count));
  return (
    <Question scene={<ShoeScene {...shoe} />} spoken={spokenShoe(shoe)} prompt={t.prompts.trueCount}>
      <NumberPad signed onEnter={(said) => judge({ right: said === shoe.count, answer, why: division(shoe) })} />
    </Question>
  );
}

export const multiplesOf = (): number[] => [...new Set(counter().spread.spread)].sort((a, b) => a - b);

export function Bet({ lesson, seed }: Asking<string>) {
  const t = useText('drills');
  const { judge } = useRound();
  const { tags, rules, spread } = counter();
  const shoe = useDrawn(seed, (random) => betShoe(random, tags, rules.decks, spread, Number(lesson)));
  const right = multipleAt(spread, shoe.count);
  const ramp = spread.spread.map(
    (multiple, at) => `${signedNumber((spread.spreadFrom ?? 0) + at)}:\u00a0${t.units(multiple)}`,
  );
  const why = `${isBalanced(tags) ? division(shoe) : t.unbalanced} (${ramp.join(', ')})`;
  return (
    <Question
      scene={
        isBalanced(tags) ? <ShoeScene {...shoe} /> : <Figure caption={t.running}>{signedNumber(shoe.running)}</Figure>
      }
      spoken={spokenShoe(shoe)}
      prompt={t.prompts.bet}
    >
      <Choices
        options={multiplesOf()}
        columns={Math.min(5, multiplesOf().length)}
        label={t.units}
        onChoose={(said) =>
          judge({
            right: said === right,
            answer: `${signedNumber(shoe.count)}: ${t.units(right)}`,
            brief: t.units(right),
            why,
          })
        }
      />
    </Question>
  );
}

export const INSURANCE = 'insurance';

export const indexId = ({ hand, points, upcard, move, when, count }: Index): string =>
  [hand, points, upcard, move, when, count].join(' ');

export function indexName({ hand, points, upcard, move, when, count }: Index): string {
  const t = textOf('strategy');
  const row =
    hand === 'pair'
      ? t.rowNames.pairs(`${pointsLabel(points)},${pointsLabel(points)}`)
      : t.rowNames[hand](String(points));
  const made = textOf('shared/names').blackjackMoves[move];
  return `${t.against(row, pointsLabel(upcard))}: ${textOf('drills').index[when](made, signedNumber(count))}`;
}

export function PlayByIndex({ lesson, seed }: Asking<string>) {
  const t = useText('drills');
  const names = useText('shared/names').blackjackMoves;
  const { judge } = useRound();
  const { rules, indices, insureFrom, tags } = useState(counter)[0];
  const odds = useAnswer('odds', rules);
  const index = indices.find((each) => indexId(each) === lesson);
  const { hand, upcard, count } = useDrawn(seed, (random) => {
    if (index) return indexHand(random, index);
    const anyHand = { hand: 'hard', points: 19, upcard: ACE, move: 'stand', when: '>=', count: 0 } as const;
    return { ...indexHand(random, anyHand), count: countNear(random, known(insureFrom, 'insurance index')) };
  });
  if (!odds.answer) return <Pending {...odds} />;
  const total = totalOf(hand);
  const pair = pointsOf(hand[0]) === pointsOf(hand[1]) ? pointsOf(hand[0]) : null;
  const allowed = firstMoves(rules, hand, upcard);
  const insures = count >= (insureFrom ?? Number.POSITIVE_INFINITY) ? 'insure' : 'decline';
  const right = index
    ? indexMove(odds.answer.chart, indices, { total, pair }, pointsOf(upcard), allowed, count)
    : insures;
  const why = index ? indexName(index) : t.index['>='](names.insure, signedNumber(insureFrom ?? 0));
  const stands = (isBalanced(tags) ? t.trueCount : t.runningCount)(signedNumber(count));
  return (
    <Question
      scene={<HandScene hand={hand} upcard={upcard} />}
      spoken={`${spokenCards(hand)} ${t.dealer}: ${spokenCards([upcard])}`}
      prompt={`${stands}. ${index ? t.prompts.move : t.prompts.insure}`}
    >
      <MoveButtons
        moves={index ? allowed : (['decline', 'insure'] as const)}
        onMove={(said) =>
          judge({
            right: said === right,
            answer: `${signedNumber(count)}: ${names[right]}`,
            brief: names[right],
            why: `${why}.`,
          })
        }
      />
    </Question>
  );
}
