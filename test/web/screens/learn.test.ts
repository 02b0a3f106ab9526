import { beforeAll, describe, expect, test } from 'vitest';
import { analyse } from '../../../src/analysis/analyse.ts';
import { blackjack } from '../../../src/blackjack/game.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { blackjackBot } from '../../../src/bots/blackjack/bot.ts';
import { adviseRamser } from '../../../src/bots/ramser/advice.ts';
import { thumbBot } from '../../../src/bots/ramser/rules-of-thumb.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { lessonIn } from '../../../src/web/games/blackjack/lesson/lesson.ts';
import { pause as blackjackPause } from '../../../src/web/games/blackjack/play/pacing.ts';
import { lesson as ramserLesson } from '../../../src/web/games/ramser/lesson/lesson.ts';
import { TIP_EXAMPLES } from '../../../src/web/games/ramser/rules/tip-examples.ts';
import { pauseAfter as ramserPause } from '../../../src/web/games/ramser/table/timing.ts';
import { LESSON_TOKEN, openChapter, stateOf, takeStep } from '../../../src/web/screens/learn/stacked-table.ts';
import { loadText } from '../../../src/web/text/store.ts';
import { askedView, stacked } from '../../bots/ramser/deals.ts';

const LESSONS = { ragaz: lessonIn('ragaz'), classic: lessonIn('classic'), ramser: ramserLesson };

beforeAll(() =>
  Promise.all(
    LANGUAGES.map((language) => loadText(language, ['learn-ramser', 'learn-blackjack', 'ramser', 'shared/cards'])),
  ),
);

/** The move that the guide points at; of several cards, the first. */
function pointedAt(legal, { at = '' }) {
  const [, card] = at.match(/data-held="(..)"/) ?? [];
  const [, type = 'play'] = at.match(/data-move="(\w+)"/) ?? [];
  const move = legal.find((each) => each.type === type && (each.card ?? each.cards?.[0]) === card) ?? legal[0];
  return 'amount' in move || 'cost' in move ? { type } : move;
}

const anyOf = (random) => (legal) => {
  const { amount, cost, ...move } = pick(random, legal);
  return move;
};

/**
 * Plays a chapter to its end. Each stop has the view, the guide's words in each language, and the move made.
 * `paused` adds up the table's own pauses between them, in milliseconds at the normal pace.
 */
async function walk(lesson, chapter, choose, sideBets = {}) {
  const { table } = await openChapter(lesson, chapter, 'You', []);
  const [game, pauseAfter] = lesson.setup.game === 'ramser' ? [ramser, ramserPause] : [blackjack, blackjackPause];
  const events = [];
  const listener = table.connect((text) => events.push(...(JSON.parse(text).events ?? [])));
  await listener.receive(JSON.stringify({ type: 'hello', token: LESSON_TOKEN, protocol: 2 }));
  const moves = [];
  const stops = [];
  let paused = 0;
  for (;;) {
    const { view, question, room } = await stateOf(table);
    const nameOf = (id) => room.members.find((member) => member.id === id).name;
    const stopAt = (view) => {
      const notes = LANGUAGES.map((language) => chapter.notes({ view, moves, resumed: false, language, nameOf }));
      stops.push({ view, notes, words: notes[LANGUAGES.indexOf('en')].map(({ words }) => words) });
      return stops.at(-1);
    };
    let shown = stops.at(-1)?.view;
    for (const event of events.splice(0)) {
      shown = game.follow(shown, event);
      if (chapter.holdsAt?.(shown)) stopAt(shown);
      else paused += pauseAfter(event, shown);
    }
    const stop = stopAt(view);
    if (chapter.isOver(view)) break;
    const betting = view.felt?.phase === 'betting';
    stop.move = betting ? null : choose(question.legal, stop.notes[0].at(-1));
    const steps = betting
      ? [{ type: 'bet', box: 4, stake: view.felt.rules.maxBet, ...sideBets }, { type: 'deal' }]
      : [stop.move];
    for (const step of steps) expect(await takeStep(table, step), JSON.stringify(step)).toBe(true);
    moves.push(...steps);
  }
  await table.stop();
  return { stops, moves, paused, words: stops.flatMap((stop) => stop.words).join('\n'), end: stops.at(-1).view };
}

