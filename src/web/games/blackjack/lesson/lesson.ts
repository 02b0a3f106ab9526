/** Each kind of blackjack in four deals, for a learner who is alone at the table. */
import { purseOf } from '../../../../blackjack/felt.ts';
import { isNatural, totalOf } from '../../../../blackjack/hand.ts';
import type { BlackjackMove } from '../../../../blackjack/moves.ts';
import { questionFor } from '../../../../blackjack/next.ts';
import { PRESETS, type Preset } from '../../../../blackjack/rules.ts';
import type { BlackjackView, Layout } from '../../../../blackjack/state.ts';
import { without } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { FRANC } from '../../../../core/money.ts';
import { francs } from '../../../text/amounts.ts';
import type { Text } from '../../../text/areas.ts';
import { textIn } from '../../../text/store.ts';
import { type Chapter, cardsIn, type Lesson, type Moment, type Note } from '../../lesson.ts';

type Words = Text<'learn-blackjack'>;
type Answer = Exclude<BlackjackMove['type'], 'bet' | 'withdraw'>;

/** So that every stake leaves money for a split and a double. */
const MAX_BET = 100 * FRANC;

/** From this hard total on, standing is best against any card. */
const GOOD_HAND = 18;

const AT = {
  dealer: '[data-dealer] [data-cards]',
  hand: '[data-box] [data-cards]',
  deal: '[data-dock] [data-default]',
  sideBets: (box: number) => `[data-field="${box}.perfectPairs"],[data-field="${box}.houseMoney"]`,
  move: (type: Answer) => `[data-dock] [data-move="${type}"]`,
};

/** A decision on the way that the guide advises. */
interface Decision {
  readonly move: Answer;
  readonly before?: readonly Note[];
  readonly ask: string;
  /** Said after any other answer. */
  readonly why: string;
}

interface Script {
  readonly name: keyof Words['titles'];
  /** As they leave the shoe: the learner's, the dealer's, the learner's, and so on. */
  readonly cards: string;
  betting(t: Words, view: BlackjackView): Note[];
  line(t: Words, view: BlackjackView): Decision[];
  after(t: Words, last: Layout): Note[];
}

const note = (words: string, at?: string): Note => (at ? { words, at } : { words });

function resultOf(t: Words, { felt, viewer }: BlackjackView, { boxes, dealer }: Layout): Note {
  const net = known(purseOf(felt, known(viewer, 'learner')), 'purse').net;
  // A side bet can win more than a bust hand loses.
  const withSideBets = boxes.some(({ stakes }) => stakes.some((stake) => stake.perfectPairs || stake.houseMoney));
  const [won, lost] = withSideBets ? [t.wonInAll, t.lostInAll] : [t.won, t.lost];
  const money = net === 0 ? t.even : (net > 0 ? won : lost)(francs(Math.abs(net)));
  const { points } = totalOf(dealer);
  if (boxes.every(({ hands }) => hands.every(({ status }) => status === 'bust')))
    return note(`${t.bust} ${money}`, AT.hand);
  const dealt = isNatural(dealer) ? t.dealerBlackjack : points > 21 ? t.dealerBust(points) : t.dealerHas(points);
  return note(`${dealt} ${money}`, AT.dealer);
}

function notesOf(script: Script, { view, moves, language }: Moment<BlackjackView, BlackjackMove>): Note[] {
  const t = textIn(language, 'learn-blackjack');
  const { felt, viewer } = view;
  if (felt.phase === 'betting' && !felt.last) return script.betting(t, view);
  const line = script.line(t, view);
  // A learner may try House Money in any chapter, and win it with a pair. That is no step on the chapter's line.
  const aside = line.some(({ move }) => move === 'add') ? [] : ['add', 'cash'];
  const answers = moves.filter(({ type }) => !['bet', 'withdraw', 'deal', ...aside].includes(type));
  const strayed = answers.findIndex(({ type }, index) => line[index] && type !== line[index].move);
  const why = strayed >= 0 && strayed === answers.length - 1 ? [note(known(line[strayed], 'decision').why)] : [];
  if (felt.last) return [resultOf(t, view, felt.last), ...why, ...script.after(t, felt.last)];
  const question = known(questionFor(felt, known(viewer, 'learner')), 'question');
  if (question.topic === 'houseMoney' && aside.length > 0) return [note(t.houseMoneyWins, AT.move('add'))];
  const due = strayed < 0 ? line[answers.length] : undefined;
  if (due) return [...(due.before ?? []), note(due.ask, AT.move(due.move))];
  const { points, soft } = totalOf(felt.boxes[0]?.hands[question.hand]?.cards ?? []);
  const good = points >= GOOD_HAND && !soft;
  return [...why, good ? note(t.stand(points), AT.move('stand')) : note(t.yourChoice(points))];
}

