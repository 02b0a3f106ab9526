import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { testServer } from '../support/server.ts';
import { ramserTop, stackedShuffler } from '../support/table.ts';
import { caughtUp, launch, openDevice } from './support/browser.ts';
import { damagedText, faultsInOtherLanguages, layoutFaults, screenFaults } from './support/checks.ts';
import { playBlackjackDeal } from './support/play.ts';
import { button, bystanders, everShows, hand, labels } from './support/ramser.ts';
import { deal, setUp, strokes } from './support/slate.ts';
import { staticHost } from './support/static-host.ts';
import { startRamser, takeSeat } from './support/tables.ts';
import { translate, translated } from './support/translator.ts';

let browser;
let server;
beforeAll(async () => {
  const top = ramserTop({
    hands: ['7d Qh Js Tc Ks', '7h 8h 9h Th Jh', '8d 9d Td Jd Qd', '7c 8c 9c Jc Qc'],
    blind: '7s 8s 9s Ts Qs',
    stock: 'Ac',
  });
  [browser, server] = await Promise.all([
    launch(),
    testServer({ shuffler: stackedShuffler([top]), thinker: bystanders }),
  ]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), server.close()]));

async function choose(page, settings, choice) {
  await button(page, /^(Menu|Menü)$/).click();
  await button(page, settings).click();
  await page.getByRole('radio', { name: choice }).check();
}

test('two devices at one table each have their own deck and language, and a change loses nothing', async () => {
  const { id } = await server.open({ game: 'ramser' });
  const anna = await takeSeat(browser, server.url, id, 'Anna', { language: 'de' });
  await startRamser(anna);
  const { page } = anna;
  const names = async (device) => (await labels(hand(device.page))).map((label) => label.split(',')[0]).sort();
  const letters = (device) =>
    hand(device.page).evaluateAll((cards) =>
      cards
        .map((card) => card.querySelector('text').textContent)
        .sort()
        .join(' '),
    );
  await button(page, 'Behalten').waitFor();
  expect(await names(anna)).toEqual(['Bälli', 'Herz-Dame', 'Kreuz-Zehn', 'Schaufel-Bauer', 'Schaufel-König']);
  expect(await letters(anna)).toBe('10 7 B D K');

  const tablet = await takeSeat(browser, server.url, id, 'Anna', { language: 'en' });
  await choose(page, 'Einstellungen', 'Deutschschweizer');
  await expect
    .poll(() => names(anna))
    .toEqual(['Bälli', 'Eicheln-Banner', 'Rosen-Ober', 'Schilten-König', 'Schilten-Under']);
  expect(await letters(anna)).toBe('10 7 K O U');
  expect(await letters(tablet)).toBe('10 7 J K Q');
  expect(await names(tablet)).toContain('queen of hearts');

  const card = await hand(page).first().elementHandle();
  const flickered = await everShows(page, 'Chargement', 'body');
  await page.getByRole('radio', { name: 'Français' }).check();
  await page.getByRole('dialog', { name: 'Réglages' }).waitFor();
  await page.keyboard.press('Escape');
  expect(await names(anna)).toContain('roi de bouclier');
  expect([await card.evaluate((same) => same.isConnected), await flickered()]).toEqual([true, false]);

  await button(page, 'Règles').click();
  await button(page.getByRole('dialog'), 'Bälli').click();
  await page.getByRole('dialog', { name: 'Bälli' }).getByText('Le sept de grelot').waitFor();
  const [rules, meaning] = await page
    .locator('dialog')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  expect(meaning).toBe(rules);
  await page.goBack();
  await page.getByRole('dialog').getByText('le 7 de grelot').waitFor();
  expect([...anna.problems, ...tablet.problems]).toEqual([]);
});

test('a device loads its own language and deck only', async () => {
  const { page } = await openDevice(browser, `${server.url}/icon.svg`, { language: 'fr' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto(`${server.url}/#/solo/ramser`);
  await caughtUp(page);
  const all = (await Promise.all(scripts)).join();
  const samples = ['Prendre le Blind', 'Take the Blind', 'Blind nehmen', 'must trump', 'muss stechen', '#f8d5ae'];
  expect(samples.filter((sample) => all.includes(sample))).toEqual(['Prendre le Blind']);
});

test('a language and a deck that were never shown are there offline', async () => {
  const host = await staticHost();
  const { page, context } = await openDevice(browser, host.url, { serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await Promise.all([context.setOffline(true), host.close()]);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Swiss suits' }).check();
  await page.getByRole('radio', { name: 'Français' }).check();
  await page.getByRole('dialog').getByRole('img', { name: 'Ober de rose' }).waitFor();
});

test('a language that cannot be loaded is reported, and the one on screen stays', async () => {
  const { page, context } = await openDevice(browser, server.url);
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await context.setOffline(true);
  const reported = await everShows(page, 'could not be loaded', 'body');
  await page.getByRole('radio', { name: 'Français' }).check();
  await expect.poll(reported).toBe(true);
  expect(await page.getByRole('dialog', { name: 'Settings' }).isVisible()).toBe(true);
});

test('every tool of every game opens in French and German with large text, and fits a small phone', async () => {
  const { page, problems } = await openDevice(browser, server.url, { language: 'fr', large: true, deck: 'swiss' });
  await button(page, 'Réglages').waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  const linksIn = (selector) => page.locator(selector).evaluateAll((links) => links.map((link) => link.href));
  const tools = new Set();
  for (const list of await linksIn('a[href^="#/tools/"]')) {
    await page.goto(list);
    await page.getByRole('link', { name: 'Les règles' }).waitFor();
    for (const tool of await linksIn('main a')) tools.add(tool);
  }
  expect(tools.size).toBeGreaterThan(7);
  for (const tool of tools) {
    await page.goto(`${server.url}/#/`);
    await button(page, 'Réglages').waitFor();
    await page.goto(tool);
    await page.getByRole('link', { name: 'Retour' }).waitFor();
    await page.getByText('Calcul en cours').first().waitFor({ state: 'hidden' });
    // The strategy card's cells are a table to read, and smaller than a finger.
    const faults = await faultsInOtherLanguages(page);
    expect
      .soft(
        faults.filter((fault) => !(tool.endsWith('strategy') && / by \d+ px$/.test(fault))),
        tool,
      )
      .toEqual([]);
  }
  expect(problems).toEqual([]);
});

test('a browser that is too old hears so in its language, and may try anyway', async () => {
  const { page } = await openDevice(browser, server.url, { language: 'fr' });
  await button(page, 'Réglages').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...condition) => !/subgrid/.test(condition) && supports(...condition);
  });
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch(/trop ancien.*Safari 16\.4/s);
  await button(page, 'Essayer quand même').click();
  await button(page, 'Réglages').waitFor();

  // Such a browser may not even read the app's script.
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: ')' }));
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { get: () => name.split(' ') }));
  for (const [languages, words] of [
    ['gsw-CH en', /zu alt.*Safari 16\.4/s],
    ['it-CH de', /zu alt/],
    ['it', /too old.*Your connection is fine/s],
  ]) {
    await page.evaluate((name) => Object.assign(window, { name }) && null, languages);
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toMatch(words);
  }
});