const WORDS_A_MINUTE = 150;
const SECONDS_A_TAP = 1.5;

describe.each(Object.entries(LESSONS))('the lesson in %s', (game, lesson) => {
  test('has something short to say at every stop, in every language, whatever the learner chooses', async () => {
    const random = seededRandom(1);
    for (const chapter of lesson.chapters) {
      for (let attempt = 0; attempt < 4; attempt++) {
        const sideBets = game === 'ragaz' && attempt % 2 ? { perfectPairs: 500, houseMoney: 500 } : {};
        const { stops } = await walk(lesson, chapter, anyOf(random), sideBets);
        expect(stops.filter(({ words }) => words.length === 0)).toEqual([]);
        const said = stops.flatMap(({ notes }) => notes.flat().map(({ words }) => words));
        expect(said.filter((words) => words.length > 100 || /undefined|NaN/.test(words))).toEqual([]);
      }
    }
  });

  test('takes a slow reader who follows the guide less than five minutes, in every language', async () => {
    const walks = [];
    for (const [index, chapter] of lesson.chapters.entries()) {
      const sideBets = game === 'ragaz' && index === 3 ? { perfectPairs: 500, houseMoney: 500 } : {};
      walks.push(await walk(lesson, chapter, pointedAt, sideBets));
    }
    const stops = walks.flatMap((each) => each.stops);
    const paused = walks.reduce((sum, each) => sum + each.paused / 1000, 0);
    for (const [place, language] of LANGUAGES.entries()) {
      const said = stops.flatMap(({ notes }) => notes[place].map(({ words }) => words));
      const words = said.join(' ').match(/[^\s:;!?«»]+/g).length;
      // Each note ends with a tap. The exchange takes two, and so do the side bets, which a further note follows.
      const taps = said.length + (game === 'classic' ? 0 : 2);
      const seconds = Math.round((60 * words) / WORDS_A_MINUTE + taps * SECONDS_A_TAP + paused);
      console.info(`${game}, ${language}: ${words} words, ${taps} taps, ${Math.round(paused)} s of play: ${seconds} s`);
      expect.soft(seconds, language).toBeLessThan(300);
    }
  });

  test('is taken up again at the very card, and drops a stored step that does not fit', async () => {
    const chapter = lesson.chapters[1];
    const { moves, stops } = await walk(lesson, chapter, pointedAt);
    const kept = JSON.parse(JSON.stringify(moves.slice(0, -1)));
    const { table, taken } = await openChapter(lesson, chapter, 'You', [...kept, { type: 'nonsense' }, moves.at(-1)]);
    expect(taken).toEqual(kept);
    expect((await stateOf(table)).view).toEqual(stops.findLast(({ move }) => move).view);
    await table.stop();
  });
});

