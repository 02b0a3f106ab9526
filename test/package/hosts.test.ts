/** The ways in which a host installs the server from its source. They need the registry. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/cli.ts';
import { env, gitUrl, run } from './support.ts';

const scratch = mkdtempSync(join(tmpdir(), 'spieltisch-hosts-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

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
    const install = (...flags) => run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...flags, gitUrl());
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
