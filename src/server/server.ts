import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { fairShuffler } from '../table/fairness/fair-shuffle.ts';
import type { Clock, Shuffler, Thinker } from '../table/ports.ts';
import { codeOf, HostingRefusal, messageOf } from './errors.ts';
import { Hall } from './hall.ts';
import { networkUrls, ownUrl, trustOnly } from './http/addresses.ts';
import { api, type Info } from './http/api.ts';
import { isBuilt, pages, SECURITY_HEADERS } from './http/pages.ts';
import { DAY, KEEP_DAYS, LIMITS, type Limits, TIMINGS, type Timings } from './limits.ts';
import { type LogLevel, withoutSecrets } from './log.ts';
import { refuse } from './refusals.ts';
import { Sockets } from './sockets.ts';
import { type ServerStore, StoreFault } from './store/store.ts';
import { thinkerPool } from './workers/thinkers.ts';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The data folder, which is not used if there is a `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string;
  readonly publicUrl?: string;
  /** The addresses or ranges of the proxies whose forwarding headers are believed. */
  readonly proxies?: readonly string[];
  /** `Infinity` keeps abandoned tables for ever. */
  readonly keepDays?: number;
  /** Silent without it. `write` gets lines of JSON, and must not throw. */
  readonly log?: { readonly level: LogLevel; readonly write: (line: string) => void };
  /** The folder of the built app. */
  readonly web?: string;
  readonly shuffler?: Shuffler;
  readonly thinker?: Thinker;
  readonly clock?: Clock;
  readonly limits?: Partial<Limits>;
  readonly timings?: Partial<Timings>;
}

export interface Server {
  readonly port: number;
  /** For a browser on this machine. */
  readonly url: string;
  /** For other devices; none on loopback. */
  readonly networkUrls: readonly string[];
  readonly servesApp: boolean;
  load(): { readonly tables: number; readonly sockets: number };
  /** Stores and answers what has been received, then lets go of the port and the store. */
  close(): Promise<void>;
}

const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const systemClock: Clock = {
  now: Date.now,
  after(milliseconds, ring) {
    const timer = setTimeout(ring, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Only the driver that is needed is loaded. */
async function openStore({ data, databaseUrl }: ServerOptions, server: string): Promise<ServerStore> {
  return databaseUrl
    ? (await import('./store/postgres/postgres.ts')).openPostgresStore(databaseUrl, server)
    : (await import('./store/sqlite/sqlite.ts')).openSqliteStore(data);
}

function createApp({ log, proxies }: ServerOptions): FastifyInstance {
  const app = Fastify({
    logger: log && {
      level: log.level,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      stream: { write: (line) => log.write(withoutSecrets(line)) },
    },
    // A request's URL holds a table's id, which lets anyone in.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: proxies ? trustOnly(proxies) : false,
    connectionTimeout: 75_000,
    requestTimeout: 30_000,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, { code: 'noSuchRoute' }),
  });
  app.setNotFoundHandler((_request, reply) => refuse(reply, { code: 'noSuchRoute' }));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return refuse(reply, { code: 'badMessage', detail: error.message }, status);
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    return refuse(reply, { code: error instanceof StoreFault ? 'notStored' : 'serverError' });
  });
  return app;
}

function listeningRefusal(error: unknown, { port, host }: ServerOptions): HostingRefusal {
  const reasons: Readonly<Record<string, string>> = {
    EADDRINUSE: `Port ${port} is taken. Stop the program that is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one from 1024 up with --port.`,
  };
  const otherwise = `Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine, or 0.0.0.0.`;
  return new HostingRefusal(reasons[codeOf(error)] ?? otherwise);
}

/** Rejects with a `HostingRefusal` if the store or the port cannot be had. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { databaseUrl, publicUrl = null, keepDays = KEEP_DAYS, web = inPackage('dist/web') } = options;
  const { shuffler = fairShuffler(randomBytes), clock = systemClock } = options;
  const limits = { ...LIMITS, ...options.limits };
  const timings = { ...TIMINGS, ...options.timings };
  const { version } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  const name = randomBytes(8).toString('hex');

  const app = createApp(options);
  const { log } = app;
  const store = await openStore(options, name);
  const pool = thinkerPool();
  const hall = new Hall({ store, shuffler, clock, thinker: options.thinker ?? pool }, log, timings);
  const sockets = new Sockets({ hall, log, limits }, timings);
  const load: Server['load'] = () => ({ tables: hall.size, sockets: sockets.size });
  const sweeps = setInterval(() => {
    log.info(load(), 'load');
    void hall.sweep(keepDays * DAY);
  }, timings.sweep);
  if (databaseUrl) {
    const { Peers } = await import('./store/postgres/peers.ts');
    hall.peers = new Peers({ url: databaseUrl, server: name, log, beatMs: timings.peerBeat }, hall);
    await hall.peers.listen();
  }

  const bound = (): AddressInfo => app.server.address() as AddressInfo;
  const info = (): Info => ({ version, publicUrl, networkUrls: networkUrls(bound().address, bound().port) });
  let deadline: NodeJS.Timeout | undefined;
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(websocket, {
    options: { maxPayload: limits.messageBytes },
    // The socket has already said why it closes, such as 1009 for too long a message.
    errorHandler: (error) => log.debug({ reason: error.message }, 'socket failed'),
    async preClose() {
      await hall.close();
      sockets.close();
      deadline = setTimeout(() => {
        for (const socket of app.websocketServer.clients) socket.terminate();
        app.server.closeAllConnections();
      }, timings.shutdown);
    },
  });
  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    return (await store.isReady()) ? { ready: true } : refuse(reply, { code: 'notStored' });
  });
  await app.register(api, { prefix: '/api', hall, store, sockets, limits, publicUrl, info });
  await app.register(pages, { web });

  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    clearInterval(sweeps);
    await app.close();
    clearTimeout(deadline);
    await Promise.all([hall.peers?.close(), pool.close(), store.close()]);
    log.info('stopped');
  };
  try {
    await app.listen({ port: options.port, host: options.host });
  } catch (error) {
    log.level = 'silent';
    await close();
    throw listeningRefusal(error, options);
  }
  const { address, port } = bound();
  return {
    port,
    url: ownUrl(address, port),
    networkUrls: info().networkUrls,
    servesApp: isBuilt(web),
    load,
    close: () => (closed ??= close()),
  };
}
