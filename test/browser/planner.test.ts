import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { staticHost } from './support/static-host.ts';

/** As the first release stored it. It must load for ever. */
const FORMAT_1 =
  '{"format":1,"value":{"bankroll":50000,"stake":2000,"boxes":2,"perfectPairs":1000,"houseMoney":750,"cashesHouseMoney":true,"hours":0.5,"dealsAnHour":40}}';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser?.close(), host?.close()]));

const openPlanner = (options) => openDevice(browser, `${host.url}#/planner`, options);
const wordsIn = async (page, selector) => (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ');
const figure = (page, name) => () => wordsIn(page, `[data-figure=${name}] dd`);
const final = (page) => page.locator('[aria-busy=false]').waitFor();

/** The pixels of each chart that have a strong colour, which its axes and grid do not. */
const painted = (page) =>
  page.locator('canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(60, 0, canvas.width - 60, canvas.height - 30);
      return data.filter((alpha, at) => at % 4 === 3 && alpha > 40).length;
    }),
  );

test('a visitor sees what an evening costs, and what dropping each side bet saves', async () => {
  const { page, context, problems } = await openPlanner({ size: 'desktop' });
  await page.getByLabel('Money you bring').fill("Fr. 10'000.-");
  await page.getByLabel('Time at the table').selectOption('1');
  // 60 deals of 10 francs at 0.280%.
  await expect.poll(figure(page, 'cost')).toBe('CHF 1.70');
  expect(page.workers()).toHaveLength(1);
  expect(await wordsIn(page, 'main')).toContain('Perfect Pairs at CHF 5.00 would add CHF 18.30 an hour');

  await page.getByRole('radio', { name: '10', exact: true }).check();
  await page.getByRole('switch', { name: 'House Money' }).click();
  await page.getByRole('radio', { name: 'Always cash' }).check();
  // 600 francs at 6.11%, and 300 at 26.49%.
  await expect.poll(figure(page, 'cost')).toBe('CHF 118');
  expect(await wordsIn(page, '[data-bet=perfectPairs]')).toContain('Dropping Perfect Pairs saves CHF 36.70');
  expect(await wordsIn(page, '[data-bet=houseMoney]')).toContain('Dropping House Money saves CHF 79.50');
  await final(page);
  expect(await figure(page, 'broke')()).toBe('<1%');
  expect(await figure(page, 'ahead')()).toMatch(/^3\d%$/);
  expect((await painted(page)).map((pixels) => pixels > 3000)).toEqual([true, true]);

  await page.getByRole('img', { name: 'How the evening ends' }).hover();
  await page.getByText(/% of evenings end between/).waitFor();
  await page.getByText('The figures').first().click();
  await page.getByRole('rowheader', { name: '30 min' }).waitFor();
  await page.getByRole('heading', { name: 'No betting system wins' }).waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);

  await page.getByLabel('Money you bring').fill('24,50');
  await page.getByText('One deal takes CHF 25.00.').waitFor();
  expect(await page.locator('canvas').count()).toBe(0);
  await page.getByLabel('Money you bring').fill('25');
  await final(page);
  expect(await figure(page, 'broke')()).toMatch(/^9\d%$/);
  expect(problems).toEqual([]);
  await context.close();
});

test('the charts are drawn where the browser names no proper language', async () => {
  const { page, context, problems } = await openPlanner();
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { value: 'C' }));
  await page.reload();
  await page.locator('canvas').or(page.getByText('Something went wrong')).first().waitFor();
  expect([await page.locator('canvas').count(), problems]).toEqual([2, []]);
  await context.close();
});

test('a stored plan comes back, and gives way to the rules of its table', async () => {
  const { page, context, problems } = await openPlanner({ language: 'de' });
  await page.evaluate((stored) => localStorage.setItem('spieltisch.planner', stored), FORMAT_1);
  await page.reload();
  await page.getByText('für bis zu 20 Spiele zu CHF 75.00').waitFor();
  await final(page);
  for (const size of [SIZES.landscape, SIZES.phone]) {
    await page.setViewportSize(size);
    expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  }

  await page.getByRole('radio', { name: 'Klassisch' }).check();
  await page.getByText('für bis zu 20 Spiele zu CHF 40.00').waitFor();
  expect(await wordsIn(page, '[data-bet=main]')).toContain('Hausvorteil 0.67%');
  await page.getByRole('button', { name: 'Hausregeln' }).click();
  await page.getByRole('radio', { name: /6.5/ }).check();
  await page.getByRole('button', { name: 'Fertig' }).click();
  await expect.poll(() => wordsIn(page, '[data-bet=main]')).toContain('Hausvorteil 2.03%');
  expect(problems).toEqual([]);
  await context.close();
});

test('a refused amount changes nothing, any pace is taken, and each game keeps its house rules', async () => {
  const { page, context } = await openPlanner();
  const kept = () => page.evaluate(() => JSON.parse(localStorage['spieltisch.planner']).value);
  async function type(label, keys) {
    await page.getByRole('textbox', { name: label }).focus();
    await page.keyboard.type(keys);
    await page.keyboard.press('Tab');
  }
  await type('Stake', '25');
  await type('Stake', '600');
  await page.getByText('At most 500.00.').waitFor();
  await type('Money you bring', '1.000');
  await type('Deals an hour', '55');
  expect(await kept()).toMatchObject({ stake: 2500, bankroll: 20_000, dealsAnHour: 55 });
  await page.getByRole('button', { name: 'Deals an hour: more' }).click();
  expect(await kept()).toMatchObject({ dealsAnHour: 65 });

  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByRole('radio', { name: '6:5' }).check();
  await page.getByRole('button', { name: 'Done' }).click();
  const payout = page.locator('[data-option="blackjackPays"]');
  await page.getByRole('radio', { name: /Classic/ }).check();
  await payout.waitFor({ state: 'detached' });
  await page.getByRole('radio', { name: /Ragaz/ }).check();
  expect(await payout.innerText()).toContain('6:5');
  await context.close();
});
