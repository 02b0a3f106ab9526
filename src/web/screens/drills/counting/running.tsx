/** Keeping the running count: through a deck at one's own pace, or at a table at the dealer's. */
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Chart } from '../../../../analysis/chart.ts';
import { tagOf } from '../../../../analysis/counting/tags.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import { pointsOf } from '../../../../blackjack/hand.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { faceUpCards } from '../../../../blackjack/shoe.ts';
import type { Place } from '../../../../blackjack/state.ts';
import { type Card, RANKS } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { below } from '../../../../core/random.ts';
import { playDeal } from '../../../games/blackjack/guests/deal.ts';
import { useAnswer } from '../../../games/blackjack/odds/analyser.ts';
import { pointsLabel } from '../../../games/blackjack/odds/figures.ts';
import { pause } from '../../../games/blackjack/play/pacing.ts';
import { Fan, useArrival } from '../../../games/blackjack/table/fan.tsx';
import hands from '../../../games/blackjack/table/hand.module.css';
import { StageContext } from '../../../games/blackjack/table/stage.ts';
import { PACE_FACTOR, preferences } from '../../../platform/preferences.ts';
import { textOf, useText } from '../../../text/index.ts';
import { NumberPad, signedNumber } from '../../../ui/drill/answers.tsx';
import { Question, useRound } from '../../../ui/drill/drill.tsx';
import { Button, classes, Hint, playSound } from '../../../ui/index.ts';
import { Pending } from '../../../ui/pending.tsx';
import styles from '../drills.module.css';
import { type Asking, Cards, Figure, spokenCards, useDrawn } from '../parts.tsx';
import { counter } from './counter.ts';
import { countOfCards, flashesOf, type RUNS } from './questions.ts';

/** `2 3 4 5 6: +1 · 10 A: −1`. */
export function tagsText(): string {
  const { tags } = counter();
  const points = [...new Set(RANKS.map((rank) => pointsOf(`${rank}s`)))];
  return [...new Set(points.map((each) => tagOf(tags, each)))]
    .filter((tag) => tag !== 0)
    .map(
      (tag) =>
        `${points
          .filter((each) => tagOf(tags, each) === tag)
          .map(pointsLabel)
          .join(', ')}:\u00a0${signedNumber(tag)}`,
    )
    .join('\u2003');
}

function CountAsked({ start, seen, praise = '' }: { start: number; seen: readonly Card[]; praise?: string }) {
  const t = useText('drills');
  const { judge } = useRound();
  const { tags } = counter();
  const count = start + countOfCards(tags, seen);
  const total = (sign: number) =>
    countOfCards(
      tags,
      seen.filter((card) => Math.sign(countOfCards(tags, [card])) === sign),
    );
  const why = `${t.countedUp(signedNumber(start), signedNumber(total(1)), signedNumber(total(-1)))} (${tagsText()})`;
  const answer = t.runningCount(signedNumber(count));
  return (
    <Question scene={<Figure caption={t.running}>?</Figure>} spoken="" prompt={t.prompts.running}>
      <NumberPad
        signed
        halves={!tags.every(Number.isInteger)}
        onEnter={(said) => judge({ right: said === count, answer: answer + praise, why })}
      />
    </Question>
  );
}

function Ready({ start, onStart }: { start: number; onStart: () => void }) {
  const t = useText('drills');
  const from = signedNumber(start);
  return (
    <Question
      scene={<Figure caption={t.running}>{from}</Figure>}
      spoken={tagsText()}
      prompt={t.prompts.countFrom(from)}
    >
      <Hint className={styles.centred}>{tagsText()}</Hint>
      <Button variant="primary" size="large" aria-keyshortcuts="N" data-default onClick={onStart}>
        {t.start}
      </Button>
    </Question>
  );
}

