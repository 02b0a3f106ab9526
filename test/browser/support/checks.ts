/** Each check lists what is wrong with the screen as it stands. Expect an empty list. */
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { LOCALES } from '../../../src/text/language.ts';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"]';

/** Lets the last tap pass, fonts load and every movement that has an end finish. */
export async function settled(page: Page): Promise<void> {
  await page.locator('[data-tap-cover]').first().waitFor({ state: 'detached' });
  await page.evaluate(async () => {
    await document.fonts.ready;
    const finite = document.getAnimations().filter((one) => Number(one.effect?.getComputedTiming().endTime) < 5000);
    await Promise.allSettled(finite.map((one) => one.finished));
  });
}

export async function axeViolations(page: Page): Promise<string[]> {
  await settled(page);
  // Injecting axe costs more than running it, so a page that has it already keeps it.
  const options = { resultTypes: ['violations' as const] };
  const { violations } =
    (await page.evaluate((again) => window.axe?.run(again).then(({ violations }) => ({ violations })), options)) ??
    (await new AxeBuilder({ page }).options(options).setLegacyMode().analyze());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/**
 * Overflow, and controls that are smaller than 44 px, cut off or covered. Links inside a sentence may be small.
 * `scrolls` is for pages that are longer than the screen; what is in an open dialog may always scroll.
 */
export async function layoutFaults(page: Page, { scrolls = false } = {}): Promise<string[]> {
  await settled(page);
  return page.evaluate(
    ([selector, scrolls]) => {
      const faults: string[] = [];
      const root = document.documentElement;
      if (root.scrollWidth > innerWidth) faults.push(`the page is ${root.scrollWidth} px wide`);
      if (!scrolls && root.scrollHeight > innerHeight) faults.push(`the page is ${root.scrollHeight} px high`);
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      const scrolled = [root, ...document.querySelectorAll('dialog *')].map((box) => [box, box.scrollTop] as const);
      for (const control of (dialog ?? document).querySelectorAll(selector)) {
        if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('[inert], .visually-hidden'))
          continue;
        if (scrolls || dialog) control.scrollIntoView({ block: 'center', behavior: 'instant' });
        const name = `"${control.getAttribute('aria-label') ?? (control.textContent || control.outerHTML)}"`;
        const [box = control.getBoundingClientRect()] = control.getClientRects();
        const inSentence = getComputedStyle(control).display === 'inline';
        if (!inSentence && Math.min(box.width, box.height) < 43.5) {
          faults.push(`${name} is ${Math.round(box.width)} by ${Math.round(box.height)} px`);
        }
        if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
          faults.push(`${name} is off the screen`);
          continue;
        }
        const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        if (!control.matches(':disabled') && !control.contains(onTop)) {
          faults.push(`${name} is covered by ${onTop?.outerHTML.slice(0, 120)}`);
        }
      }
      for (const [box, top] of scrolled) box.scrollTop = top;
      return faults;
    },
    [CONTROLS, scrolls] as const,
  );
}

/** Signs of a missing or foreign text: a leaked value, or a ß, which Swiss German does not have. */
export async function textFaults(page: Page): Promise<string[]> {
  const words = await page.locator('body').innerText();
  return words.match(/.*(?:\bundefined\b|\bNaN\b|\[object |ß).*/g) ?? [];
}

/** Words and figures under 14 px. Drawings are left out: cards, chips and the lettering of the cloth. */
export const smallText = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll('body :not(svg, svg *, [class*="chip"] > b, .visually-hidden, .visually-hidden *)'),
    ].flatMap((element) => {
      const words = [...element.childNodes]
        .map((node) => (node instanceof Text ? node.data : ''))
        .join('')
        .trim();
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const seen = element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 1;
      return words && seen && size < 13.95 ? [`"${words}" is ${size} px high`] : [];
    }),
  );

