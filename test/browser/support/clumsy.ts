/** Somebody who taps everything twice. */
import type { CDPSession, Locator, Page } from 'playwright-core';
import { settled } from './checks.ts';

const LONGEST_REAL_WAIT_MS = 150;

const inputs = new WeakMap<Page, CDPSession>();

/**
 * Two touches `gap` milliseconds apart, the second a little off. They carry their own times, so that the gap is the
 * same on a slow machine; the real wait lets the screen change under the finger.
 */
export async function tapTwiceAt(page: Page, x: number, y: number, gap = 250): Promise<void> {
  const input = inputs.get(page) ?? (await page.context().newCDPSession(page));
  inputs.set(page, input);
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
}

export async function tapTwice(control: Locator, gap?: number): Promise<void> {
  await control.tap({ trial: true });
  await settled(control.page());
  const { x, y, width, height } = await control.boundingBox();
  await tapTwiceAt(control.page(), x + width / 2, y + height / 2, gap);
}
