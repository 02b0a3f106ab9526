import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { fairShuffler } from '../table/fairness/fair-shuffle.ts';
import { type Clock, InDoubt, StoreFull } from '../table/ports.ts';
import { codeOf, HostingRefusal, messageOf } from './errors.ts';
import { Hall } from './hall.ts';
import { networkUrls, ownUrl, trustOnly } from './http/addresses.ts';
import { api, type Info } from './http/api.ts';
import { isBuilt, pages, SECURITY_HEADERS } from './http/pages.ts';
import { amongRanges, LOOPBACK } from './http/ranges.ts';
import { DAY, LIMITS, TIMINGS, type Timings } from './limits.ts';
import { withoutSecrets } from './log.ts';
import { LookBacks } from './look-back/look-backs.ts';
import { DEFAULTS, type ServerOptions } from './options.ts';
import { inPackage } from './package.ts';
import { refuse } from './refusals.ts';
import { Sockets } from './sockets.ts';
import { capped } from './store/cap.ts';
import { type ServerStore, StoreFault } from './store/store.ts';
import { busyMeter, takingTurns } from './turns.ts';
import { thinkerPool } from './workers/thinkers.ts';

export interface Server {
  readonly port: number;
  /** For a browser on this machine. */
  readonly url: string;
  /** For other devices; none on loopback. */
  readonly networkUrls: readonly string[];
  readonly servesApp: boolean;
  load(): { readonly tables: number; readonly sockets: number };
  /** Listens on all of this machine's addresses from now on. No connection is lost. */
  openToNetwork(): Promise<void>;
  /** Stores and answers what has been received, then lets go of the port and the store. */
  close(): Promise<void>;
}

const systemClock: Clock = {
  now: Date.now,
  uptime: () => performance.now(),
  after(milliseconds, ring) {
    const timer = setTimeout(ring, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Only the driver that is needed is loaded. */
async function openStore({ data, databaseUrl }: ServerOptions, { commitGap }: Timings): Promise<ServerStore> {
  return databaseUrl
    ? (await import('./store/postgres/postgres.ts')).openPostgresStore(databaseUrl)
    : (await import('./store/sqlite/sqlite.ts')).openSqliteStore(data, commitGap);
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
    // Checking our own two small schemas against JSON Schema's would take a quarter of the start.
    ajv: { customOptions: { validateSchema: false } },
    connectionTimeout: 75_000,
    requestTimeout: 30_000,
    // It also bounds the closing, which must wait for every move that is being stored, however slow the store is.
    pluginTimeout: 0,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, { code: 'noSuchRoute' }),
  });
  app.setNotFoundHandler((_request, reply) => refuse(reply, { code: 'noSuchRoute' }));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return refuse(reply, { code: 'badMessage', detail: error.message }, status);
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    if (error instanceof StoreFull) return refuse(reply, { code: 'storeFull' });
    return refuse(reply, {
      code: error instanceof StoreFault || error instanceof InDoubt ? 'notStored' : 'serverError',
    });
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
  const { databaseUrl, password, publicUrl = null, web = fileURLToPath(inPackage('dist/web')) } = options;
  const { keepDays = DEFAULTS.keepDays, maxStoreMegabytes = DEFAULTS.maxStoreMegabytes } = options;
  const { shuffler = fairShuffler(randomBytes), clock = systemClock } = options;
  const limits = { ...LIMITS, ...options.limits };
  const timings = { ...TIMINGS, ...options.timings };
  const { version } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));

  const app = createApp(options);
  const { log } = app;
  const store = capped(await openStore(options, timings), maxStoreMegabytes * 1e6);
  const warn = (error: unknown): void => log.warn({ reason: messageOf(error) }, 'the store has failed');
  await store.measure().catch(warn);
  // A server cannot tell a long rest from a clock that is wrong, so a rest counts only up to a point.
  if (Number.isFinite(keepDays)) await store.noteTime(clock.now(), Math.round((keepDays * DAY) / 10)).catch(warn);
  const measurements = setInterval(() => store.measure().catch(warn), timings.measure);
  const lookBacks = new LookBacks(limits, takingTurns(timings.lookBackRest, busyMeter()));
  const pool = thinkerPool();
  const hall = new Hall({ store, shuffler, clock, thinker: options.thinker ?? pool }, log, timings);
  const sockets = new Sockets({ hall, log, limits, timings, lookBacks });
  const load: Server['load'] = () => ({ tables: hall.size, sockets: sockets.size });
  const sweeps = setInterval(() => {
    log.info(load(), 'load');
    void hall.sweep(keepDays * DAY);
  }, timings.sweep);
  if (databaseUrl) {
    const { Peers } = await import('./store/postgres/peers.ts');
    hall.peers = new Peers({ url: databaseUrl, log, beatMs: timings.peerBeat }, hall);
    await hall.peers.listen();
  }

  const bound = (): AddressInfo => app.server.address() as AddressInfo;
  const info = (): Info => ({
    version,
    publicUrl,
    networkUrls: networkUrls(bound().address, bound().port),
    password: password !== undefined,
  });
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
  await app.register(api, { prefix: '/api', hall, store, sockets, lookBacks, limits, password, publicUrl, info });
  await app.register(pages, { web });

  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    clearInterval(sweeps);
    clearInterval(measurements);
    await app.close();
    clearTimeout(deadline);
    await Promise.all([hall.peers?.close(), pool.close(), lookBacks.close(), store.close()]);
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
  let listeningOn = address;
  return {
    port,
    url: ownUrl(address, port),
    get networkUrls() {
      return networkUrls(listeningOn, port);
    },
    async openToNetwork() {
      if (closed || !amongRanges(LOOPBACK)(listeningOn)) return;
      // Closing only gives up the port: the sockets that are open stay so.
      const listen = (host: string) => once(app.server.close().listen(port, host), 'listening');
      // An IPv6 wildcard also takes IPv4, and keeps a browser on ::1 connected.
      listeningOn = isIPv6(address) ? '::' : '0.0.0.0';
      try {
        await listen(listeningOn);
      } catch (error) {
        listeningOn = address;
        await listen(address);
        throw listeningRefusal(error, { ...options, port, host: '0.0.0.0' });
      }
    },
    servesApp: isBuilt(web),
    load,
    close: () => (closed ??= close()),
  };
}
