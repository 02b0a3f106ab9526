/** A walk through all that can be reached from a screen, which taps each control twice. */
import type { Page } from 'playwright-core';
import { tapTwiceAt } from './clumsy.ts';

/**
 * Runs in the page. Waits until the screen has come to rest, and names the controls on top. `clicks` has one entry for
 * each click that got through to a control since `aim`: whether that control is repeatable.
 */
async function survey() {
  const CONTROLS = 'button, a[href^="#"], summary, label:has([type="radio"], [type="checkbox"])';
  const BUSY = [
    '[data-tap-cover]',
    'main [role="status"]:not([hidden]):has(> span:empty)',
    '[aria-busy="true"]',
    // A lesson holds its table up until the guide has been read.
    '[data-caught-up="false"]:not(:has([data-guide] button))',
  ].join();
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  if (!window.clicks) {
    window.clicks = [];
    let lastTarget = null;
    const count = ({ target, detail }) => {
      const control = target.matches('dialog') ? target : target.closest(CONTROLS);
      // A label passes its click on to its input.
      const passedOn = target.matches('input') && lastTarget?.closest('label') === control && lastTarget !== target;
      lastTarget = target;
      if (control && detail > 0 && !passedOn) window.clicks.push(control.closest('[data-repeatable]') !== null);
    };
    document.addEventListener('click', count, { capture: true });
  }
  async function rest() {
    const givenUpAt = Date.now() + 120_000;
    do {
      await new Promise((resolve) => setTimeout(resolve, 40));
      if (Date.now() > givenUpAt)
        throw new Error(`${location.hash} stays busy: ${all(BUSY)[0]?.cloneNode().outerHTML}`);
    } while (!document.querySelector('main') || document.querySelector(BUSY));
    const finite = document.getAnimations().filter((one) => Number(one.effect?.getComputedTiming().endTime) < 5000);
    await Promise.allSettled(finite.map((one) => one.finished));
  }
  await rest();

  // Controls are told apart by their names, so the walk stays in one language.
  const english = all('label').find((label) => label.textContent === 'English');
  if (english && !english.control.checked) english.click();
  while (!document.documentElement.lang.startsWith('en')) await rest();
  // Forms lead on only once they are filled in.
  for (const [at, field] of all('input:not([type], [inputmode]), dialog textarea').entries()) {
    if (field.value !== '') continue;
    field.focus();
    if (field !== document.activeElement) continue;
    const words = field.matches('textarea') ? 'Anna\nBeat\nCleo\nDani' : `Player ${'ABCDEFGH'[at]}`;
    document.execCommand('insertText', false, words);
    await rest();
  }

  const dialog = all('dialog[open]').at(-1);
  const alike = new Map();
  window.controls = all(CONTROLS, dialog).filter((control) => {
    if (control.matches(':disabled, :has(:disabled)') || !control.checkVisibility({ visibilityProperty: true }))
      return false;
    // Two cells stand for a whole chart, and two cards for a hand.
    const kind = control.matches('td *, [data-spot="hand"] *, [data-mini]') ? control.tagName : control;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return alike.get(kind) <= 2;
  });
  const plain = (words) => words.replace(/[\d.'’+−±]+/g, '').slice(0, 24);
  const place = dialog
    ? plain(dialog.querySelector('h2').textContent)
    : /^#?(\/[a-zA-Z]+(?=\/|$)){0,3}/.exec(location.hash)[0];
  const keys = window.controls.map((control) => {
    const card = control.matches('[data-spot="hand"] *') && `card${control.matches('[data-answer]') ? '!' : ''}`;
    return `${place} > ${card || plain(control.ariaLabel ?? control.textContent)}`;
  });
  const onward = window.controls.findLastIndex((control) => control.matches('[data-answer], [data-default]'));
  return { address: location.href, keys, onward, clicks: window.clicks.splice(0) };
}

/** Runs in the page. Gives a point at which a finger meets the control, if there is one. */
function aim(at: number) {
  const control = window.controls[at];
  control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const [box = control.getBoundingClientRect()] = control.getClientRects();
  const points = [0.5, 0.2, 0.8].map((share) => [box.x + box.width * share, box.y + box.height * share]);
  return points.find((point) => control.contains(document.elementFromPoint(...point)));
}

/** Stands for going back to the walk's address, which can be done from anywhere. */
const HOME = 'home';
/** A way that keeps leading somewhere else is given up, and so is a game that shows nothing new. */
const MOST_DETOURS = 6;
const MOST_MOVES = 25;

/** The first step of the shortest known way to a control that `isWanted`. */
function wayTo(isWanted: (key: string) => boolean, keys: string[], leadsTo: Map<string, string[]>) {
  const firstSteps = new Map([...keys.toReversed(), HOME].map((key) => [key, key]));
  for (const [key, first] of firstSteps) {
    if (isWanted(key)) return { first, goal: key };
    for (const next of leadsTo.get(key) ?? []) if (!firstSteps.has(next)) firstSteps.set(next, first);
  }
  return null;
}

/**
 * A fault is a second tap that got through. `missed` names the controls that were seen, and had gone for good before
 * their turn came. The way to a control that was not tapped yet is clicked, which needs no waiting.
 */
export async function tapEverythingTwice(page: Page, mostTaps = Number.POSITIVE_INFINITY) {
  const home = page.url();
  const isAway = (address: string) => (home.endsWith('#/') ? address !== home : !address.startsWith(home));
  const tapped = new Set<string>();
  const tries = new Map<string, number>();
  const leadsTo = new Map<string, string[]>();
  const faults: string[] = [];
  const isWanted = (key: string) => key !== HOME && !tapped.has(key) && (tries.get(key) ?? 0) < MOST_DETOURS;
  const click = (at: number) => page.evaluate((index) => window.controls[index].click(), at);
  const goHome = () => page.evaluate((address) => location.assign(address), home);
  // A tap may load the page anew.
  const look = () => page.evaluate(survey).catch(() => page.waitForLoadState().then(() => page.evaluate(survey)));

  let screen = await look();
  leadsTo.set(HOME, screen.keys);
  for (let moves = 0; tapped.size < mostTaps; ) {
    // From the bottom up, so that a dialog's close button comes last.
    const way = wayTo(isWanted, screen.keys, leadsTo);
    if (!way) {
      if (screen.onward < 0 || moves++ >= MOST_MOVES) break;
      await click(screen.onward);
      screen = await look();
      continue;
    }
    const { first, goal } = way;
    const at = screen.keys.lastIndexOf(first);
    const gap = [120, 250, 400][tapped.size % 3];
    if (first === HOME) await goHome();
    else if (first !== goal) await click(at);
    else {
      const point = await page.evaluate(aim, at);
      if (point) await tapTwiceAt(page, ...point, gap);
    }
    screen = await look();
    const hasArrived = first !== goal && screen.keys.includes(goal);
    if (!hasArrived) tries.set(goal, (tries.get(goal) ?? 0) + 1);
    // A control counts as tapped only if the first tap was seen to arrive.
    if (first === goal && screen.clicks.length > 0) tapped.add(goal);
    if (screen.clicks.length > 1 && screen.clicks.includes(false)) faults.push(`${goal}, after ${gap} ms`);
    if (isAway(screen.address)) screen = await goHome().then(look);
    leadsTo.set(first, screen.keys);
  }
  return {
    tapped: [...tapped],
    missed: [...new Set([...leadsTo.values(), [...tries.keys()]].flat())].filter((key) => !tapped.has(key)),
    faults,
  };
}
