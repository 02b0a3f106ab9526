/** Puts a known shift on a device, and works it by keyboard. */

import { strategyFor } from '../../../src/analysis/analyse.ts';
import { trayFor } from '../../../src/web/games/blackjack/paying/payment.ts';
import { EMPTY_BOOKS, LEVELS, stepsFor } from '../../../src/web/screens/dealer/work/shift.ts';
import { openDevice } from './browser.ts';
import { pressKeys } from './keys.ts';

export const stepsOfShift = ({ rules, level, seed }) => stepsFor(rules, strategyFor(rules).chart, LEVELS[level], seed);

/** A shift that begins with the first deal of which `holds` is true. */
export function firstDeal(rules, level, holds) {
  for (let seed = 0; ; seed++) {
    const shift = { level, rules, deal: 1, seed, step: 0, slipped: false, books: EMPTY_BOOKS };
    if (holds(stepsOfShift(shift))) return shift;
  }
}

export async function openShift(browser, url, shift, options = {}) {
  const device = await openDevice(browser, url, options);
  const kept = JSON.stringify({ format: 1, value: { shift, bests: {} } });
  await device.page.evaluate((value) => localStorage.setItem('spieltisch.dealer', value), kept);
  await device.page.goto(`${url}#/dealer${shift ? '/shift' : ''}`);
  return device;
}

export const keptShift = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('spieltisch.dealer')).value.shift);

export const atStep = (page, step) => page.locator(`[data-step="${step}"]`).waitFor();

/** The keys of the chips that make an amount, found by trying the largest first. */
function chipKeys(tray, amount) {
  if (amount === 0) return [];
  for (const chip of tray.toReversed().filter((each) => each <= amount)) {
    const rest = chipKeys(tray, amount - chip);
    if (rest) return [String(tray.indexOf(chip) + 1), ...rest];
  }
  return null;
}

function keysFor({ felt, task }) {
  switch (task.kind) {
    case 'card':
      return [task.to === 'dealer' ? 'd' : String(task.to.box)];
    case 'say':
      return [{ noMoreBets: 'n', insurance: 'i', peek: 'c', stand: 's' }[task.phrase]];
    case 'request':
      return [task.refusal ? '1' : '2'];
    case 'settle': {
      const { net, amount } = task.payment;
      const chips = net === -amount ? [] : chipKeys(trayFor(felt.rules), Math.abs(net));
      return [...chips, 'tsp'[Math.sign(net) + 1]];
    }
    default:
      return [String(task.options.indexOf(task.right) + 1)];
  }
}

export async function doStep(page, steps, at) {
  await atStep(page, at);
  await pressKeys(page, ...keysFor(steps[at]));
}

export async function workUntil(page, steps, end) {
  for (let at = (await keptShift(page)).step; at < end; at++) if (steps[at].task) await doStep(page, steps, at);
  await atStep(page, end);
}
