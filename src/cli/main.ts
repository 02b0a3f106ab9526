#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { EXIT, Failure } from './failure.ts';
import { harmless, printError } from './output.ts';

/** Each is a file beside this one, which exports `register` with the capitalised name. */
const COMMANDS = ['serve', 'backup', 'replay', 'verify', 'advise', 'edge', 'chart', 'simulate', 'arena'];

type Register = (program: Command) => void;

async function load(name: string): Promise<Register> {
  const module: Record<string, Register> = await import(`./${name}.js`);
  return module[`register${name.charAt(0).toUpperCase()}${name.slice(1)}`] as Register;
}

/** Only the command that is called is loaded, so that none waits for the server's or another's libraries. */
function commandsFor([first = '']: readonly string[]): readonly string[] {
  if (['--version', '-V'].includes(first)) return [];
  return COMMANDS.includes(first) ? [first] : COMMANDS;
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
  for (const register of await Promise.all(commandsFor(words).map(load))) register(program);
  await program.parseAsync(words, { from: 'user' });
}

// A reader such as `head` may go away before the output ends.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) printError(`The output cannot be written: ${error.message}`);
    process.exit(EXIT.refused);
  });
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof Failure) {
    printError(error.message);
    process.exitCode = error.exitCode;
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  } else {
    throw error;
  }
}