test('text follows the browser’s size, and that of iOS as far as large text goes', async () => {
  const { page, context } = await openDevice(browser, `${server.url}/#/solo/ramser`);
  const rem = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  const tools = await context.newCDPSession(page);
  const setBrowserSize = (standard) => tools.send('Page.setFontSizes', { fontSizes: { standard } });
  await page.locator('[data-answer]').first().waitFor();
  await setBrowserSize(24);
  // A table takes as much of it as it has room for.
  await expect.poll(rem).toBe(19);
  expect(await layoutFaults(page)).toEqual([]);
  await page.goto(`${server.url}/#/`);
  await expect.poll(rem).toBe(24);
  expect([...(await layoutFaults(page, { scrolls: true })), ...(await damagedText(page))]).toEqual([]);
  await setBrowserSize(16);

  // As on iOS, an element in the system's font has the size that the user has set.
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...condition) => /apple-system/.test(condition) || supports(...condition);
    window.systemSize = 17;
    const { appendChild } = Node.prototype;
    HTMLBodyElement.prototype.appendChild = function (probe) {
      Object.defineProperty(probe.style, 'font', {
        set: () => probe.style.setProperty('font-size', `${systemSize}px`),
      });
      return appendChild.call(this, probe);
    };
  });
  await page.reload();
  for (const [systemSize, expected] of [
    [14, 16],
    [19, (16 * 19) / 17],
    [33, 19],
  ]) {
    await page.evaluate((size) => {
      window.systemSize = size;
      document.dispatchEvent(new Event('visibilitychange'));
    }, systemSize);
    expect(await rem()).toBeCloseTo(expected, 1);
  }
});

test('a translated table shows all that an untranslated one does, and keeps its cards and names', async () => {
  const { id } = await server.open({ game: 'ramser' });
  const devices = [];
  for (const manner of [null, 'chrome', 'firefox']) {
    const device = await takeSeat(browser, server.url, id, 'Anna');
    if (manner) await translate(device.page, manner).then(() => device.page.reload());
    devices.push(device);
  }
  const [plain, { page }] = devices;
  const shown = (device) => device.page.locator('main').textContent();
  async function agree() {
    for (const device of devices) await caughtUp(device.page);
    for (const device of devices.slice(1)) await expect.poll(() => shown(device)).toBe(await shown(plain));
  }
  await startRamser(devices[1]);
  for (const move of ['keep', 'in']) {
    await page.locator(`[data-move="${move}"]`).waitFor();
    await agree();
    await page.locator(`[data-move="${move}"]`).click();
  }
  await button(page, 'Next deal').waitFor();
  await agree();
  await button(page, 'Next deal').click();
  await hand(page).first().waitFor();
  await agree();
  await expect.poll(() => translated(page)).toContain('Rules');
  expect((await translated(page)).filter((words) => words.trim() === 'Anna')).toEqual([]);
  expect(await page.locator('[data-card] font').count()).toBe(0);
  expect(devices.flatMap(({ problems }) => problems)).toEqual([]);
});

test('translated, a slate and a blackjack table play on, and a tap brings the wake lock', async () => {
  const { page, problems } = await openDevice(browser, server.url);
  await translate(page, 'chrome');
  await page.addInitScript(() => {
    // As Safari does, this grants the lock only during a tap.
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== 'click') throw new DOMException('No tap', 'NotAllowedError');
      window.locks++;
      return { released: false, release() {} };
    };
  });
  await page.reload();
  await page.goto(`${server.url}/#/solo/classic`);
  await caughtUp(page);
  expect(await page.evaluate(() => window.locks)).toBe(0);
  await playBlackjackDeal(page);
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await playBlackjackDeal(page);

  await page.goto(`${server.url}/#/slate`);
  await setUp(page);
  await deal(page, { Anna: 3, Beat: 2 });
  await deal(page, { Anna: 1, Beat: 4 });
  await expect.poll(() => translated(page)).toContain('Deal 3');
  expect(await strokes(page)).toEqual([4, 6, 0, 0]);
  expect(problems).toEqual([]);
});
