/** From a tap on the slate to the season's table, with 200 evenings in the browser's storage and none in memory. */
import { existsSync } from 'node:fs';
import { type Random, seededRandom, shuffled } from '../src/core/random.ts';
import { RAMSER_RULES } from '../src/ramser/rules.ts';
import { NO_CLUB, withMembers } from '../src/slate/club/club.ts';
import { type Bundle, bundleText } from '../src/slate/files/bundle.ts';
import { drawTables } from '../src/slate/night/draw.ts';
import { launch, openDevice } from '../test/browser/support/browser.ts';
import { staticHost } from '../test/browser/support/static-host.ts';
import { bookOf, nightOf, played } from '../test/slate/support.ts';
import { report } from './yardstick.ts';

const LIMIT_MS = 1000;
const EVENINGS = 200;
const DEALS = 50;
const VISITS = 3;

const members = Array.from({ length: 40 }, (_, at) => ({ id: `m${at}`, name: `Member ${at}`, changedAt: 1 }));
const club = withMembers(NO_CLUB, members);
const some = (random: Random, count: number) =>
  shuffled(random, members)
    .slice(0, count)
    .map(({ id, name }) => ({ name, member: id }));
const dayOf = (evening: number): string => new Date(Date.UTC(2023, 0, 6 + 7 * evening)).toISOString().slice(0, 10);

function loneSlates(random: Random): Bundle {
  const books = Array.from({ length: EVENINGS }, (_, at) =>
    played(bookOf([], { id: `e${at}`, date: dayOf(at), rules: RAMSER_RULES, people: some(random, 5) }), random, DEALS),
  );
  return { club, nights: [], books, penFor: null };
}

function clubNights(random: Random): Bundle {
  const all = Array.from({ length: EVENINGS }, (_, at) => {
    const { tables } = drawTables(random, some(random, 23), [], true);
    return nightOf(tables, {
      key: at.toString(16).padStart(32, '0'),
      date: dayOf(at),
      rules: RAMSER_RULES,
      online: false,
    });
  });
  const books = all.flatMap((night) => night.books).map((book) => played(book, random, DEALS));
  return { club, nights: all.map(({ night }) => night), books, penFor: null };
}

async function opening(season: Bundle): Promise<{ wall: number; processor: number }> {
  const [browser, host] = await Promise.all([launch(), staticHost()]);
  try {
    const { page } = await openDevice(browser, `${host.url}#/slate`);
    const backup = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(bundleText(season)) };
    await page.locator('input[type=file]').setInputFiles(backup);
    await page.getByRole('button', { name: `All ${EVENINGS} evenings` }).waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const processorMs = async (): Promise<number> => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'ProcessTime')?.value ?? Number.NaN);
    };
    const best = { wall: Infinity, processor: Infinity };
    for (let visit = 0; visit < VISITS; visit++) {
      await page.goto(host.url);
      await page.reload();
      await page.getByRole('heading', { level: 1 }).waitFor();
      const before = await processorMs();
      const start = await page.evaluate("location.hash = '#/slate'; performance.now()");
      const drawn = await page.waitForFunction("document.querySelector('tbody tr') && performance.now()");
      best.processor = Math.min(best.processor, (await processorMs()) - before);
      best.wall = Math.min(best.wall, Number(await drawn.jsonValue()) - Number(start));
    }
    return best;
  } finally {
    await Promise.all([browser.close(), host.close()]);
  }
}

if (existsSync(new URL('../dist/web/index.html', import.meta.url))) {
  for (const [name, make] of [
    ['200 slates', loneSlates],
    ['200 nights of five tables', clubNights],
  ] as const) {
    const { wall, processor } = await opening(make(seededRandom(1)));
    report(name, `${Math.round(wall)} ms, processor ${Math.round(processor)} ms`, LIMIT_MS / wall, 1);
  }
} else {
  console.log('  This needs the app: run `npm run build` first.');
}
