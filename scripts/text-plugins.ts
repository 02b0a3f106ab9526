/** What the build does with the app's words. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type HtmlTagDescriptor, type Plugin, runnerImport } from 'vite';
import { LANGUAGES, LOCALES } from '../src/text/language.ts';
import type browserText from '../src/web/text/en/browser.ts';

const fileOf = (language: string, area: string): string => {
  const shared = /^shared\/(.*)/.exec(area)?.[1];
  const path = shared ? `text/${language}/${shared}` : `web/text/${language}/${area}`;
  return fileURLToPath(new URL(`../src/${path}.ts`, import.meta.url));
};

/** Makes each module announce the areas that it names, so that they load with it and not in mid-play. */
export const textAreas = (): Plugin => ({
  name: 'text-areas',
  transform(code, id) {
    if (!/src\/web\/.*\.tsx?$/.test(id)) return null;
    const calls = code.matchAll(/\b(?:useText\(|textOf\(|textIn\([^,]+,\s*)['"]([\w/-]+)['"]\)/g);
    const areas = [...new Set([...calls].map(([, area = '']) => area))];
    if (areas.length === 0) return null;
    const missing = LANGUAGES.flatMap((language) => areas.map((area) => fileOf(language, area))).filter(
      (file) => !existsSync(file),
    );
    if (missing.length > 0) this.error(`These texts are missing: ${missing.join(', ')}`);
    return {
      code: `${code}\nimport { needText } from '/text/index.ts';\nneedText(...${JSON.stringify(areas)});`,
      map: null,
    };
  },
});

/** Writes into index.html, in every language, what is said where the app cannot run. public/old-browser.js picks one. */
export const browserNotices = (): Plugin => ({
  name: 'browser-notices',
  async transformIndexHtml() {
    const tags: HtmlTagDescriptor[] = [];
    for (const language of LANGUAGES) {
      const t = (await runnerImport<{ default: typeof browserText }>(fileOf(language, 'browser'))).module.default;
      const lang = LOCALES[language];
      const notice = [
        { tag: 'h1', children: t.tooOld },
        { tag: 'p', children: t.needs },
        { tag: 'button', attrs: { type: 'button' }, children: t.tryAnyway },
      ];
      tags.push(
        { tag: 'noscript', injectTo: 'body', children: [{ tag: 'p', attrs: { lang }, children: t.needsScript }] },
        {
          tag: 'div',
          injectTo: 'body',
          attrs: { lang, hidden: true, role: 'alert', 'data-old-browser': language },
          children: notice,
        },
      );
    }
    return tags;
  },
});
