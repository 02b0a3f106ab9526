import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN, ROOT } from '../support/cli.ts';

const HONEST = 'examples/exported.yaml';

test.each([
  ['a forged', (text) => text.replace(/secret: "[0-9a-f]{8}/, 'secret: "00000000'), 1],
  ['an honest', (text) => text, 0],
])('verify checks %s last file although its reader has gone, as `head` does', async (_, change, status) => {
  const child = spawn(process.execPath, [MAIN, 'verify', HONEST, HONEST, HONEST, '-'], { cwd: ROOT });
  child.stdout.destroy();
  child.stdin.on('error', () => {}).end(change(readFileSync(`${ROOT}/${HONEST}`, 'utf8')));
  expect((await once(child, 'exit'))[0]).toBe(status);
});
