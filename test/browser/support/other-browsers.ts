/** Firefox and WebKit as Debian ships them. Playwright drives only its own builds of them, so these speak WebDriver. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import WebSocket from 'ws';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The JSON of an expression's value in the page. */
  evaluate(expression: string): Promise<string>;
  /** One source of input and its actions, as WebDriver has them. */
  perform(source: object): Promise<unknown>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** Starts a program with a home folder of its own, which `stop` removes. */
function start(program: string, argumentsFor: (home: string) => string[], env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'spieltisch-browser-'));
  const child = spawn(program, argumentsFor(home), { env: { PATH: process.env.PATH, HOME: home, ...env } });
  child.stdout.resume();
  child.stderr.resume();
  async function stop() {
    if (child.kill()) await once(child, 'exit');
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  }
  return { child, stop };
}

/** Waits until the program prints something like this, and gives the first group. */
const printed = (child: ChildProcess, pattern: RegExp) =>
  new Promise<string>((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const found = pattern.exec(output);
        if (found) resolve(found[1]);
      });
    }
    child.on('error', reject).on('exit', () => reject(new Error(`${child.spawnfile} ended: ${output}`)));
  });

export async function firefox(): Promise<Driver> {
  const { child, stop } = start(process.env.FIREFOX ?? 'firefox-esr', (home) => [
    '--headless',
    '--profile',
    home,
    '--remote-debugging-port=0',
  ]);
  const socket = new WebSocket(`${await printed(child, /listening on (ws:\S+)\n/)}/session`);
  await once(socket, 'open');
  const waiting = new Map();
  socket.on('message', (data) => {
    const answer = JSON.parse(String(data));
    waiting.get(answer.id)?.(answer);
  });
  async function send(method: string, params = {}) {
    const id = waiting.size;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await answer;
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 360, height: 640 } });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (
        await send('script.evaluate', {
          expression: `JSON.stringify(${expression})`,
          target: { context },
          awaitPromise: false,
        })
      ).result.value,
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    close: stop,
  };
}

/** WebKit's driver cannot choose a port and name it, so the system is asked for a free one first. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function webkit(): Promise<Driver> {
  // It has no headless mode, and so gets a screen in memory.
  const screen = start('Xvfb', () => ['-displayfd', '1', '-nolisten', 'tcp']);
  const display = await printed(screen.child, /^(\d+)\n/m);
  const port = await freePort();
  const { stop } = start('WebKitWebDriver', () => [`--port=${port}`], {
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  async function send(path: string, body?: object) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send('/status'), { timeout: 60_000 });
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 440, height: 800 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return JSON.stringify(${expression})`, args: [] }),
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
    screenshot: () => send(`${session}/screenshot`),
    async close() {
      await fetch(`http://127.0.0.1:${port}${session}`, { method: 'DELETE' });
      await stop();
      await screen.stop();
    },
  };
}
