/** One evening against the real server: Anna taps a phone on plain HTTP, Beat has only a keyboard, and somebody watches. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { testServer } from '../support/server.ts';
import { cards, ramserTop, stackedShuffler } from '../support/table.ts';
import { caughtUp, HOME_NETWORK_HOST, launch, openDevice } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { button, bystanders, everShows, hand, labels, lines, playable, press, prompt } from './support/ramser.ts';
import { followInvitation, takeSeat } from './support/tables.ts';

// Hands are in turn: Anna, Beat and the two bots, and in the second deal Beat, the bots and Anna.
const FIRST = {
  hands: ['9s Kh Ac 7d Ah', 'Qh 8h Kc 8s Td', 'Jd 9d Js 7s 7c', 'Jh As Ks 9c 8c'],
  blind: 'Ad Kd Qd Qs Qc',
  stock: 'Th',
};
const SECOND = {
  hands: ['7c 8c 9c 7h 8h', 'Jd 9d Js 8d Tc', 'Jh Td Th Jc 9h', 'As Ks Qs Ah 7s'],
  blind: 'Ad Kd Qd Qh Qc',
  stock: 'Ts',
};

let server;
let browser;
let anna;
let beat;
let watcher;
let bots;

beforeAll(async () => {
  server = await testServer({ shuffler: stackedShuffler([FIRST, SECOND].map(ramserTop)), thinker: bystanders });
  browser = await launch();
  const { id } = await server.open({ rules: { ...RAMSER_RULES, target: 6 } });
  anna = await takeSeat(browser, server.url.replace('127.0.0.1', HOME_NETWORK_HOST), id, 'Anna', { motion: true });
  beat = await openDevice(browser, `${server.url}/#/table/${id}`, { size: 'desktop', language: 'de' });
  watcher = await followInvitation(browser, server.url, id, null, { size: 'landscape' });
  await press(beat.page.getByLabel('Dein Name'));
  await beat.page.keyboard.type('Beat\n');
  await button(anna.page, 'Start with 2 bots').click();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

const glass = (page) => page.getByRole('img', { name: /in the glass/ }).innerText();
const strokes = (page) => page.getByRole('img', { name: /of 6 strokes/ }).allInnerTexts();
const strokesStartAt = (page) =>
  page
    .locator('[aria-label="Slate"] li > svg')
    .first()
    .evaluate((tally) => tally.getBoundingClientRect().left);
const seat = (page, side) => lines(page.locator(`[data-spot="${side}"]`)).then(([words]) => words);

async function trick(annas, beats) {
  await playable(anna.page, annas).tap();
  await press(playable(beat.page, beats));
}

test('everyone sees the table from their own chair, with their own hand sorted', async () => {
  await button(anna.page, 'Keep my hand').waitFor();
  expect(await labels(hand(anna.page))).toEqual([
    'ace of hearts, trump',
    'Bälli, trump',
    'king of hearts, trump',
    'nine of spades',
    'ace of clubs',
  ]);
  expect(await anna.page.getByRole('img', { name: 'Trump is hearts. Turned: the ten of hearts.' }).count()).toBe(1);
  expect([await seat(anna.page, 'right'), await seat(beat.page, 'left')]).toEqual(['Beat', 'Anna']);
  bots = [await seat(anna.page, 'top'), await seat(anna.page, 'left')];
  expect(await hand(watcher.page).count()).toBe(0);
  await watcher.page.getByText('You are watching, and see no hand.').waitFor();

  await button(anna.page, 'Keep my hand').tap();
  await press(button(beat.page, 'Behalten'));
  // Neither answer may look like advice.
  const lookOf = (name) => button(anna.page, name).getAttribute('class');
  expect(await lookOf('I’m in')).toBe(await lookOf('I’m out'));
  await button(anna.page, 'I’m in').tap();
  await press(button(beat.page, 'Einsteigen'));
  await expect.poll(() => prompt(anna.page)).toBe('Your lead: tap a card.');
  expect(await seat(anna.page, 'top')).toBe(`${bots[0]} is out`);
});

test('a forbidden card says which rule forbids it, and a finished trick can be seen again', async () => {
  await playable(anna.page, 'Ah').tap();
  await press(button(beat.page, 'Kreuz-König, jetzt nicht erlaubt'));
  expect(await prompt(beat.page)).toContain('Trumpf ist aus und muss gegeben werden');
  expect(await beat.page.locator('[data-announcer]').textContent()).toContain('Anna spielt Herz-Ass.');
  expect(await screenFaults(beat.page)).toEqual([]);
  await press(playable(beat.page, '8h'));

  await button(anna.page, 'ace of clubs, not allowed now').tap();
  expect(await prompt(anna.page)).toContain('The second trick must be led with a trump');
  await button(anna.page, 'Last trick').tap();
  expect(await lines(anna.page.getByRole('dialog').getByRole('listitem'))).toEqual([
    expect.stringMatching(/Anna ?: ace of hearts$/),
    expect.stringMatching(/Beat ?: eight of hearts$/),
  ]);
  await button(anna.page, 'Close').tap();
  expect(await glass(anna.page)).toBe('0.00');
});

test('a question shows its price first, and is paid for once', async () => {
  const { page } = anna;
  await button(page, 'Ask').tap();
  await button(page, 'Which trumps are gone? 0.50').tap();
  await page.getByText('the ace of hearts, the ten of hearts and the eight of hearts').waitFor();
  await button(page, 'Close').tap();
  await button(page, 'Ask').tap();
  await button(page, 'Which trumps are gone? paid').tap();
  await button(page, 'Close').tap();
  await caughtUp(page);
  expect(await glass(page)).toBe('0.50');

  await button(page, 'Ask').tap();
  await button(page, 'What would you play? 0.50').tap();
  await page.getByText(/^I would play the (Bälli|king of hearts)\.$/).waitFor();
  expect(await page.locator('[data-reasons]').innerText()).toMatch(/^(You have a sure trick|No trump that is left)/);
  expect(await screenFaults(page)).toEqual([]);
  await button(page, 'Close').tap();
  await expect.poll(() => glass(watcher.page)).toBe('1.00');
});

test('a reload keeps the seat, and a card played while the server is away arrives once', async () => {
  await trick('7d', 'Qh');
  await playable(anna.page, 'Kh').waitFor();
  await anna.page.reload();
  await playable(anna.page, 'Kh').waitFor();
  expect(await labels(hand(anna.page))).toEqual(['king of hearts, trump', 'nine of spades', 'ace of clubs']);
  expect([anna, beat, watcher].flatMap(({ problems }) => problems)).toEqual([]);

  const start = await strokesStartAt(anna.page);
  await server.stop();
  await playable(anna.page, 'Kh').tap();
  await server.start();
  await press(playable(beat.page, 'Td'));
  await trick('Ac', 'Kc');
  await trick('9s', '8s');
  await button(anna.page, 'Next deal').waitFor();
  expect(await strokesStartAt(anna.page)).toBe(start);
  const result = ['Anna +5', 'Beat no trick: 0.50', `${bots[0]} out`, `${bots[1]} out`];
  const shown = (page) => lines(page.getByRole('region', { name: 'Deal 1' }).getByRole('listitem'));
  await expect.poll(() => shown(anna.page)).toEqual(result);
  await expect.poll(() => shown(watcher.page)).toEqual(result);
  expect(await strokes(anna.page)).toEqual(['5', '0', '0', '0']);
  expect(await glass(anna.page)).toBe('1.50');
});

test('cutting costs the fine, and the Blind and the exchange lead to the first sausage', async () => {
  await press(button(beat.page, 'Abheben 0.50'));
  await press(button(beat.page, 'Abheben für 0.50'));
  await expect.poll(() => glass(anna.page)).toBe('2.00');
  await button(anna.page, 'Next deal').tap();
  await expect.poll(() => prompt(anna.page)).toBe('Waiting for Beat.');
  await press(button(beat.page, 'Nächstes Spiel'));

  await press(button(beat.page, 'Blind nehmen'));
  await button(anna.page, 'Exchange').waitFor();
  expect(await button(anna.page, 'Exchange').isDisabled()).toBe(true);
  await button(anna.page, 'seven of spades, trump').tap();
  await button(anna.page, 'Exchange').tap();
  await press(button(beat.page, 'Passen'));
  await expect.poll(() => prompt(anna.page)).toContain('All the others are out');
  expect(await labels(hand(anna.page))).toContain('ten of spades, trump');
  await button(anna.page, 'I’m in').tap();

  const served = await everShows(anna.page, 'The first one of the evening is cut up for everyone');
  await button(anna.page, 'Bratwurst, 6.00').tap();
  await button(anna.page, 'Next deal').waitFor();
  expect(await served()).toBe(true);
  expect(await strokes(anna.page)).toEqual(['0', '0', '0', '0']);
  const board = anna.page.getByRole('list', { name: 'Sausages still to be won' }).getByRole('listitem');
  expect(await labels(board)).toEqual(['Cervelat, 4.50', 'Landjäger, 3.50']);
});

test('the review opens every hand of a finished deal, marks what cost most, and exports it', async () => {
  const { page } = anna;
  await button(page, 'Review').tap();
  await button(page, 'Earlier deal').tap();
  const review = page.getByRole('dialog', { name: 'Deal 1' });
  await review.getByText('deals and turns the ten of hearts').waitFor();
  const open = await review.locator('ul [data-card]').evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  expect(open.sort()).toEqual(cards([...FIRST.hands, FIRST.blind, FIRST.stock].join(' ')).sort());
  await button(review, 'One step on').tap();
  await review.getByText('Anna leaves the Blind.').waitFor();
  await review.getByText('No clearly better choice').waitFor();

  // The dealer left the ten of trumps lying.
  await review.getByRole('button', { name: bots[1] }).tap();
  await review
    .getByRole('button', { name: /^keep the hand −/ })
    .first()
    .tap();
  await review.getByText(/That cost about 0\.\d+ strokes/).waitFor();
  expect(await screenFaults(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), button(review, 'Export this deal').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Beat play Qh');
  await button(review, 'Close').tap();
  expect(await glass(page)).toBe('2.00');
});

test('Morgengrauen says who pays whom, and is shared as text on plain HTTP', async () => {
  const { page } = anna;
  await button(page, 'Morgengrauen').tap();
  await button(page, 'Settle up').tap();
  await press(button(beat.page, 'Anna'));
  await page.getByLabel('Still owed by Beat').selectOption('Owes 0.50');
  await page.getByText('Anna gets the glass, with 1.50 in it.', { exact: true }).waitFor();
  expect(await lines(page.getByRole('row'))).toEqual([
    'Bratwurst Anna 6.00',
    'Sausages 6.00',
    'Less the glass -2.00',
    'To split among 4 4.00',
    ...['Anna', 'Beat', ...bots].map((name) => `${name} 1.00`),
  ]);
  const payments = (page) => lines(page.getByRole('list', { name: 'Who pays whom' }).getByRole('listitem'));
  const due = ['Beat pays Anna share 1.00 + fines owed 0.50 1.50', ...bots.map((name) => `${name} pays Anna 1.00`)];
  expect(await payments(page)).toEqual(due);
  await expect.poll(() => payments(watcher.page)).toEqual(due);
  expect(await watcher.page.getByRole('combobox').count()).toBe(0);

  await page.getByLabel('TWINT number of Anna').fill('+41 79 123 45 67');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.evaluate(() => addEventListener('copy', ({ target }) => Object.assign(window, { copied: target.value })));
  await button(page, 'Share for a chat').tap();
  await expect
    .poll(() => page.evaluate(() => window.copied))
    .toMatch(/Beat pays Anna: CHF 1\.50 .*TWINT to Anna: 079 123 45 67$/s);
  expect(anna.sent.join()).not.toContain('123 45 67');
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(await screenFaults(beat.page, { scrolls: true })).toEqual([]);

  await page.reload();
  expect(await page.getByLabel('TWINT number of Anna').inputValue()).toBe('+41 79 123 45 67');
  await press(button(beat.page, 'Beat'));
  expect(await page.getByLabel('TWINT number of Beat').inputValue()).toBe('');
});

/** Goes through a device's frames in order, and lists each card that came before the device might see it. */
function leaks(frames, ownCards) {
  let deal = -1;
  let finished = 0;
  let open = [];
  return frames.flatMap((frame) => {
    const { type, events = [], view, history, text } = JSON.parse(frame);
    for (const event of events) {
      if (event.type === 'dealt') open = cards(`${[FIRST, SECOND][++deal].stock} ${ownCards[deal]}`);
      if (event.type === 'played') open.push(event.card);
      if (event.type === 'scored') finished++;
    }
    // Plays that a device missed while it was away lie on the mat.
    const plays = view?.mat ? [...view.mat.tricks.flatMap((trick) => trick.plays), ...view.mat.trick] : [];
    open.push(...plays.map(({ card }) => card));
    finished = view?.evening.deals ?? finished;
    const live = finished <= deal;
    if (type === 'history') return history.start.evening.deals < finished ? [] : ['an unfinished deal'];
    if (type === 'record') return live ? [text] : [];
    const secrets = live && /"secret":"/.test(frame) ? ['the secret of the shuffle'] : [];
    const seen = frame.match(/(?<![\w-])[6-9TJQKA][dhsc](?![\w-])/g) ?? [];
    return [...secrets, ...seen.filter((card) => !open.includes(card))];
  });
}

test('no frame held a card that its receiver might not see', () => {
  const annas = [FIRST.hands[0], SECOND.hands[3]];
  const beats = [FIRST.hands[1], `${SECOND.hands[0]} ${SECOND.blind}`];
  expect(leaks(anna.frames, annas)).toEqual([]);
  expect(leaks(beat.frames, beats)).toEqual([]);
  expect(leaks(watcher.frames, ['', ''])).toEqual([]);
  // The same check does object when frames reach the wrong eyes.
  expect(leaks(beat.frames, annas)).toEqual(expect.arrayContaining(cards(`${FIRST.hands[1]} ${SECOND.blind}`)));
  expect(leaks(anna.frames, ['', ''])).toEqual(expect.arrayContaining(cards(SECOND.hands[3])));
  const unexpected = [anna, beat, watcher].flatMap(({ problems }) => problems.filter((one) => !/WebSocket/.test(one)));
  expect(unexpected).toEqual([]);
});
