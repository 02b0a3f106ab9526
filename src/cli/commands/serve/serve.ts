import { writeSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { HostingRefusal, messageOf } from '../../../server/errors.ts';
import { isAddressRange, LOOPBACK } from '../../../server/http/ranges.ts';
import { LOG_LEVELS, type LogLevel } from '../../../server/log.ts';
import { DEFAULTS } from '../../../server/options.ts';
import type { Server } from '../../../server/server.ts';
import { wholeNumber, withExamples } from '../../flags.ts';
import { print, printError } from '../../output.ts';
import { refused, wrongUsage } from '../../refusal.ts';
import { greet, printInvitation } from './greeting.ts';
import { canReadKeys, onKeys } from './keys.ts';

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly trustProxy?: true | readonly string[];
  readonly databaseUrl?: string;
  readonly keepDays: number;
  readonly maxStoreMb: number;
  readonly password?: string;
  readonly logLevel?: LogLevel;
}

/** An empty value is most often a variable that was not set, and must not stand for "everywhere" or "here". */
function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export const dataFlag = (): Option =>
  new Option('--data <folder>', 'where the tables are kept').default(DEFAULTS.data).argParser(filled);

export function asRefusal(error: unknown): never {
  throw error instanceof HostingRefusal ? refused(error.message) : error;
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new InvalidArgumentError('Give the address that players open, such as https://cards.example.org.');
  }
  return url.href.replace(/\/+$/, '');
}

function addressRanges(text: string): string[] {
  const ranges = text.trim().split(/[\s,]+/);
  if (ranges.every(isAddressRange)) return ranges;
  throw new InvalidArgumentError("Give the proxy's address or range, such as 10.0.0.5 or 172.16.0.0/12.");
}

const days = (text: string): number => (/^forever$/i.test(text) ? Number.POSITIVE_INFINITY : wholeNumber(1)(text));

/** A full disk or a closed pipe costs a line of the log, and not the server. */
function writeLog(line: string): void {
  try {
    writeSync(2, line);
  } catch {
    // There is nowhere left to say so.
  }
}

function password(text: string | undefined): string | undefined {
  // An empty one is most often a variable that was not set.
  if (text?.trim() === '') throw wrongUsage('--password: It is empty. Leave it out for a server without one.');
  return text;
}

function listenToKeys(server: Server, publicUrl: string | undefined): () => void {
  const attempt = (action: () => Promise<unknown>) => () =>
    void action().catch((error) => printError(messageOf(error)));
  return onKeys({
    n: attempt(async () => {
      await server.openToNetwork();
      print('');
      if (!printInvitation(server, publicUrl)) print('This computer is on no network. Connect it, and press N again.');
      else print('If phones cannot connect, allow Node.js in the firewall, and use the same Wi-Fi (not a guest one).');
    }),
    o: attempt(async () => {
      print(`Opening ${server.url}`);
      await (await import('open')).default(server.url);
    }),
  });
}

async function serve(flags: Flags): Promise<void> {
  // Checked here, since commander's message would repeat the password.
  if (flags.databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(flags.databaseUrl)) {
    throw wrongUsage('--database-url: Give an address such as postgres://user:password@host/database.');
  }
  // Both stay in force: npm passes on a Ctrl+C that the terminal has already sent.
  const stopped = new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  const [{ startServer }, { NOT_BUILT }] = await Promise.all([
    import('../../../server/server.ts'),
    import('../../../server/http/pages.ts'),
  ]);
  const { port, host, data, publicUrl, databaseUrl, keepDays, trustProxy } = flags;
  const proxies = trustProxy === true ? LOOPBACK : trustProxy;
  const log = { level: flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'), write: writeLog };
  const options = {
    port,
    host,
    data,
    publicUrl,
    databaseUrl,
    keepDays,
    proxies,
    log,
    maxStoreMegabytes: flags.maxStoreMb,
    password: password(flags.password),
  };
  const server = await startServer(options).catch(asRefusal);
  if (!server.servesApp) print(NOT_BUILT);
  const stopListening = canReadKeys() ? listenToKeys(server, publicUrl) : null;
  greet(server, options, stopListening !== null);
  await stopped;
  stopListening?.();
  await server.close();
}

export function register(program: Command): void {
  const command = program
    .command('serve')
    .description('run the card room, for browsers on this computer, your network or the web')
    .option('--port <number>', 'the port to listen on; 0 takes a free one', wholeNumber(0, 65_535), DEFAULTS.port)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in', filled, DEFAULTS.host)
    .addOption(dataFlag())
    .option('--public-url <url>', 'the address that players open, if a proxy stands in front', webAddress)
    .option('--trust-proxy [addresses]', 'believe a proxy on this machine, or at these addresses', addressRanges)
    .addOption(
      new Option('--database-url <url>', 'keep the tables in PostgreSQL, where several servers can share them').env(
        'SPIELTISCH_DATABASE_URL',
      ),
    )
    .option(
      '--keep-days <days>',
      'delete a table that nobody has opened for so long, or "forever"',
      days,
      DEFAULTS.keepDays,
    )
    .option(
      '--max-store-mb <megabytes>',
      'store nothing more past this size',
      wholeNumber(1),
      DEFAULTS.maxStoreMegabytes,
    )
    .addOption(
      new Option('--password <text>', 'ask for it when somebody opens a table; invitations need none').env(
        'SPIELTISCH_PASSWORD',
      ),
    )
    .addOption(new Option('--log-level <level>', 'default: warn on a terminal, else info').choices(LOG_LEVELS))
    .action(serve);
  withExamples(
    command,
    'serve',
    'serve --host 0.0.0.0',
    'serve --data /var/lib/spieltisch --public-url https://cards.example.org --trust-proxy',
  );
}
