import { afterAll, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, SIZES } from '../support/browser.ts';
import { axeViolations, layoutFaults, setLargeText, smallText, textFaults } from '../support/checks.ts';
import { press, prompts, reads, stackedTable } from './support.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** Parts of the table that leave the screen or lie on each other, and buttons too small for their words. */
const crowding = (page) =>
  page.evaluate(() => {
    const owner = (part) => part.closest('[data-hand], [data-stake], [data-dealer], [data-dock]');
    const parts = [...document.querySelectorAll('[data-card], [data-total], [data-stake], [data-dock]')];
    const placed = parts.map((part) => ({ part, box: part.getBoundingClientRect() }));
    const name = (part) => part.dataset.card ?? part.textContent;
    const faults = placed.flatMap(({ part, box: a }, index) => {
      if (a.left < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) return [`${name(part)} is cut off`];
      return placed
        .slice(index + 1)
        .filter(({ box: b }) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1)
        .filter((other) => owner(other.part) !== owner(part))
        .map((other) => `${name(part)} overlaps ${name(other.part)}`);
    });
    const cramped = [...document.querySelectorAll('[data-dock] button > span, [data-prompt]')].filter(
      (words) => words.textContent && words.clientHeight > 0 && words.scrollHeight > words.clientHeight + 4,
    );
    return [...faults, ...cramped.map((words) => `"${words.textContent}" does not fit`)];
  });

const NAMES = ['Maximiliane Hugentobler', 'Hans-Ueli von Allmen-Zgg', 'W'.repeat(24), 'Cleo', 'Gion Caduff', 'Dani'];

// Boxes 1 to 7, the dealer's ace, boxes 1 to 7 again; then four hits for box 1, and what box 4 draws to its eights.
const SHOE = '2c 3d Kh 8s 9h Jc Qd Ac 4h 6s 5d 8d 2d 7c 4s  2h 3h 2s Ah  8c 8h 8s 8d 3c Td 2c 5h Qh Ad 7h Ks 9c 7d';

test('seven boxes with co-players, six split hands and long names fit all three sizes', async () => {
  const table = await stackedTable({ game: 'ragaz' }, SHOE);
  const { page, problems } = await table.host(browser, { language: 'de' });
  const others = [];
  for (const name of NAMES) others.push(await table.extra(name));
  const seatOf = (client) => client.view.felt.purses.find(({ player }) => player === client.you).seat;

  const frames = {};
  async function check(moment: string, { axe = false } = {}) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      await page.locator(size === 'desktop' ? '[data-box="1"]' : '[data-mini="1"]').waitFor();
      const faults = [
        ...(await layoutFaults(page)),
        ...(await crowding(page)),
        ...(await textFaults(page)),
        ...(await smallText(page)),
      ];
      if (axe && size !== 'landscape') faults.push(...(await axeViolations(page)));
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${size}-${moment}.png` });
      expect.soft(faults, `${moment}, ${size}`).toEqual([]);
      // Nothing jumps: the dealer and the controls keep their places all through a deal.
      const frame = await Promise.all(['[data-dealer]', '[data-dock]'].map((part) => page.locator(part).boundingBox()));
      frames[size] ??= frame;
      expect.soft(frame, `${moment}, ${size}`).toEqual(frames[size]);
      await setLargeText(page, true);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${size}-${moment}-large.png` });
      expect.soft([...(await layoutFaults(page)), ...(await crowding(page))], `${moment}, ${size}, large`).toEqual([]);
      await setLargeText(page, false);
    }
  }

  await press(page, '25 mehr');
  await page.locator('[data-field="4.perfectPairs"]').click();
  await page.locator('[data-field="4.houseMoney"]').click();
  await caughtUp(page);
  for (const client of others) {
    await client.move({ type: 'bet', box: seatOf(client), stake: 1250, perfectPairs: 2000, houseMoney: 750 });
  }
  for (const box of [1, 2, 3, 4, 5, 6, 7]) {
    const behind = [...others.slice(box % 6), ...others].filter((client) => seatOf(client) !== box).slice(0, 2);
    for (const client of behind) expect(await client.move({ type: 'bet', box, stake: 3750 })).toBeNull();
  }
  for (const client of others) {
    const answer = () => {
      const offered = client.legal().map(({ type }) => type);
      const drawing = seatOf(client) === 1 && client.view.felt.boxes[0]?.hands[0]?.cards.length < 6;
      const type = ['insure', 'follow', 'cash', drawing ? 'hit' : 'stand'].find((each) => offered.includes(each));
      if (type) client.move({ type });
    };
    client.on('change', answer);
    await client.ready();
  }
  await prompts(page, 'Die anderen sind bereit');
  await check('bets', { axe: true });

  await press(page, 'Bereit');
  await prompts(page, 'House Money bringt 20');
  await check('house-money');
  await press(page, 'Auszahlen', 'Versichern');
  await press(page, ...Array(5).fill('Splitten'), 'Verdoppeln', 'Karte', 'Karte', 'Stehen');
  await prompts(page, 'Du bist dran: 15');
  expect(await page.locator('[data-box="4"] [data-hand]').count()).toBe(6);
  await check('split', { axe: true });
  await page.setViewportSize(SIZES.phone);
  await reads(page, '[data-box="4"] [data-stake]:has([data-side-results])', 'PP +30 HM +15');

  await press(page, 'Stehen', 'Stehen', 'Stehen');
  await prompts(page, 'Du ');
  await page.locator('[data-dock]').getByText('wie vorher').waitFor();
  await check('results', { axe: true });
  expect(problems).toEqual([]);
});
