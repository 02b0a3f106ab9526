/** `spieltisch serve` in a real terminal, which util-linux's `script` provides. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { networkUrls } from '../../src/server/http/addresses.ts';
import { MAIN } from '../support/cli.ts';
import { connect } from '../support/client.ts';
import { createTable, scratchFolder } from '../support/server.ts';
import { PATIENT } from './support.ts';

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout);

async function inTerminal(commandLine) {
  const folder = scratchFolder();
  // In the place of the desktop's opener, which would start a browser.
  writeFileSync(join(folder, 'browser'), `#!/bin/sh\necho "$1" > ${folder}/opened\n`, { mode: 0o755 });
  const env = {
    ...process.env,
    BROWSER: join(folder, 'browser'),
    DE: 'generic',
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    XDG_CURRENT_DESKTOP: '',
  };
  const serve = `${process.execPath} ${MAIN} serve --port 0`;
  const terminal = spawn('script', ['-qec', commandLine(serve), '/dev/null'], { cwd: folder, env });
  const exited = once(terminal, 'exit').then(([status]) => status);
  onTestFinished(async () => {
    terminal.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  let screen = '';
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  await expect.poll(() => screen, PATIENT).toContain('Ctrl+C');
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(screen);
  return { url, folder, exited, screen: () => screen, press: (keys) => terminal.stdin.write(keys) };
}

test.skipIf(!hasScript)('N opens the table to the network without dropping anybody, O opens the browser', async () => {
  const { url, folder, exited, screen, press } = await inTerminal((serve) => `exec ${serve}`);
  expect(screen()).toMatch(/Press N.*Press O/s);
  expect(screen()).not.toContain('0.0.0.0');
  const anna = await connect(url, (await createTable(url)).id, 'Anna');
  // All of 127.0.0.0/8 is this machine, but only a server that listens everywhere answers at this one.
  const elsewhere = () => fetch(`${url.replace('127.0.0.1', '127.0.0.2')}/api/info`).then((answer) => answer.json());
  await expect(elsewhere()).rejects.toThrow();

  press('Nn');
  const shared = networkUrls('0.0.0.0', Number(new URL(url).port));
  await expect.poll(screen, PATIENT).toMatch(shared.length > 0 ? /[█▀▄ ]{25}.*firewall/s : /on no network/);
  expect((await elsewhere()).networkUrls).toEqual(shared);
  expect([await anna.send({ type: 'say', phrase: 'hello' }), anna.closings]).toEqual([null, []]);

  press('o');
  const opened = join(folder, 'opened');
  await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), PATIENT).toBe(`${url}\n`);
  press('\u0003');
  expect(await exited).toBe(0);
  anna.close();
});

test.skipIf(!hasScript)('as a background job it leaves the terminal alone, and so is not suspended', async () => {
  const { url, screen, press, exited } = await inTerminal((serve) => `bash -mc '${serve} & read; kill %1; wait'`);
  expect(screen()).not.toContain('Press N');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  press('\n');
  await exited;
});
