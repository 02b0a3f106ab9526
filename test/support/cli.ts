import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built command from the repository's root. `input` is its standard input. */
export function spieltisch(args: readonly string[], input: string | Uint8Array = '') {
  const options = { cwd: ROOT, input, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 110_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], options);
  return {
    status,
    stdout,
    stderr,
    /** Each line of the output, read as JSON; none if the output is for people. */
    get json() {
      const lines = stdout.startsWith('{') ? stdout.trimEnd().split('\n') : [];
      return lines.map((line) => JSON.parse(line));
    },
  };
}
