/** From a tap on the evening planner to its first picture, with nothing cached. */
import { existsSync } from 'node:fs';
import { launch, openDevice } from '../test/browser/support/browser.ts';
import { staticHost } from '../test/browser/support/static-host.ts';
import { report } from './yardstick.ts';

const LIMIT_MS = 1000;
const VISITS = 3;

async function firstPicture(): Promise<number> {
  const [browser, host] = await Promise.all([launch(), staticHost()]);
  try {
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const { page, context } = await openDevice(browser, `${host.url}#/tools/ragaz`);
      await page.getByRole('link', { name: /Evening planner/ }).waitFor();
      const start = await page.evaluate("location.hash = '#/planner'; performance.now()");
      const drawn = await page.waitForFunction("document.querySelector('canvas') && performance.now()");
      times.push(Number(await drawn.jsonValue()) - Number(start));
      await context.close();
    }
    return Math.min(...times);
  } finally {
    await Promise.all([browser.close(), host.close()]);
  }
}

if (existsSync(new URL('../dist/web/index.html', import.meta.url))) {
  const time = await firstPicture();
  report('first picture within a second', `${Math.round(time)} ms`, LIMIT_MS / time, 1);
} else {
  console.log('  This needs the app: run `npm run build` first.');
}
