import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../support/server.ts';
import { ramserTop, stackedShuffler, tokenOf } from '../support/table.ts';
import { firefox, webkit } from './support/other-browsers.ts';
import { staticHost } from './support/static-host.ts';

/** Runs in the page: the middle of the first such control that a finger could press now. */
function middleOf(selector, words) {
  for (const control of document.querySelectorAll(selector)) {
    const name = control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).textContent;
    if (control.disabled || !new RegExp(words).test(name.trim())) continue;
    control.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    const moving = document
      .getAnimations()
      .some(({ playState, effect }) => playState === 'running' && effect.target?.contains(control));
    if (moving || !control.contains(document.elementFromPoint(x, y))) continue;
    window.reached = false;
    control.addEventListener('click', () => Object.assign(window, { reached: true }), { once: true });
    return { x, y };
  }
  return null;
}

/** Somebody at the browser, with a real pointer and real keys. */
async function userOf(driver, url) {
  const run = async (inPage, ...values) =>
    JSON.parse(await driver.evaluate(`(${inPage})(...${JSON.stringify(values)}) ?? null`));
  /** Tells whether the control was there and got the click. The page may shift between aiming and pressing. */
  async function press(words, selector) {
    const spot = await run(middleOf, selector, words);
    if (!spot) return false;
    const actions = [
      { type: 'pointerMove', ...spot },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await driver.perform({ type: 'pointer', id: 'mouse', actions });
    return vi.waitUntil(() => run(() => window.reached), { timeout: 5000 }).catch(() => false);
  }
  const shown = () => run(() => document.querySelector('#app')?.textContent ?? '');
  const user = {
    run,
    open: (route) => driver.goto(`${url}#${route}`),
    reads: (words) => expect.poll(shown, { timeout: 60_000 }).toMatch(words),
    tap: (words, selector = 'button, a') =>
      expect.poll(() => press(words, selector), { timeout: 60_000, message: words }).toBe(true),
    /** Takes whatever such offer comes, until the page says `end`. */
    tapUntil: (end, words, selector) =>
      expect.poll(() => press(words, selector).then(shown), { timeout: 120_000 }).toMatch(new RegExp(end)),
    type: (words) =>
      driver.perform({
        type: 'key',
        id: 'keys',
        actions: [...words].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      }),
    async fits(picture) {
      if (process.env.SHOTS)
        writeFileSync(`${process.env.SHOTS}/${picture}-${Date.now()}.png`, await driver.screenshot(), 'base64');
      expect(await run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    },
  };
  await driver.goto(`${url}icon.svg`);
  const value = { language: 'en', pace: 'quick', sound: false, deck: 'swiss' };
  await run((stored) => localStorage.setItem('spieltisch.preferences', stored), JSON.stringify({ format: 1, value }));
  return user;
}

async function serverWith(cards, opening) {
  const server = await testServer({ shuffler: stackedShuffler([cards]) });
  onTestFinished(() => server.close());
  const { id } = await server.open(opening);
  return { url: `${server.url}/`, seat: `/table/${id}/seat/${tokenOf('Anna')}` };
}

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (_, launch) => {
  let driver;
  beforeAll(async () => {
    driver = await launch();
  });
  afterAll(() => driver?.close());

  test('plays a deal of blackjack at a server', async () => {
    const { url, seat } = await serverWith('5h 9c 6d Kd 9s', { game: 'ragaz' });
    const user = await userOf(driver, url);
    await user.open(seat);
    await user.tap('^(Deal|Ready)');
    await user.reads('11 against 9');
    await user.tap('^Double');
    await user.reads('You win 20');
    await user.fits('blackjack');
  });

  test('plays a deal of classic blackjack on the device, and is not told that it is too old', async () => {
    const host = await staticHost();
    onTestFinished(() => host.close());
    const user = await userOf(driver, host.url);
    await user.open('/solo/classic');
    await user.tap('^Deal');
    await user.tapUntil('You (win|lose|break even)', '^(Stand|Decline)', '[data-dock] button');
    expect(await user.run(() => document.querySelector('[data-old-browser]:not([hidden])'))).toBeNull();
  });

  test('plays a deal of Ramser on the device, with a hint', async () => {
    const host = await staticHost();
    onTestFinished(() => host.close());
    const user = await userOf(driver, host.url);
    await user.open('/solo/ramser');
    await user.reads('Swap your whole hand');
    await user.tap('^Hint');
    await user.reads(/I would (take the Blind|keep the hand)\.You (hold|have)/);
    await user.tap('^Close', 'dialog button');
    await user.tap('^Keep my hand');
    await user.tap('^I’m in');
    await user.tapUntil('Next deal', '', '[data-spot="hand"] [data-answer]');
    await user.reads(/Deal 1.*\+\d/s);
  });

  test('plays a deal of Ramser with Swiss cards', async () => {
    const hands = ['Ah 7d Kh Qh Jh', '7h 8h 9d Td Jd', '9h 7c 8c 9c Jc', 'Th As Ks Qs Ad'];
    const { url, seat } = await serverWith(ramserTop({ hands, blind: '7s 8s 9s Ts Js', stock: '8d' }), {
      game: 'ramser',
    });
    const user = await userOf(driver, url);
    await user.open(seat);
    await user.tap('^Start with');
    await user.tap('^Keep my hand');
    await user.fits('ramser');
    await user.tap('^I’m in');
    await user.tapUntil('Next deal', '', '[data-spot="hand"] [data-answer]');
    await user.reads(/Deal 1Anna.*\+\d/s);
  });

  test('keeps an evening on the slate, through a reload, and settles it', async () => {
    const host = await staticHost();
    onTestFinished(() => host.close());
    const user = await userOf(driver, host.url);
    await user.open('/slate');
    const names = ['Anna', 'Beat', 'Cleo', 'Dani'];
    for (const [place, name] of names.entries()) {
      await user.tap(`^Player ${place + 1}$`, 'input');
      await user.type(name);
    }
    await user.tap('^Start the evening');
    for (let deal = 1; deal <= 4; deal++) {
      await user.reads(`Deal ${deal}`);
      await user.tap('^5', '[aria-label="Tricks of Anna"] input');
      await user.tap('^0', '[aria-label="Tricks of Beat"] input');
      await user.tap('^Write it down');
    }
    await user.tap('^Bratwurst');
    await user.tap('^Play on');
    await user.fits('slate');
    await user.run(() => {
      document.body.dataset.old = true;
      location.reload();
    });
    await expect.poll(() => user.run(() => document.body.dataset.old)).toBeNull();
    await user.reads('Deal 5');
    await user.tap('^Menu');
    await user.tap('^Morgengrauen');
    // A Bratwurst at 6.00, less four fines, among four.
    await user.reads(/4\.00.*1\.00/s);
    await user.fits('settlement');
  });
});
