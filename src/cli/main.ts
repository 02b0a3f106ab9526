#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { harmless, printError } from './output.ts';
import { CommandRefusal, EXIT } from './refusal.ts';

/** Only the command that is called is loaded, so that none waits for the server's or another's libraries. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  serve: () => import('./commands/serve/serve.ts'),
  backup: () => import('./commands/backup.ts'),
  replay: () => import('./commands/replay.ts'),
  verify: () => import('./commands/verify.ts'),
  advise: () => import('./commands/advise.ts'),
  review: () => import('./commands/review.ts'),
  edge: () => import('./commands/edge.ts'),
  chart: () => import('./commands/chart.ts'),
  simulate: () => import('./commands/simulate/simulate.ts'),
  indices: () => import('./commands/indices.ts'),
  arena: () => import('./commands/arena/arena.ts'),
};

function loadCommandsFor([first = '']: readonly string[]) {
  if (['--version', '-V'].includes(first)) return [];
  const called = Object.entries(COMMANDS).filter(([name]) => name === first || !Object.hasOwn(COMMANDS, first));
  return called.map(([, load]) => load());
}

async function run(words: readonly string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('spieltisch')
    .description('A card room for Black Jack and Ramser.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(harmless(text)) })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', '\nExamples:\n  spieltisch serve\n  spieltisch replay --help');
  for (const { register } of await Promise.all(loadCommandsFor(words))) register(program);
  await program.parseAsync(words, { from: 'user' });
}

// A reader such as `head` may go away before the output ends. The command goes on, for the sake of its exit status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) printError(`The output cannot be written: ${error.message}`);
    process.exit(EXIT.refused);
  });
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommandRefusal) {
    printError(error.message);
    process.exitCode = error.exitCode;
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  } else {
    throw error;
  }
}