export function ThroughADeck({ lesson, seed }: Asking<keyof typeof RUNS>) {
  const t = useText('drills');
  const flashes = useDrawn(seed, (random) => flashesOf(random, lesson));
  const [at, setAt] = useState(-1);
  const times = useRef<number[]>([]);
  function next(): void {
    times.current.push(performance.now());
    playSound('card');
    setAt(at + 1);
  }
  const cards = flashes[at];
  const seen = flashes.flat();
  if (at < 0) return <Ready start={0} onStart={next} />;
  if (!cards) {
    const seconds = ((times.current.at(-1) ?? 0) - (times.current[0] ?? 0)) / 1000;
    return <CountAsked start={0} seen={seen} praise={` · ${t.took(seen.length, seconds.toFixed(1))}`} />;
  }
  const scene = <Cards key={at} caption={`${at + 1} / ${flashes.length}`} cards={cards} />;
  return (
    <Question scene={scene} spoken={spokenCards(cards)} prompt="">
      <Hint className={styles.centred}>{tagsText()}</Hint>
      <Button variant="primary" size="large" aria-keyshortcuts="N" data-default data-repeatable onClick={next}>
        {t.nextCards}
      </Button>
    </Question>
  );
}

export const TABLES = { two: 2, four: 4, seven: 7 };

function Spot({ place, cards }: { place: Place; cards: readonly (Card | null)[] }): ReactNode {
  return (
    <div className={classes(styles.liveHand, hands.split)} data-hand>
      <Fan cards={cards} {...useArrival(place, cards)} />
    </div>
  );
}

/** The last cards lie this long before they are swept away. */
const LAST_LOOK = 2200;

function LiveDeal({
  lesson,
  seed,
  rules,
  chart,
}: Asking<keyof typeof TABLES> & { rules: BlackjackRules; chart: Chart }) {
  const { start, moments } = useDrawn(seed, (random) => {
    const company = { boxes: TABLES[lesson], stakes: 'round', sideBets: false, coPlayers: false } as const;
    const moments = playDeal(random, rules, chart, company).flatMap(({ before, events }) => {
      let state = before;
      return events.flatMap((event) => {
        state = blackjack.apply(state, event);
        const shows = 'to' in event || event.type === 'turnedUp' || event.type === 'split';
        return shows ? [{ event: blackjack.see(event, null), felt: state.felt }] : [];
      });
    });
    return { start: below(random, 11) - 5, moments };
  });
  const [at, setAt] = useState(-1);
  const moment = moments[at];
  useEffect(() => {
    if (!moment) return;
    playSound('card');
    const wait = at === moments.length - 1 ? LAST_LOOK : 1.5 * pause(moment.event, { felt: moment.felt, viewer: null });
    const timer = setTimeout(() => setAt(at + 1), wait * PACE_FACTOR[preferences().pace]);
    return () => clearTimeout(timer);
  }, [moment, at, moments]);
  if (at < 0) return <Ready start={start} onStart={() => setAt(0)} />;
  if (!moment) return <CountAsked start={start} seen={faceUpCards(known(moments.at(-1), 'card').felt)} />;
  const { felt, event } = moment;
  const scene = (
    <StageContext value={{ felt, event, you: null, nameOf: (name) => name, markOf: () => null, speechOf: () => null }}>
      <div className={styles.live} data-table>
        <span data-landmark="shoe" />
        <Spot place="dealer" cards={felt.dealer} />
        <div className={styles.liveBoxes}>
          {felt.boxes.flatMap(({ box, hands }) =>
            hands.map(({ cards }, hand) => <Spot key={`${box}-${hand}`} place={{ box, hand }} cards={cards} />),
          )}
        </div>
      </div>
    </StageContext>
  );
  return <Question scene={scene} spoken={'card' in event ? textOf('blackjack').card(event.card) : ''} prompt="" />;
}

export function AtATable(asking: Asking<keyof typeof TABLES>) {
  const { rules } = useState(counter)[0];
  const odds = useAnswer('odds', rules);
  return odds.answer ? <LiveDeal {...asking} rules={rules} chart={odds.answer.chart} /> : <Pending {...odds} />;
}