const chapterOf = (script: Script): Chapter<BlackjackView, BlackjackMove> => ({
  title: (language) => textIn(language, 'learn-blackjack').titles[script.name],
  prelude: [],
  stack: (shoe) => [...cardsIn(script.cards), ...without(shoe, cardsIn(script.cards))],
  isOver: ({ felt }) => felt.last !== null,
  notes: (moment) => notesOf(script, moment),
});

const justDeal = (t: Words): Note[] => [note(t.deal, AT.deal)];

const plain = (cards: string): Script => ({
  name: 'plain',
  cards,
  betting: (t) => [note(t.aim), note(t.firstDeal, AT.deal)],
  line: (t) => [
    {
      move: 'hit',
      before: [note(t.counting, AT.hand), note(t.dealersRule, AT.dealer)],
      ask: t.hit14,
      why: t.whyHit14,
    },
    { move: 'stand', ask: t.stand19, why: t.whyStand },
  ],
  after: (t) => [note(t.blackjack)],
});

const splitEights = (t: Words): Decision => ({
  move: 'split',
  before: [note(t.pair, AT.hand)],
  ask: t.split,
  why: t.whySplit,
});

const doubleEleven = (t: Words): Decision => ({
  move: 'double',
  before: [note(t.doubling, AT.hand)],
  ask: t.double,
  why: t.whyDouble,
});

const standOn = (t: Words, total: number): Decision => ({ move: 'stand', ask: t.stand(total), why: t.whyStand });

const splitAndDouble: Script = {
  name: 'splitAndDouble',
  cards: '8s 6d 8h 3c Td Kc Qs 9h',
  betting: justDeal,
  line: (t) => [splitEights(t), doubleEleven(t), standOn(t, 18)],
  after: (t) => [note(t.raiseWhenWeak)],
};

const holeCard: Script = {
  name: 'holeCard',
  cards: '7s Td 4h 9c As',
  betting: justDeal,
  line: (t) => [
    { move: 'hit', before: [note(t.noHoleCard, AT.dealer), note(t.takesAll)], ask: t.hit11, why: t.whyHit11 },
    standOn(t, 20),
  ],
  after: (t, { boxes, dealer }) => [
    note(isNatural(dealer) && !boxes[0]?.hands[0]?.doubled ? t.savedStake : t.neverRaise),
  ],
};

const sideBets: Script = {
  name: 'sideBets',
  cards: 'Kh 7d Ks Tc 9s',
  betting(t, { felt, viewer }) {
    const box = known(purseOf(felt, known(viewer, 'learner'))?.seat, 'seat');
    const stake = felt.boxes[0]?.stakes[0];
    if (stake?.perfectPairs && stake.houseMoney) return justDeal(t);
    return [note(t.sideBets, AT.sideBets(box))];
  },
  line(t, { felt }) {
    const stake = (felt.last ?? felt).boxes[0]?.stakes[0];
    const pairs = note(stake?.perfectPairs ? t.pairWins : t.pairWouldWin, AT.hand);
    if (!stake?.houseMoney) return [{ ...standOn(t, 20), before: [pairs] }];
    return [{ move: 'add', before: [pairs, note(t.houseMoneyWins)], ask: t.add, why: t.whyAdd }, standOn(t, 20)];
  },
  after: (t) => [note(t.seldom, AT.hand), note(t.edges)],
};

const double: Script = {
  name: 'double',
  cards: '7s 6d 4h 5c 9c 7d',
  betting: justDeal,
  line: (t) => [doubleEleven(t)],
  after: (t) => [note(t.doubleOnly)],
};

const split: Script = {
  name: 'split',
  cards: '8s 7d 8h Tc Kd Qh',
  betting: justDeal,
  line: (t) => [splitEights(t), standOn(t, 18), standOn(t, 18)],
  after: (t) => [note(t.alwaysSplit)],
};

const insurance: Script = {
  name: 'insurance',
  cards: 'Ts Ad 9h 7c 8d',
  betting: justDeal,
  line: (t) => [
    { move: 'decline', before: [note(t.insurance, AT.dealer)], ask: t.decline, why: t.whyDecline },
    { ...standOn(t, 19), before: [note(t.peeked, AT.dealer)] },
  ],
  after: (t) => [note(t.houseWins)],
};

const SCRIPTS: Readonly<Record<Preset, readonly Script[]>> = {
  ragaz: [plain('Ts 9d 4h 5c 4s 5d'), splitAndDouble, holeCard, sideBets],
  classic: [plain('Ts 9d 4h 9c 5c 4s'), double, split, insurance],
};

export const lessonIn = (game: Preset): Lesson<BlackjackView, BlackjackMove> => ({
  setup: { game, rules: { ...PRESETS[game], maxBet: MAX_BET } },
  bots: 0,
  chapters: SCRIPTS[game].map(chapterOf),
});
