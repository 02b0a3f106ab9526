import type { Clock, Shuffler, Thinker } from '../table/ports.ts';
import type { Limits, Timings } from './limits.ts';
import type { LogLevel } from './log.ts';

/** What whoever runs a server may choose. docs/hosting.md describes each as a flag. */
export interface HostingOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The data folder, which is not used if there is a `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string;
  readonly publicUrl?: string;
  /** The addresses or ranges of the proxies whose forwarding headers are believed. */
  readonly proxies?: readonly string[];
  /** Asked of whoever opens a table. */
  readonly password?: string;
  /** `Infinity` keeps abandoned tables for ever. */
  readonly keepDays?: number;
  readonly maxStoreMegabytes?: number;
  /** Silent without it. `write` gets lines of JSON, and must not throw. */
  readonly log?: { readonly level: LogLevel; readonly write: (line: string) => void };
}

/** With the parts that tests and benchmarks replace. */
export interface ServerOptions extends HostingOptions {
  /** The folder of the built app. */
  readonly web?: string;
  readonly shuffler?: Shuffler;
  readonly thinker?: Thinker;
  readonly clock?: Clock;
  readonly limits?: Partial<Limits>;
  readonly timings?: Partial<Timings>;
}

export const DEFAULTS = { port: 3000, host: '127.0.0.1', data: 'data', keepDays: 90, maxStoreMegabytes: 20_000 };
