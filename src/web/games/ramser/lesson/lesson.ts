/** Ramser in three deals. The learner has the first seat, and the seats count from 0 in playing order. */
import { topicOf } from '../../../../bots/ramser/question.ts';
import { thumbBot } from '../../../../bots/ramser/rules-of-thumb.ts';
import { type Card, without } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { BAELLI, isTrump } from '../../../../ramser/cards.ts';
import { packOf } from '../../../../ramser/dealing.ts';
import { playersOf, strokesOf } from '../../../../ramser/evening.ts';
import { ramser } from '../../../../ramser/game.ts';
import type { RamserMove } from '../../../../ramser/moves.ts';
import { RAMSER_RULES, TRICKS } from '../../../../ramser/rules.ts';
import type { Mat, RamserView } from '../../../../ramser/state.ts';
import type { Text } from '../../../text/areas.ts';
import { suitName } from '../../../text/cards.ts';
import { textIn } from '../../../text/store.ts';
import { type Chapter, cardsIn, type Lesson, type Note, type Step } from '../../lesson.ts';
import { trickIsFull } from '../table/timing.ts';
import { cardsInWords } from '../telling.ts';
import { atCards, cardNotes, needsWord, type RamserMoment } from './card-notes.ts';

type Words = Text<'learn-ramser'>;

const PLAYERS = 4;
const LEARNER = 0;
const NOBODY = -1;
const { target, fine } = RAMSER_RULES;
const FINE = formatFrancs(fine);

const AT = {
  hand: '[data-spot="hand"]',
  blind: '[data-spot="blind"]',
  turned: '[data-spot="turned"]',
  trump: '[data-part="trump"]',
  slate: '[data-part="slate"]',
  board: '[data-part="slate"] + *',
  glass: '[data-part="slate"] ~ [role="img"]',
  move: (type: RamserMove['type']) => `[data-move="${type}"]`,
};

interface Script {
  readonly name: keyof Words['titles'];
  /** For each deal before this one, the seat that was in alone. They fill the slate and move the deal on. */
  readonly before: readonly number[];
  /** By seat. */
  readonly hands: readonly string[];
  readonly blind: string;
  readonly turned: Card;
  /** The bots that go in. */
  readonly botsIn: readonly number[];
  /** A bot plays the first of these that it may, and otherwise follows the rules of thumb. */
  readonly plays: string;
  /** What is done for the learner in this deal before the chapter starts. */
  readonly skipped: readonly Step<RamserMove>[];
  /** Says who leads, and why a trick was won, the first time for each reason. */
  readonly explainsTricks: boolean;
  beforePlay?(t: Words, moment: RamserMoment, mat: Mat): Note[];
  beforeCard?(t: Words, moment: RamserMoment, mat: Mat): Note[];
  after(t: Words, moment: RamserMoment): Note[];
}

/** The last seat deals first. */
const dealerOf = (deal: number): number => (deal + PLAYERS - 1) % PLAYERS;

function chapterOf(script: Script): Chapter<RamserView, RamserMove> {
  const { before } = script;
  const earlier = before.flatMap((alone, deal): Step<RamserMove>[] => [
    { type: 'deal' },
    { type: 'keep' },
    ...(dealerOf(deal) === LEARNER ? [{ type: 'keep' } as const] : []),
    { type: alone === LEARNER ? 'in' : 'out' },
  ]);
  return {
    title: (language) => textIn(language, 'learn-ramser').titles[script.name],
    prelude: [...earlier, { type: 'deal' }, ...script.skipped],
    stack(pack) {
      const first = dealerOf(before.length) + 1;
      const hands = script.hands.map((_, turn) => ({
        player: '',
        cards: cardsIn(known(script.hands[(first + turn) % PLAYERS], 'hand')),
      }));
      const blind = cardsIn(script.blind);
      const rest = without(pack, [...hands.flatMap(({ cards }) => cards), ...blind, script.turned]);
      return packOf({ hands, blind, stock: [script.turned, ...rest] });
    },
    botMove(view) {
      const topic = topicOf(view);
      const seat = playersOf(view.evening).indexOf(known(view.viewer, 'bot'));
      const alone = before[view.evening.deals];
      const playing = alone === undefined ? script.botsIn : [alone];
      if (topic === 'inOrOut') return { type: playing.includes(seat) ? 'in' : 'out' };
      if (topic === 'blind' || topic === 'exchange') return { type: 'keep' };
      const legal = ramser.legal(view).flatMap((move) => (move.type === 'play' ? [move.card] : []));
      const card = cardsIn(script.plays).find((each) => legal.includes(each));
      return card ? { type: 'play', card } : thumbBot(view);
    },
    meanwhile: ({ mat, viewer }, language) =>
      mat?.playersOut.some((player) => player === viewer) ? textIn(language, 'learn-ramser').watching : null,
    holdsAt: (view) =>
      view.mat !== null &&
      trickIsFull(view.mat) &&
      needsWord(view, view.mat, view.mat.trick, view.mat.tricks.length, script.explainsTricks),
    isOver: ({ evening }) => evening.deals > before.length && evening.reached.length === 0,
    notes(moment) {
      const t = textIn(moment.language, 'learn-ramser');
      const { mat } = moment.view;
      if (!mat) return script.after(t, moment);
      const asksCard = !trickIsFull(mat) && topicOf(moment.view) === 'play';
      if (!asksCard && !trickIsFull(mat)) return script.beforePlay?.(t, moment, mat) ?? [];
      const notes = cardNotes(moment, mat, script.explainsTricks);
      return asksCard ? notes.toSpliced(-1, 0, ...(script.beforeCard?.(t, moment, mat) ?? [])) : notes;
    },
  };
}

