/** A browser's page translator, which changes the page as the real one does but keeps the words. */
import type { Page } from 'playwright-core';

/** Runs in the page. Neighbouring text nodes are translated as one, and the result takes their place. */
function translatePage(manner: 'chrome' | 'firefox') {
  const done = new WeakMap();
  function replace(run: Text[]) {
    const words = run.map(({ data }) => data).join('');
    if (!words.trim() || (run.length === 1 && done.get(run[0]) === words)) return;
    if (manner === 'firefox') {
      run[0].data = words;
      done.set(run[0], words);
    } else {
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = words;
      run[0].before(font);
    }
    for (const text of run.slice(manner === 'firefox' ? 1 : 0)) text.parentNode.removeChild(text);
  }
  setInterval(() => {
    for (const element of document.querySelectorAll('body :not(font, script, textarea, option)')) {
      if (element.closest('[translate="no"]')) continue;
      const runs: Text[][] = [[]];
      for (const node of element.childNodes) node instanceof Text ? runs.at(-1).push(node) : runs.push([]);
      runs.forEach(replace);
    }
  }, 60);
}

/** From the next load on. Like the real one, it runs apart from the page's own scripts. */
export async function translate(page: Page, manner: 'chrome' | 'firefox'): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Page.enable');
  const source = `(${translatePage})(${JSON.stringify(manner)})`;
  await tools.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName: 'translator' });
}

export const translated = (page: Page): Promise<string[]> => page.locator('font > font').allTextContents();
