/** Somebody who taps everything twice. */
import type { Locator, Page } from 'playwright-core';
import { settled } from './checks.ts';

const LONGEST_REAL_WAIT_MS = 150;

/**
 * Two touches `gap` milliseconds apart, the second a little off. They carry their own times, so that the gap is the
 * same on a slow machine; the real wait lets the screen change under the finger.
 */
export async function tapTwiceAt(page: Page, x: number, y: number, gap = 250): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() - gap;
  for (const [after, off] of [
    [0, 0],
    [gap, 4],
  ]) {
    if (after > 0) await page.waitForTimeout(Math.min(gap, LONGEST_REAL_WAIT_MS));
    const timestamp = (start + after) / 1000;
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + off, y: y - off }],
      timestamp,
    });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await input.detach();
}

export async function tapTwice(control: Locator, gap?: number): Promise<void> {
  await control.tap({ trial: true });
  await settled(control.page());
  const { x, y, width, height } = await control.boundingBox();
  await tapTwiceAt(control.page(), x + width / 2, y + height / 2, gap);
}

/** Runs in the page: lists the controls on top, and counts the clicks that get through to them. */
function survey() {
  const CONTROLS = 'button, a[href^="#"], summary, label:has([type="radio"], [type="checkbox"])';
  if (!window.clicks) {
    window.clicks = [];
    document.addEventListener(
      'click',
      ({ target, detail }) => {
        const control = target.matches('dialog') ? target : target.closest(CONTROLS);
        // A label passes its click on to its input.
        const passedOn =
          target.matches('input') && window.lastTarget?.closest('label') === control && window.lastTarget !== target;
        window.lastTarget = target;
        if (control && detail > 0 && !passedOn) window.clicks.push(control.closest('[data-repeatable]') !== null);
      },
      { capture: true },
    );
  }
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const alike = new Map();
  window.controls = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((control) => {
    if (control.matches(':disabled, :has(:disabled)') || !control.checkVisibility({ visibilityProperty: true }))
      return false;
    // Two cells stand for a whole chart, and two cards for a hand.
    const kind = control.matches('td *, label, [data-spot="hand"] *, [data-mini]') ? control.tagName : control;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return alike.get(kind) <= 2;
  });
  return window.controls.map((control, at) => {
    const name = control.matches('[data-spot="hand"] *')
      ? `card ${'abcdefghijklmnop'[at]}${control.matches('[data-answer]') ? '!' : ''}`
      : (control.ariaLabel ?? control.textContent).replace(/[\d.'’+−±]+/g, '').slice(0, 24);
    return `${dialog?.querySelector('h2').textContent.replace(/\d/g, '') ?? ''} > ${name}`;
  });
}

function aim(at: number) {
  const control = window.controls[at];
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  window.clicks.length = 0;
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}

const MOST_VISITS = 14;

/**
 * Taps every control twice that can be reached from this screen, and returns to it when a tap leads away.
 * `ready` waits until the screen has come to rest. A fault is a second tap that got through.
 */
export async function tapEverythingTwice(page: Page, ready: () => Promise<unknown>, mostTaps: number) {
  const home = page.url();
  const visits = new Map<string, number>();
  const leadsTo = new Map<string, string[]>();
  const faults: string[] = [];
  const isNew = (key: string) => !visits.has(key);
  const leadsToNew = (key: string, steps: number) =>
    visits.get(key) < MOST_VISITS &&
    leadsTo.get(key)?.some((next) => isNew(next) || (steps > 1 && leadsToNew(next, steps - 1)));
  let last = null;

  for (let taps = 0; ; taps++) {
    if (!page.url().startsWith(home) || (home.endsWith('#/') && page.url() !== home)) await page.goto(home);
    await ready();
    await settled(page);
    const keys = await page.evaluate(survey);
    if (last)
      leadsTo.set(
        last.key,
        keys.filter((key) => !last.keys.includes(key)),
      );
    // From the bottom up, so that a dialog's close button comes last.
    const key =
      keys.findLast(isNew) ??
      keys.findLast((each) => leadsToNew(each, 1)) ??
      keys.findLast((each) => leadsToNew(each, 2)) ??
      keys.find((each) => each.endsWith('> Close'));
    if (key === undefined || taps >= mostTaps || visits.get(key) > 2 * MOST_VISITS)
      return { tapped: [...visits.keys()], faults };
    visits.set(key, (visits.get(key) ?? 0) + 1);
    last = { key, keys };
    const point = await page.evaluate(aim, keys.lastIndexOf(key));
    if (!point) continue;
    const gap = [120, 250, 400][taps % 3];
    await tapTwiceAt(page, ...point, gap);
    await settled(page);
    const clicks = await page.evaluate(() => window.clicks ?? []);
    if (clicks.length > 1 && !clicks.every((repeatable) => repeatable)) faults.push(`${key}, after ${gap} ms`);
  }
}
