import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice } from './support/browser.ts';
import { screenFaults, settled } from './support/checks.ts';
import { followOneNote, guide, said } from './support/lesson.ts';
import { fromMenu } from './support/people.ts';
import { lines } from './support/ramser.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const link = (page, name) => page.getByRole('link', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function followUntil(page, words) {
  while (!(await said(page)).includes(words)) await followOneNote(page);
}

/** Follows the guide to its end, and gives the notes that pointed at nothing. */
async function followToTheEnd(page) {
  const unpointed = [];
  const finished = page.getByText('You know enough to play');
  for (;;) {
    await page.locator('[data-note]').or(finished).waitFor();
    if (await finished.count()) return unpointed;
    const words = await said(page);
    if ((await page.locator('[data-pointed]:visible').count()) === 0) unpointed.push(words);
    await followOneNote(page);
  }
}

const storedThings = (page) =>
  page.evaluate(async () =>
    [...Object.keys(localStorage), ...(await indexedDB.databases()).map(({ name }) => name)]
      .filter((name) => name.startsWith('spieltisch'))
      .sort(),
  );

test('Ramser is offered once, survives a reload and a wrong card, and leaves nothing but its own progress', async () => {
  const { page, problems } = await openDevice(browser, host.url);
  await link(page, 'Play now').last().click();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await link(page, 'Show me').click();
  await followUntil(page, 'tap one of your spades');
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('[data-held="7s"]').click();
  await guide(page).getByText('You had a better card: the ace of spades.').waitFor();
  // The table waits with the trick on the mat.
  expect(await page.getByRole('list', { name: 'The trick' }).getByRole('listitem').count()).toBe(4);
  await settled(page);
  const card = await page.locator('li[data-side="bottom"]:has([data-card="7s"])').boundingBox();
  expect(card.y + card.height).toBeLessThanOrEqual((await page.locator('[data-spot="bottom"]').boundingBox()).y);
  await page.reload();
  await guide(page).getByText('You had a better card: the ace of spades.').waitFor();
  expect(await page.locator('[data-held]').count()).toBe(4);

  // The table's own button leads on as well.
  await followUntil(page, 'a stroke on the slate');
  await page.getByRole('heading', { name: 'This deal' }).waitFor();
  await button(page, 'Next deal').click();
  await guide(page).getByText('The turned card shows the trump').waitFor();
  expect(await followToTheEnd(page)).toEqual(['17 strokes! Pick your sausage.']);
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(await storedThings(page)).toEqual(['spieltisch.lessons', 'spieltisch.preferences']);

  await page.goto(host.url);
  await link(page, 'Play now').last().click();
  await page.locator('[data-spot="hand"]').waitFor();
  expect(await guide(page).count()).toBe(0);
  expect(problems).toEqual([]);
});

test('Bad Ragaz is taught offline, on one box, and counts towards no statistics', async () => {
  const { page, context } = await openDevice(browser, host.url, { serviceWorker: true, size: 'desktop' });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await link(page, 'Learn').first().click();
  await said(page);
  await page.keyboard.press('ArrowLeft');
  const fields = await page
    .locator('[data-field]:visible')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.field));
  expect(fields).toEqual(['4.stake', '4.perfectPairs', '4.houseMoney']);
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('[data-field="4.stake"]:visible').click();
  await button(page, 'Clear').click({ trial: true });
  expect(await page.locator('[data-dock]').innerText()).not.toContain('another');
  await button(page, 'Clear').click();
  await followUntil(page, 'You win CHF 10');
  await followOneNote(page);
  await button(page, 'Play this deal again').click();
  await guide(page).getByText('Get closer to 21').waitFor();
  expect((await followToTheEnd(page)).filter((words) => /^(Tap|You have|A pair|The dealer)/.test(words))).toEqual([]);
  expect(await storedThings(page)).toEqual(['spieltisch.lessons', 'spieltisch.preferences']);
});

test('whoever declines the lesson is not asked again, and finds each chapter at #/learn', async () => {
  const { page, problems } = await openDevice(browser, host.url, { size: 'landscape' });
  await link(page, 'Play now').nth(1).click();
  await link(page, 'Just play').click();
  await button(page, 'Menu').click();
  await button(page, 'Guided deals').click();
  await page.getByRole('link', { name: 'Insurance and the hole card' }).waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.getByRole('link', { name: 'Insurance and the hole card' }).click();
  await followUntil(page, 'Decline.');
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('button[data-move="insure"]').click();
  await guide(page).getByText('the insurance is lost').waitFor();
  expect(problems).toEqual([]);
});

test.each([
  ['en', 'The Blind, in or out', 'You keep', 'Rigi keeps'],
  ['de', 'Blind, einsteigen, passen', 'Du behältst', 'Rigi behält'],
] as const)('in %s, what a seat has said agrees with its name', async (language, chapter, own, other) => {
  const { page } = await openDevice(browser, `${host.url}#/learn`, { language });
  await page.getByRole('link', { name: chapter }).click();
  await page.locator('[data-move="keep"]').click();
  await page.locator('[data-move="in"]').waitFor();
  expect(await lines(page.locator('[data-side] > [data-spot]'))).toEqual(expect.arrayContaining([own, other]));
});

test('after a change of language, the review of an earlier deal still speaks to the player', async () => {
  const { page } = await openDevice(browser, `${host.url}#/solo/ramser`);
  await button(page, 'Keep my hand').click();
  await button(page, 'I’m out').click();
  await button(page, 'Review').waitFor();
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await button(page, 'Schliessen').click();
  await button(page, 'Rückblick').click();
  await page.getByRole('dialog').getByText('Du', { exact: true }).waitFor();
});

test('alone, a hint is free and gives its reason, a costly move gets a word, and both can be switched off', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/solo/ramser`);
  const glass = () => page.locator('[data-part="slate"] ~ [role="img"]').innerText();
  await page.locator('[data-answer]').first().waitFor();
  await button(page, 'Hint').click();
  const dialog = page.getByRole('dialog');
  expect(await dialog.locator('[data-reasons]').innerText()).toMatch(/^You (hold \w+ trumps?\.|have a sure trick)/);
  expect(await screenFaults(page)).toEqual([]);
  const takesBlind = (await dialog.innerText()).includes('I would take the Blind');
  await page.goBack();
  await page.locator(`[data-move="${takesBlind ? 'keep' : 'blind'}"]`).click();
  await page
    .locator('[data-toasts]')
    .getByText(/That cost about \d\.\d strokes\. It was better to/)
    .waitFor();
  await caughtUp(page);
  expect(await glass()).toBe('0.00');

  await button(page, 'Menu').click();
  await page.getByRole('button', { name: 'Turn hints off' }).click();
  await page.reload();
  await button(page, 'Ask').click();
  await page.getByRole('button', { name: 'Which trumps are gone?' }).click();
  await expect.poll(glass).toBe('0.50');
  expect(problems).toEqual([]);
});

test('the rules of thumb stand beside the rules, with what they are worth', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/rules/ramser`);
  await page.getByRole('link', { name: 'rules of thumb' }).click();
  await page.getByText(/gain about \d+ strokes in 100 deals/).waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(problems).toEqual([]);
});
