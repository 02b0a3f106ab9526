/** Single keys that steer a running server from its terminal. */
import { spawnSync } from 'node:child_process';
import { emitKeypressEvents } from 'node:readline';

/** A shell suspends a background job that reads the terminal. `ps` marks the foreground's with a plus. */
function isInBackground(): boolean {
  const { status, stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(process.pid)], { encoding: 'utf8' });
  return status === 0 && !stdout.includes('+');
}

export const canReadKeys = (): boolean => process.stdin.isTTY && process.stdout.isTTY && !isInBackground();

/** Gives the function that hands the terminal back. */
export function onKeys(actions: Readonly<Record<string, () => void>>): () => void {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on('keypress', (_text, { name = '', ctrl }) => {
    // In raw mode the terminal no longer turns Ctrl+C into a signal.
    if (ctrl && name === 'c') process.emit('SIGINT');
    else if (!ctrl) actions[name]?.();
  });
  return () => void stdin.setRawMode(false).pause();
}
