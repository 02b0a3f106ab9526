/** Installs the package as a stranger would, in an empty folder outside the checkout. It needs the registry. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { connect } from '../support/client.ts';
import { tokenOf } from '../support/table.ts';
import { env, gitUrl, run } from './support.ts';

const scratch = mkdtempSync(join(tmpdir(), 'spieltisch-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const PROGRAM = `
import { type Card, formatFrancs } from 'spieltisch';
import { analyse } from 'spieltisch/analysis';
import { PRESETS, totalOf } from 'spieltisch/blackjack';
import { baselineBot, playArena } from 'spieltisch/bots';
import { joinTable, type TableClient } from 'spieltisch/client';
import { RAMSER_RULES } from 'spieltisch/ramser';
import { replay } from 'spieltisch/record';

const hand: Card[] = ['Ah', '7d'];
// @ts-expect-error There is no such card, and the types know it.
const wrong: Card = '1x';
const result = replay('{ game: ramser, players: [a, b, c, d], deals: [{ tricks: { a: 5, b: 0 } }] }');
export const join: (link: string, options: { name: string }) => Promise<TableClient> = joinTable;
export const answers = [
  totalOf(hand).points,
  formatFrancs(RAMSER_RULES.fine),
  analyse(PRESETS.classic).ev.toFixed(6),
  playArena({ players: 4, deals: 2, challenger: baselineBot }).advantage,
  'settlement' in result ? result.settlement.glass : wrong,
];
`;
const ANSWERS = [18, '0.50', '-0.006712', 0, 50];

const SOURCES = {
  'npm pack'() {
    run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((file) => file.endsWith('.tgz')),
    );
  },
  // It installs the last commit, and builds it.
  'a git URL': gitUrl,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const folder = join(scratch, source.replaceAll(' ', '-'));
  const answersOf = (file) =>
    JSON.parse(
      run(
        folder,
        process.execPath,
        '--input-type=module',
        '-e',
        `console.log(JSON.stringify((await import('./${file}')).answers))`,
      ),
    );

  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    run(folder, 'npm', 'install', SOURCES[source]());
  });

  it('brings nothing that only the build needs', () => {
    const tools = ['react', 'vite', 'typescript', 'vitest', 'motion', 'playwright-core', '@biomejs', 'spieltisch/src'];
    expect(tools.filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual([]);
  });

  it.each([
    ['replay node_modules/spieltisch/examples/ramser.yaml', 'settlement'],
    ['verify node_modules/spieltisch/examples/exported.yaml', 'status'],
    ['advise --game ragaz --hand 6,5 --dealer T', 'values'],
    ['edge --game ragaz', 'houseMoneyAdded'],
    ['chart --game classic', 'pairs'],
    ['simulate --game ragaz --deals 1000000 --threads 2', 'standardError'],
    ['arena --players 4 --deals 4 --samples 20', 'advantage'],
  ])('runs %s', (line, field) => {
    expect(JSON.parse(run(folder, 'npx', 'spieltisch', ...line.split(' '), '--json'))).toHaveProperty(field);
  });

  it('serves the whole app, and plays a deal with bots', async () => {
    const server = spawn(join(folder, 'node_modules/.bin/spieltisch'), ['serve', '--port', '0'], { cwd: folder, env });
    try {
      let printed = '';
      server.stdout.on('data', (data) => {
        printed += data;
      });
      await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\/\/[\w.]+:\d+/);
      const url = `http://127.0.0.1:${/http:\/\/[\w.]+:(\d+)/.exec(printed)[1]}`;
      const built = readdirSync(join(ROOT, 'dist/web/assets')).length;
      const assets = readdirSync(join(folder, 'node_modules/spieltisch/dist/web/assets'));
      expect(assets).toHaveLength(built);
      const page = await (await fetch(url)).text();
      const script = /src="\.\/(assets\/.+?\.js)"/.exec(page)[1];
      for (const path of ['healthz', 'sw.js', script]) expect((await fetch(`${url}/${path}`)).status).toBe(200);

      const body = JSON.stringify({ game: 'ramser', name: 'Anna', token: tokenOf('Anna'), bots: 3 });
      const opened = await fetch(`${url}/api/tables`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const anna = await connect(url, (await opened.json()).id, 'Anna');
      await anna.play(() => anna.view.evening.deals > 0);
      await anna.close();
    } finally {
      server.kill();
      await once(server, 'exit');
    }
  });

  it('imports with its types in Node', () => {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'program.ts');
    expect(answersOf('program.js')).toEqual(ANSWERS);
  });

  it('bundles for a browser', async () => {
    const lib = { entry: 'program.ts', formats: ['es'], fileName: 'bundle' };
    const [{ output }] = await build({ root: folder, configFile: false, logLevel: 'error', build: { lib } });
    expect(output[0].imports).toEqual([]);
    expect(output[0].code).not.toContain('browser-external');
    expect(answersOf('dist/bundle.js')).toEqual(ANSWERS);
  });
});
