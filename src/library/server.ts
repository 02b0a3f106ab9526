/** `spieltisch/server`. Unlike the other subpaths, it needs Node. */
import * as z from 'zod/mini';
import { checkOptionsOf } from '../core/slips.ts';
import { isAddressRange } from '../server/http/ranges.ts';
import { LOG_LEVELS } from '../server/log.ts';
import { DEFAULTS, type HostingOptions } from '../server/options.ts';
import { startServer as start } from '../server/server.ts';

export type { LogLevel } from '../server/log.ts';
export type { HostingOptions };

export interface RunningServer {
  readonly port: number;
  /** For a browser or a client on this machine. */
  readonly url: string;
  /** For other devices; none on loopback. */
  readonly networkUrls: readonly string[];
  /** Stores and answers what has been received, then lets go of the port and the store. */
  close(): Promise<void>;
}

const filled = z.string().check(z.regex(/\S/));
const positive = z.union([z.number().check(z.positive()), z.literal(Number.POSITIVE_INFINITY)]);

/** For each option, its check and the words for what it wants. */
const OPTIONS: Readonly<Record<keyof HostingOptions, readonly [z.ZodMiniType, string]>> = {
  port: [z.int().check(z.gte(0), z.lte(65_535)), 'a whole number from 0 to 65535'],
  host: [filled, 'an address'],
  data: [filled, 'the path of a folder'],
  databaseUrl: [z.string().check(z.regex(/^postgres(ql)?:\/\//)), 'a postgres:// address'],
  publicUrl: [z.url({ protocol: /^https?$/ }), 'an http:// or https:// address'],
  proxies: [z.array(z.string().check(z.refine(isAddressRange))), 'a list of addresses or ranges'],
  password: [filled, 'a text that is not empty'],
  keepDays: [positive, 'a number above 0'],
  maxStoreMegabytes: [positive, 'a number above 0'],
  log: [z.object({ level: z.enum(LOG_LEVELS), write: z.function() }), '{ level, write }'],
};

/** What `spieltisch serve` does, with the same defaults. Rejects if the port or the store cannot be had. */
export async function startServer(options: Partial<HostingOptions> = {}): Promise<RunningServer> {
  const names = Object.keys(OPTIONS) as (keyof HostingOptions)[];
  checkOptionsOf('startServer', options, names);
  for (const name of names) {
    const [schema, wanted] = OPTIONS[name];
    // The value is not repeated, as it may hold a password.
    if (!z.optional(schema).safeParse(options[name]).success) throw new RangeError(`${name} must be ${wanted}`);
  }
  const { port = DEFAULTS.port, host = DEFAULTS.host, data = DEFAULTS.data } = options;
  const server = await start({ ...options, port, host, data, publicUrl: options.publicUrl?.replace(/\/+$/, '') });
  return { port: server.port, url: server.url, networkUrls: server.networkUrls, close: server.close };
}
