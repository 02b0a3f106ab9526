/** Each check lists what is wrong with the screen as it stands. Expect an empty list. */
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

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

/** Switches large text on or off as the setting does, without leaving the screen. */
export const setLargeText = (page: Page, on: boolean): Promise<boolean> =>
  page.evaluate((large) => document.documentElement.toggleAttribute('data-large', large), on);

/** All of the checks above. */
export const screenFaults = async (page: Page, options: { scrolls?: boolean } = {}): Promise<string[]> => [
  ...(await layoutFaults(page, options)),
  ...(await textFaults(page)),
  ...(await axeViolations(page)),
];
