import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playback } from '../../../../src/web/table/session/playback.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ROOM = { game: 'ragaz', started: true, deadline: null, host: 'p1' };

/** A view is the list of events so far. An event ending in `?` asks the viewer, and `move` answers. */
function theatre({ pace = 1 } = {}) {
  const notices = [];
  const beats = [];
  const script = {
    follow: (view, event) => [...view, event],
    question: (view) => view.findLast((event) => event.endsWith('?') || event === 'move')?.match(/.*\?/)?.[0] ?? null,
    pause: (event) => (event === 'bet' ? 0 : 1000),
    holdsAt: (view) => view.at(-1) === 'look',
  };
  const stage = { pace: () => pace, timeUntil: (moment) => moment - Date.now(), notice: (one) => notices.push(one) };
  const player = playback(script, stage, { type: 'state', you: 'p1', room: ROOM, view: [] });
  player.subscribe((beat) => beats.push(beat));
  const update = (events, rest = {}, own = null) => player.hear({ type: 'update', events, ...rest }, own);
  return { player, update, notices, beats, shown: player.shown.get };
}

test('each event stays for its pause, and a question is offered only after the last', () => {
  const { update, shown } = theatre();
  update(['card', 'bust', 'hit?']);
  expect(shown()).toMatchObject({ view: ['card'], caughtUp: false, mayMove: false });
  vi.advanceTimersByTime(999);
  expect(shown().view).toEqual(['card']);
  vi.advanceTimersByTime(1001);
  expect(shown()).toMatchObject({ view: ['card', 'bust', 'hit?'], mayMove: false });
  vi.advanceTimersByTime(1000);
  expect(shown()).toMatchObject({ caughtUp: true, mayMove: true });
});

test('where the script holds, nothing more is shown or asked until it is told to go on', () => {
  const { player, update, shown } = theatre();
  update(['card', 'look', 'swept']);
  vi.advanceTimersByTime(10_000);
  update(['hit?']);
  expect(shown()).toMatchObject({ view: ['card', 'look'], held: true, caughtUp: false, mayMove: false });
  player.goOn();
  player.goOn();
  expect(shown()).toMatchObject({ view: ['card', 'look', 'swept'], held: false });
  vi.advanceTimersByTime(2000);
  expect(shown()).toMatchObject({ caughtUp: true, mayMove: true });
});

test('the pace scales every pause', () => {
  const { update, shown } = theatre({ pace: 0.5 });
  update(['a', 'b', 'c']);
  vi.advanceTimersByTime(1000);
  expect(shown().view).toHaveLength(3);
});

test('the room and table talk wait for the events before them', () => {
  const { update, shown, notices } = theatre();
  update(['card', 'won'], { room: { ...ROOM, host: 'p2' } });
  update([], { notices: [{ type: 'said', phrase: 'wellPlayed' }] });
  expect([shown().room.host, notices]).toEqual(['p1', []]);
  vi.advanceTimersByTime(1000);
  expect([shown().room.host, notices]).toEqual(['p2', []]);
  vi.advanceTimersByTime(1000);
  expect(notices).toHaveLength(1);
});

test('the buttons stay while others answer the same question, and go once it has passed', () => {
  const { update, shown } = theatre();
  update(['insure?']);
  vi.runAllTimers();
  update(['other', 'other']);
  expect(shown()).toMatchObject({ caughtUp: false, mayMove: true });
  update(['move', 'hit?']);
  expect(shown().mayMove).toBe(false);
});

test('an own bet shows at once, but own table talk hurries nothing', () => {
  const { update, shown, beats } = theatre();
  update(['a', 'b', 'c']);
  update([], {}, { type: 'say' });
  expect(shown().view).toEqual(['a']);
  update(['bet'], {}, { type: 'move' });
  expect(shown()).toMatchObject({ view: ['a', 'b', 'c', 'bet'], caughtUp: true });
  expect(beats.map(({ hurried }) => hurried)).toEqual([false, true, true, false]);
});

test('a hidden tab keeps up, in silence', () => {
  const { update, shown, beats } = theatre({ pace: 0 });
  update(['a', 'bet', 'c']);
  expect(shown()).toMatchObject({ view: ['a', 'bet', 'c'], caughtUp: true });
  expect(beats.every(({ hurried }) => hurried)).toBe(true);
});

test('far behind, playback skips and then hurries', () => {
  const { update, shown } = theatre();
  update(Array(400).fill('card'));
  expect(shown().view.length).toBeGreaterThan(250);
  vi.advanceTimersByTime(90_000);
  expect(shown().caughtUp).toBe(true);
});

test('playback leaves most of a turn clock to the player', () => {
  const { update, shown } = theatre({ pace: 1.5 });
  update([...Array(20).fill('card'), 'play?'], { room: { ...ROOM, deadline: Date.now() + 20_000 } });
  vi.advanceTimersByTime(5_500);
  expect(shown().mayMove).toBe(true);
});

test('a fresh state replaces what was still to be shown', () => {
  const { player, update, shown } = theatre();
  update(['a', 'b']);
  player.hear({ type: 'state', you: 'p7', room: ROOM, view: ['later?'] }, null);
  vi.runAllTimers();
  expect(shown()).toMatchObject({ view: ['later?'], you: 'p7', last: null, mayMove: true });
});

test('a move that the table made for somebody is marked', () => {
  const { update, shown } = theatre();
  update(['stood'], { notices: [{ type: 'movedFor', member: 'p2', by: 'clock' }] });
  expect(shown().last.movedFor).toMatchObject({ member: 'p2', by: 'clock' });
});
