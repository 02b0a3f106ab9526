/** Keys as people press them. */
import type { Page } from 'playwright-core';

/** The app takes the same key for a slip if it comes sooner than half a second. */
const DELIBERATE_MS = 520;

const lastPress = new WeakMap<Page, { key: string; at: number }>();

/** Presses each key on purpose, which takes a moment where it is the same as the one before. */
export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    const last = lastPress.get(page);
    if (last?.key === key) await page.waitForTimeout(Math.max(0, last.at + DELIBERATE_MS - Date.now()));
    await page.keyboard.press(key);
    lastPress.set(page, { key, at: Date.now() });
  }
}

const CODES = { Enter: { code: 'Enter', text: '\r', number: 13 }, ' ': { code: 'Space', text: ' ', number: 32 } };

/**
 * A key that bounces, or with `held` one that repeats. `between` waits for the screen to offer the next move.
 * The presses carry their own times, so that the gap is the same on a slow machine.
 */
export async function pressTwice(page: Page, key: string, between: () => Promise<unknown>, { held = false } = {}) {
  const { code, text, number } = CODES[key] ?? { code: `Key${key.toUpperCase()}`, text: key };
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, after, more = {}) =>
    input.send('Input.dispatchKeyEvent', {
      type,
      key,
      code,
      windowsVirtualKeyCode: number,
      timestamp: start + after,
      ...more,
    });
  const gap = held ? 2 : 0.4;
  await send('keyDown', 0, { text });
  if (!held) await send('keyUp', 0);
  await between();
  await send('keyDown', gap, { text, autoRepeat: held });
  await send('keyUp', gap);
  await input.detach();
}
