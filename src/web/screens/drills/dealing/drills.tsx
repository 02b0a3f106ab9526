import { useState } from 'react';
import { dealerDraws, totalOf } from '../../../../blackjack/hand.ts';
import type { Rappen } from '../../../../core/money.ts';
import { SIDE_BETS } from '../../../../text/language.ts';
import { chosenRules } from '../../../games/blackjack/odds/chosen-rules.ts';
import { houseText, sumText } from '../../../games/blackjack/paying/totals.ts';
import { Counted, Tray } from '../../../games/blackjack/paying/tray.tsx';
import { betName, lyingText, paymentText, rightAction } from '../../../games/blackjack/paying/words.ts';
import { useLanguage } from '../../../platform/language.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Choices, NumberPad } from '../../../ui/drill/answers.tsx';
import { Group, Question, useRound } from '../../../ui/drill/drill.tsx';
import styles from '../drills.module.css';
import { type Asking, Cards, keysOf, spokenCards, useDrawn } from '../parts.tsx';
import {
  type HOUSE_HANDS,
  houseHand,
  type PAYOUTS,
  payout,
  type SIDE_BET_HANDS,
  SIDE_BET_LINES,
  sideBetHand,
  type TOTALS,
  totalHand,
} from './questions.ts';

export function Payout({ lesson, seed }: Asking<(typeof PAYOUTS)[number]>) {
  const language = useLanguage();
  const t = useText('drills');
  const { judge } = useRound();
  const { rules } = chosenRules.get();
  const { cards, payment } = useDrawn(seed, (random) => payout(random, rules, lesson));
  const [chips, setChips] = useState<readonly Rappen[]>([]);
  const lying = lyingText(payment, language);
  const caption = lesson === 'insurance' ? t.dealer : t.guest;
  const scene = (
    <>
      <Cards caption={caption} cards={cards} />
      <Group caption={betName(payment, language)} className={styles.payment}>
        <b className={styles.figure}>{francs(payment.amount)}</b>
        <Counted chips={chips} />
      </Group>
    </>
  );
  const settle = (net: Rappen) =>
    judge({
      right: net === payment.net,
      answer: `${lying}: ${rightAction(payment, language)}`,
      brief: rightAction(payment, language),
      why: paymentText(payment, language),
    });
  return (
    <Question scene={scene} spoken={`${caption}: ${spokenCards(cards)} ${lying}.`} prompt={t.prompts.payout}>
      <Tray rules={rules} amount={payment.amount} chips={chips} onChips={setChips} onSettle={settle} />
    </Question>
  );
}

export function Total({ lesson, seed }: Asking<keyof typeof TOTALS>) {
  const language = useLanguage();
  const t = useText('drills');
  const { judge } = useRound();
  const cards = useDrawn(seed, (random) => totalHand(random, lesson));
  const { points } = totalOf(cards);
  return (
    <Question scene={<Cards caption={t.guest} cards={cards} />} spoken={spokenCards(cards)} prompt={t.prompts.total}>
      <NumberPad
        onEnter={(said) => judge({ right: said === points, answer: t.total(points), why: sumText(cards, language) })}
      />
    </Question>
  );
}

export function HouseDraws({ lesson, seed }: Asking<keyof typeof HOUSE_HANDS>) {
  const language = useLanguage();
  const t = useText('drills');
  const { judge } = useRound();
  const { rules } = chosenRules.get();
  const cards = useDrawn(seed, (random) => houseHand(random, lesson));
  const total = totalOf(cards);
  const draws = dealerDraws(rules, total);
  const label = (drawing: boolean) => (drawing ? t.draws : t.stands);
  const why = `${sumText(cards, language)} ${houseText(rules, cards, language)}`;
  return (
    <Question scene={<Cards caption={t.dealer} cards={cards} />} spoken={spokenCards(cards)} prompt={t.prompts.draws}>
      <Choices
        options={[false, true]}
        label={label}
        onChoose={(said) =>
          judge({ right: said === draws, answer: `${total.points}: ${label(draws)}`, brief: label(draws), why })
        }
      />
    </Question>
  );
}

export function SideBet({ lesson, seed }: Asking<keyof typeof SIDE_BET_HANDS>) {
  const t = useText('drills');
  const names = useText('shared/names').sideBetLines;
  const { judge } = useRound();
  const { bet, cards, line, result } = useDrawn(seed, (random) => sideBetHand(random, chosenRules.get().rules, lesson));
  const lines = keysOf(SIDE_BET_LINES[bet].pays) as (keyof typeof names)[];
  const label = (shown: typeof line) => (shown ? names[shown] : t.loses);
  const answer = line ? `${label(line)}, ${result}:1` : t.loses;
  return (
    <Question
      scene={<Cards caption={SIDE_BETS[bet]} cards={cards} />}
      spoken={spokenCards(cards)}
      prompt={t.prompts.sideBet(SIDE_BETS[bet])}
    >
      <Choices
        options={[...lines, null]}
        label={label}
        columns={bet === 'perfectPairs' ? 2 : 3}
        onChoose={(said) => judge({ right: said === line, answer, why: t.sideBetRules[bet] })}
      />
    </Question>
  );
}