/** Words that are cut off, stick out of their button, break in the middle or lie on others. Drawings are left out. */
export async function damagedText(page: Page): Promise<string[]> {
  await settled(page);
  return page.evaluate(() => {
    const faults = new Set<string>();
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const lines = [];
    for (let text = walker.nextNode() as Text; text; text = walker.nextNode() as Text) {
      const parent = text.parentElement;
      const drawn = parent.closest('svg, option, textarea, .visually-hidden, [class*="chip"] > b, [data-toasts]');
      if (!text.data.trim() || drawn) continue;
      if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      const around = [];
      for (let box = parent; box !== root; box = box.parentElement) around.push([box, getComputedStyle(box)]);
      if (around.some(([, { clipPath }]) => clipPath === 'inset(50%)')) continue;
      // What scrolls may pass under what does not.
      const layer = around.find(([, { position, overflowY }]) => /sticky|fixed|auto/.test(position + overflowY))?.[0];
      const frame = around.find(([box, { overflowX }]) => overflowX !== 'visible' || box.matches('button'));
      const edge = frame?.[1].overflowX === 'auto' ? undefined : frame?.[0].getBoundingClientRect();
      const name = `"${text.data.trim().slice(0, 40)}"`;
      for (const word of text.data.matchAll(/\p{L}{2,}|[\d.'’]{2,}/gu)) {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const broken = [...range.getClientRects()].filter(({ width }) => width > 0).length > 1;
        if (broken && around[0]?.[1].hyphens !== 'auto') faults.add(`"${word[0]}" breaks in the middle`);
      }
      range.selectNodeContents(text);
      for (const { left, right, top, height } of range.getClientRects()) {
        const line = { name, layer, text, left, right, top: top + height / 4, bottom: top + (3 * height) / 4 };
        const outside =
          edge && Math.max(edge.left - left, right - edge.right, edge.top - line.top, line.bottom - edge.bottom);
        if (outside > 1.5) faults.add(`${name} is cut off`);
        else lines.push(line);
      }
    }
    for (const [place, a] of lines.entries()) {
      for (const b of lines.slice(place + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a.text !== b.text && a.layer === b.layer && Math.min(across, down) > 1.5)
          faults.add(`${a.name} lies on ${b.name}`);
      }
    }
    return [...faults];
  });
}

/** Switches large text on or off as the setting does, without leaving the screen. */
export const setLargeText = (page: Page, on: boolean): Promise<boolean> =>
  page.evaluate((large) => document.documentElement.toggleAttribute('data-large', large), on);

/** Shows the screen as it stands in German and in French with large text, as another tab's settings would. */
export async function faultsInOtherLanguages(page: Page): Promise<string[]> {
  const key = 'spieltisch.preferences';
  const before = await page.evaluate((key) => localStorage.getItem(key), key);
  const tagBefore = await page.getAttribute('html', 'lang');
  async function show(stored: string, tag: string) {
    await page.evaluate(
      ([key, stored]) => {
        localStorage.setItem(key, stored);
        dispatchEvent(new StorageEvent('storage', { key }));
      },
      [key, stored],
    );
    await page.locator(`html[lang="${tag}"]`).waitFor({ state: 'attached' });
  }
  const faults: string[] = [];
  for (const language of ['de', 'fr'] as const) {
    const { format, value } = JSON.parse(before);
    await show(JSON.stringify({ format, value: { ...value, language, large: true } }), LOCALES[language]);
    for (const check of [() => layoutFaults(page, { scrolls: true }), () => textFaults(page), () => damagedText(page)])
      faults.push(...(await check()).map((fault) => `${language}: ${fault}`));
  }
  await show(before, tagBefore);
  return faults;
}

/** The layout, the text and the accessibility. */
export const screenFaults = async (page: Page, options: { scrolls?: boolean } = {}): Promise<string[]> => [
  ...(await layoutFaults(page, options)),
  ...(await textFaults(page)),
  ...(await axeViolations(page)),
];
