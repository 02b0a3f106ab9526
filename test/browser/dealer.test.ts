import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { launch, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { tapTwice } from './support/clumsy.ts';
import { atStep, doStep, firstDeal, keptShift, openShift, stepsOfShift, workUntil } from './support/dealer.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const button = (page, name) => page.getByRole('button', { name });
const prompt = (page) => expect.poll(() => page.locator('[data-prompt]').innerText());

test('a trainee is stopped twice, taps twice, reloads, and gets the books of the shift', async () => {
  const isBlackjack = ({ task }) => task?.payment?.reason === 'blackjack' && task.payment.amount === 3500;
  const shift = { ...firstDeal(PRESETS.ragaz, 'odd', (steps) => steps.some(isBlackjack)), deal: 4 };
  const steps = stepsOfShift(shift);
  const { page, problems } = await openShift(browser, host.url, shift);

  await tapTwice(button(page, 'No more bets'));
  await atStep(page, 1);
  await page.locator('[data-hand="dealer"]').click();
  await prompt(page).toContain(`Next: Box ${steps[1].task.to.box}.`);
  await page.reload();
  await prompt(page).toContain('Pit boss');
  await page.locator('[data-hand="dealer"]').click();
  await workUntil(page, steps, steps.findIndex(isBlackjack));

  for (const chip of ['25', '25', '1']) await button(page, new RegExp(`^Chip of ${chip}$`)).click();
  await button(page, 'Pay 51').click();
  await prompt(page).toMatch(/Pay 52\.50\..* 3:2: 35\s×\s3\s÷\s2\s=\s52\.50/);
  await workUntil(page, steps, steps.length - 1);
  await button(page, 'End the shift').click();

  const tasks = steps.filter(({ task }) => task).length;
  await expect.poll(() => page.locator('main').innerText()).toContain(`(${tasks - 2} of ${tasks})`);
  expect(await page.locator('main').innerText()).toMatch(
    /personal best.*Overpaid\s+CHF 0.00\s+Underpaid\s+CHF 1.50.*Paying a blackjack/s,
  );
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByText(/Your best: \d+%/).waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(problems).toEqual([]);
});

test.each(['ragaz', 'classic'])(
  'a full %s table with splits is dealt by keyboard, and fits every screen',
  async (game) => {
    const isCrowded = (steps) => steps.at(-1).felt.boxes.flatMap(({ hands }) => hands).length === 9;
    const shift = firstDeal(PRESETS[game], 'full', isCrowded);
    const steps = stepsOfShift(shift);
    const { page, problems } = await openShift(browser, host.url, shift, { language: game === 'ragaz' ? 'de' : 'fr' });
    const looks = ['total', 'settle'].map((kind) => steps.findLastIndex(({ task }) => task?.kind === kind));
    for (const at of looks) {
      await workUntil(page, steps, at);
      for (const size of Object.values(SIZES)) {
        await page.setViewportSize(size);
        expect(await screenFaults(page)).toEqual([]);
      }
    }
    await doStep(page, steps, looks[1]);
    await atStep(page, steps.length - 1);
    expect((await keptShift(page)).books.slips).toEqual([]);
    expect(problems).toEqual([]);
  },
);

test('two tabs work one shift, and neither keeps chips or rules that the other has left behind', async () => {
  const settles = (steps) => steps.flatMap(({ task }, at) => (task?.kind === 'settle' ? at : []));
  const shift = firstDeal(PRESETS.ragaz, 'three', (steps) => settles(steps).at(-2) === settles(steps).at(-1) - 1);
  const steps = stepsOfShift(shift);
  const at = settles(steps).at(-2);
  const { page, context, problems } = await openShift(browser, host.url, { ...shift, step: at });
  const other = await context.newPage();
  await other.goto(page.url());
  await button(page, /^Chip of 25$/).click();
  await button(page, 'Pay 25').waitFor();
  await doStep(other, steps, at);
  await atStep(page, at + 1);
  expect(await button(page, 'Pay 25').count()).toBe(0);
  await doStep(page, steps, at + 1);
  await atStep(other, at + 2);
  expect((await keptShift(other)).books).toMatchObject({ tasks: 2, slips: [] });

  await other.getByRole('link', { name: 'Back' }).click();
  await button(other, /^Bad Ragaz/).click();
  await other.getByRole('radio', { name: 'Classic' }).check();
  await button(other, 'Done').click();
  await button(other, /^One box/).click();
  await button(other, 'Start').click();
  for (const tab of [other, page]) await button(tab, 'Check the hole card').waitFor();
  await expect.poll(() => page.locator('main').innerText()).toBe(await other.locator('main').innerText());
  expect(problems).toEqual([]);
});

test('a shift that is left can be taken up, and is dropped only after a question', async () => {
  const { page } = await openShift(browser, host.url, null);
  await button(page, /^One box/).click();
  await button(page, 'No more bets').click();
  await atStep(page, 1);
  await page.goBack();
  await button(page, /^Three boxes/).click();
  await button(page, 'Cancel').click();
  await page.getByRole('link', { name: 'Go on: One box, deal 1' }).click();
  await atStep(page, 1);
  await page.goBack();
  await button(page, /^A full table/).click();
  await button(page, 'Start').click();
  // A guest may ask about a bet before the bets are closed.
  await button(page, /^(No more bets|Allow)$/).waitFor();
});
