/** Installs the package as a stranger would, in an empty folder outside the checkout. It needs the registry. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/cli.ts';
import { connect } from '../support/client.ts';
import { tokenOf } from '../support/table.ts';

const scratch = mkdtempSync(join(tmpdir(), 'spieltisch-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// What `npm run` says about this checkout must not reach the stranger's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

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
  'a git URL': () =>
    `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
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

/** The last commit in a folder of its own, as `git clone` or a ZIP file gives it. */
function copyOfSource(name) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  run(ROOT, 'sh', '-c', 'git archive HEAD | tar -x -C "$0"', folder);
  return folder;
}

async function expectServing(cwd, [program, ...args], check = async (_url) => {}) {
  const server = spawn(program, [...args, '--host', '127.0.0.1', '--port', '0'], { cwd, env });
  const exited = once(server, 'exit');
  let printed = '';
  server.stdout.on('data', (data) => {
    printed += data;
  });
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toContain('Ctrl+C');
    const [url] = /http:\/\/[\d.:]+/.exec(printed);
    const { headers } = await fetch(url, { headers: { 'accept-encoding': 'br' } });
    expect(headers.get('content-encoding')).toBe('br');
    await check(url);
  } finally {
    server.kill();
  }
  expect((await exited)[0]).toBe(0);
}

describe('without the build tools', { timeout: 1_200_000 }, () => {
  it('npm install --omit=dev builds all the same', async () => {
    const folder = copyOfSource('omit-dev');
    run(folder, 'npm', 'install', '--omit=dev');
    expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
    await expectServing(folder, [process.execPath, 'dist/cli/main.js', 'serve']);
  });

  it('a global install from a git URL asks for --install-links, and works with it', async () => {
    const prefix = join(scratch, 'global');
    mkdirSync(prefix);
    const install = (...flags) =>
      run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...flags, SOURCES['a git URL']());
    expect(install).toThrow('add --install-links');
    install('--install-links');
    await expectServing(prefix, [join(prefix, 'bin/spieltisch'), 'serve']);
  });
});

it("the Dockerfile's steps, done in plain folders, give a server that passes its health check", {
  timeout: 1_200_000,
}, async () => {
  const context = copyOfSource('context');
  for (const ignored of readFileSync(join(context, '.dockerignore'), 'utf8').trim().split('\n')) {
    rmSync(join(context, ignored), { recursive: true, force: true });
  }
  const stages = [];
  const said = {};
  const inStage = (text, stage = stages.at(-1)) => text.replace(/(?<=^| )\/(?=app|data)/g, `${stage}/`);
  for (const [, step, rest] of readFileSync(join(context, 'Dockerfile'), 'utf8').matchAll(/^([A-Z]+) (.*)/gm)) {
    said[step] = rest;
    const words = rest.split(' ');
    if (step === 'FROM') stages.push(mkdtempSync(join(scratch, 'stage-')));
    if (step === 'WORKDIR') mkdirSync(inStage(rest));
    // The image's user does not exist here.
    if (step === 'RUN') run(inStage(said.WORKDIR), 'sh', '-c', inStage(rest).replace('chown node', 'chown $(id -u)'));
    if (step === 'COPY') {
      const from = words[0] === '--from=build' ? inStage(words[1], stages[0]) : join(context, words[0]);
      cpSync(from, join(inStage(said.WORKDIR), words.at(-1)), { recursive: true });
    }
  }
  const app = inStage(said.WORKDIR);
  expect(existsSync(join(app, 'node_modules/vite'))).toBe(false);
  const { services } = parse(readFileSync(join(context, 'compose.yaml'), 'utf8'));
  expect(services.spieltisch.volumes).toEqual([`tables:${said.VOLUME}`]);
  expect(services.caddy.environment.SPIELTISCH_UPSTREAM).toBe(`spieltisch:${said.EXPOSE}`);
  let checkHealth;
  for (const command of [JSON.parse(said.CMD), services.spieltisch.command]) {
    await expectServing(
      app,
      [...JSON.parse(said.ENTRYPOINT), ...command].map((word) => inStage(word)),
      async (url) => {
        const words = JSON.parse(said.HEALTHCHECK.replace('CMD ', '').replace(`http://127.0.0.1:${said.EXPOSE}`, url));
        checkHealth = () => run(app, ...words);
        checkHealth();
      },
    );
  }
  expect(checkHealth).toThrow();
  expect(readdirSync(inStage(said.VOLUME))).toEqual(['spieltisch.db']);
});