const ownStrokes = ({ evening, viewer }: RamserView): number => strokesOf(evening, known(viewer, 'learner'));

const finedPlayers = ({ evening }: RamserView): string[] =>
  evening.stretches.flatMap(({ accounts }) => accounts.filter(({ fines }) => fines > 0).map(({ player }) => player));

const made = ({ moves }: RamserMoment, type: RamserMove['type']): boolean => moves.some((move) => move.type === type);

const tricks: Script = {
  name: 'tricks',
  before: [NOBODY],
  hands: ['As 7s 7d 8h Kc', 'Ks Kh Ad Td 8c', 'Ts Th Qd Ac 9c', '8s Jh Jd 9d Qc'],
  blind: 'Ah Qh 7h Qs Js',
  turned: '9h',
  botsIn: [1, 2, 3],
  plays: 'Ks Kh Ad',
  skipped: [{ type: 'keep' }, { type: 'keep' }, { type: 'in' }],
  explainsTricks: true,
  beforeCard(t, { language, view }, mat) {
    if (mat.tricks.length === 0) return [{ words: t.aTrick, at: AT.hand }];
    if (mat.tricks.length > 1) return [];
    const trumps = view.hand.filter((card) => isTrump(card, mat.trump));
    return [
      { words: t.trumpIs(suitName(mat.trump, language)), at: `${AT.trump},${atCards(trumps)}` },
      { words: t.baelli(suitName('d', language)), at: atCards([BAELLI]) },
    ];
  },
  after: (t, { view }) => [
    { words: t.strokes(ownStrokes(view)), at: AT.slate },
    ...(finedPlayers(view).length > 0 ? [{ words: t.aboutGlass, at: AT.glass }] : []),
  ],
};

const calls: Script = {
  name: 'calls',
  before: [],
  hands: ['7h 8c 9c 9d Th', '8h Jh Jd Tc Qc', '9h Td 7c 8d 7s', 'Ks Ts Ad Ac Kh'],
  blind: 'As 7d Qs Ah Kc',
  turned: 'Js',
  botsIn: [2, 3],
  plays: '',
  skipped: [],
  explainsTricks: false,
  beforePlay(t, moment, mat) {
    if (topicOf(moment.view) === 'blind') {
      return [
        { words: t.turnedCard(suitName(mat.trump, moment.language)), at: AT.turned },
        { words: t.poorHand, at: AT.hand },
        { words: t.theBlind, at: AT.blind },
        { words: t.takeBlind, at: AT.move('blind') },
      ];
    }
    const lucky = made(moment, 'blind');
    return [
      { words: lucky ? t.goodBlind : t.keptPoorHand, at: AT.hand },
      { words: t.inOrOut, at: `${AT.move('in')},${AT.move('out')}` },
      { words: t.theFine(FINE), at: AT.glass },
      lucky ? { words: t.goIn, at: AT.move('in') } : { words: t.stayOut, at: AT.move('out') },
    ];
  },
  after(t, moment) {
    const { view, nameOf } = moment;
    const fined = finedPlayers(view);
    if (fined.includes(known(view.viewer, 'learner'))) return [{ words: t.youPay(FINE), at: AT.glass }];
    const out = made(moment, 'blind') ? t.outWithGoodHand : t.outWithPoorHand;
    return [
      { words: made(moment, 'out') ? out : t.yourStrokes(ownStrokes(view)), at: AT.slate },
      ...fined.map((player) => ({ words: t.theyPay(nameOf(player), FINE), at: AT.glass })),
    ];
  },
};

const BEFORE_SAUSAGE = [LEARNER, 1, LEARNER, 2, LEARNER];
const STROKES_BEFORE = TRICKS * BEFORE_SAUSAGE.filter((seat) => seat === LEARNER).length;
const SPARE: Card = '8d';

const sausage: Script = {
  name: 'sausage',
  before: BEFORE_SAUSAGE,
  hands: [`Ac Qc Kh 9h ${SPARE}`, 'As Ts Kc Ah Jd', 'Jc 8c Ad Qd Th', '7s Ks 9c Kd Jh'],
  blind: '7d 7c Qh Qs Js',
  turned: 'Tc',
  botsIn: [1, 2, 3],
  plays: 'As Jc Ah',
  skipped: [{ type: 'keep' }],
  explainsTricks: false,
  beforePlay(t, moment, mat) {
    if (topicOf(moment.view) === 'exchange') {
      return [
        { words: t.sausages(STROKES_BEFORE, target), at: `${AT.slate},${AT.board}` },
        { words: t.dealersRight, at: AT.turned },
        { words: t.exchange(cardsInWords([SPARE], moment.language)), at: `${atCards([SPARE])},${AT.move('exchange')}` },
      ];
    }
    const gaveTrump = moment.view.discards.some((card) => isTrump(card, mat.trump));
    const remark = mat.exchanged ? gaveTrump && t.gaveTrump : t.leftTrump;
    return [...(remark ? [{ words: remark }] : []), { words: t.twoMore(target - STROKES_BEFORE), at: AT.move('in') }];
  },
  after(t, moment) {
    const { view } = moment;
    if (view.evening.reached.length > 0) return [{ words: t.pick(target) }];
    const missing = made(moment, 'out') ? t.noSausageWhenOut : t.short(target - ownStrokes(view));
    return [
      { words: made(moment, 'pick') ? t.wiped : missing, at: AT.slate },
      { words: t.dawn, at: AT.glass },
    ];
  },
};

export const lesson: Lesson<RamserView, RamserMove> = {
  setup: { game: 'ramser', rules: RAMSER_RULES },
  bots: PLAYERS - 1,
  chapters: [tricks, calls, sausage].map(chapterOf),
};