describe('at blackjack', () => {
  test.each(['ragaz', 'classic'])('every move that the guide advises in %s is the best one', async (game) => {
    const advised = [];
    for (const chapter of LESSONS[game].chapters) {
      const { stops } = await walk(LESSONS[game], chapter, pointedAt, game === 'ragaz' ? { houseMoney: 500 } : {});
      for (const { view, move } of stops.filter((stop) => stop.move)) {
        expect(move).toEqual(blackjackBot(view));
        advised.push(move.type);
      }
    }
    expect(advised.join(' ')).toBe(
      game === 'ragaz'
        ? 'hit stand add split double stand hit stand add stand'
        : 'hit stand double split stand stand decline stand',
    );
  });

  test('who doubles against the ten loses both stakes, and is told why', async () => {
    const { words } = await walk(LESSONS.ragaz, LESSONS.ragaz.chapters[2], () => ({ type: 'double' }));
    expect(words).toMatch(/The dealer has blackjack. You lose CHF 200.\nHit 11 against a ten/);
  });

  test('who goes bust and still wins is told that the side bets did it', async () => {
    const rash = (legal) => ({ type: legal.some(({ type }) => type === 'cash') ? 'cash' : 'hit' });
    const { words } = await walk(LESSONS.ragaz, LESSONS.ragaz.chapters[3], rash, {
      perfectPairs: 2000,
      houseMoney: 2000,
    });
    expect(words).toContain('you are bust. With the side bets, you win');
  });

  test('who strays and comes to a good hand is told to stand', async () => {
    const { words } = await walk(LESSONS.ragaz, LESSONS.ragaz.chapters[1], () => ({ type: 'hit' }));
    expect(words).toMatch(/they do far better.\n19 is a good hand. Stand./);
  });

  test('the edges that the guide names are those of the analyser', () => {
    const { ev, perfectPairs, houseMoneyAdded } = analyse(PRESETS.ragaz);
    expect([(-100 * ev).toFixed(1), Math.round(-100 * perfectPairs), Math.round(-100 * houseMoneyAdded)]).toEqual([
      '0.3',
      6,
      3,
    ]);
  });
});

describe('at Ramser', () => {
  const [tricks, calls, sausage] = ramserLesson.chapters;
  const choosing =
    (...types) =>
    (legal, note) =>
      legal.find(({ type }) => types.includes(type)) ?? pointedAt(legal, note);

  test('the first deal shows following suit, trump and the Bälli, and names a winner that was missed', async () => {
    const { words, stops } = await walk(ramserLesson, tricks, pointedAt);
    expect(words).toMatch(/follow suit.*highest card of the suit led.*hearts are trump.*beat the Bälli.*stroke/s);
    const explained = stops.filter((stop) => /^Your trick|won:/.test(stop.words[0]));
    expect(explained.map(({ view }) => view.mat.trick.length)).toEqual(explained.map(() => 4));
    expect(explained.length).toBeGreaterThan(1);
    const low = await walk(ramserLesson, tricks, (legal) => legal.find(({ card }) => card === '7s') ?? legal[0]);
    expect(low.words).toContain('You had a better card: the ace of spades.');
  });

  test('the second shows the fine, whether the learner or a bot pays it', async () => {
    expect((await walk(ramserLesson, calls, pointedAt)).words).toMatch(
      /two highest trumps.*won no trick, and so pays/s,
    );
    expect((await walk(ramserLesson, calls, choosing('keep', 'in'))).words).toMatch(/stay out.*no trick: you pay/s);
    expect((await walk(ramserLesson, calls, choosing('blind', 'out'))).words).toContain('gave away two sure tricks');
  });

  test('the third shows the duties and ends with a sausage', async () => {
    const { words, end } = await walk(ramserLesson, sausage, pointedAt);
    expect(words).toMatch(/15 strokes.*above the trump.*lead a trump.*Pick your/s);
    expect(end.evening.stretches[0].won).toMatchObject([{ player: end.viewer }]);
    expect((await walk(ramserLesson, sausage, choosing('out'))).words).toContain('the sausage has to wait');
  });

  test('the examples beside the rules of thumb follow those rules, and the expert agrees', () => {
    for (const [part, moves, yes, no] of [
      ['blind', '', 'keep', 'blind'],
      ['inOrOut', `anna keep, beat blind, dani exchange 7s`, 'in', 'out'],
    ]) {
      const views = Object.values(TIP_EXAMPLES[part]).map((hand) =>
        askedView(stacked({ hands: { anna: hand.join(' '), dani: '7s 8s 7c Tc 9d' }, turned: 'Th', moves }).state),
      );
      expect(views.map((view) => thumbBot(view).type)).toEqual([yes, no]);
      expect(views.map((view) => adviseRamser(view, 1, 1200).move.type)).toEqual([yes, no]);
    }
  });
});
