/** The routes under /api. docs/protocol.md describes them. */
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { DealRange } from '../../table/log/history.ts';
import { parseCode } from '../codes.ts';
import type { Hall } from '../hall.ts';
import { HOUR, type Limits, MINUTE } from '../limits.ts';
import type { LookBacks } from '../look-back/look-backs.ts';
import { nightRoutes } from '../nights/routes.ts';
import { quota, refuse } from '../refusals.ts';
import type { Sockets } from '../sockets.ts';
import type { ServerStore } from '../store/store.ts';
import { addressOf, isOwnOrigin } from './addresses.ts';
import { passwordCheck } from './password.ts';

export interface Info {
  readonly version: string;
  readonly publicUrl: string | null;
  readonly networkUrls: readonly string[];
  /** Whether opening a table needs the server's password. */
  readonly password: boolean;
}

interface Parts {
  readonly hall: Hall;
  readonly store: ServerStore;
  readonly sockets: Sockets;
  readonly lookBacks: LookBacks;
  readonly password: string | undefined;
  readonly limits: Limits;
  readonly publicUrl: string | null;
  readonly info: () => Info;
}

type AtTable = { Params: { id: string } };

const DEAL_RANGE = {
  type: 'object',
  properties: {
    evening: { type: 'integer', minimum: 1 },
    deal: { type: 'integer', minimum: 1 },
    through: { type: 'integer', minimum: 1 },
  },
};

export async function api(app: FastifyInstance, parts: Parts): Promise<void> {
  const { hall, store, sockets, lookBacks, limits } = parts;
  await app.register(rateLimit, { global: false, cache: 50_000 });
  const requests = quota(app, 'slowDown', limits.requestsPerMinute, MINUTE);
  const password = passwordCheck(parts.password, quota(app, 'slowDown', limits.wrongPasswordsPerHour, HOUR));
  const wrongCodes = quota(app, 'slowDown', limits.wrongCodesPerHour, HOUR);
  const openings = quota(app, 'tooManyTables', limits.tablesPerHour, HOUR);

  // Only JSON, which a page from elsewhere cannot post without asking first.
  app.removeContentTypeParser('text/plain');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (await requests.refuses(request, reply)) return reply;
    if (!isOwnOrigin(request, parts.publicUrl)) {
      request.log.warn(
        { origin: request.headers.origin },
        'refused a foreign origin: if it is yours, set --public-url',
      );
      return refuse(reply, { code: 'wrongOrigin' });
    }
  });

  await app.register(nightRoutes, { prefix: '/nights', store, limits, password });

  app.get('/info', async () => parts.info());

  app.post('/tables', { bodyLimit: limits.openingBytes }, async (request, reply) => {
    if ((await password.refuses(request, reply)) || (await openings.refuses(request, reply))) return reply;
    const table = await hall.open(request.body).catch(async (error) => {
      await openings.refund(request);
      throw error;
    });
    if (!('code' in table)) return reply.code(201).send({ id: table.id, code: await store.codeOf(table.id) });
    await openings.refund(request);
    return refuse(reply, table);
  });

  app.get<{ Params: { code: string } }>('/codes/:code', async (request, reply) => {
    // Counted before looking, so that neither a burst nor a lucky guess gets past the limit.
    if (await wrongCodes.refuses(request, reply)) return reply;
    const code = parseCode(request.params.code);
    const id = code && (await store.tableWithCode(code));
    if (!id) return refuse(reply, { code: 'noSuchTable' });
    await wrongCodes.refund(request);
    return { id };
  });

  app.get<AtTable>('/tables/:id', async ({ params: { id } }, reply) => {
    const table = await hall.find(id);
    if (typeof table === 'string') return refuse(reply, { code: table });
    return { id, code: await store.codeOf(id), game: table.room().game };
  });

  app.get<AtTable & { Querystring: DealRange }>(
    '/tables/:id/record',
    { schema: { querystring: DEAL_RANGE } },
    async (request, reply) => {
      const table = await hall.find(request.params.id);
      if (typeof table === 'string') return refuse(reply, { code: table });
      const gone = new AbortController();
      reply.raw.once('close', () => gone.abort());
      const record = await lookBacks.serve({
        address: addressOf(request),
        format: 'file',
        read: (pace) => table.history(request.query, pace),
        patient: false,
        signal: gone.signal,
      });
      if (!record) return reply;
      if ('retrySeconds' in record) reply.header('retry-after', record.retrySeconds);
      if ('code' in record) return refuse(reply, record);
      return reply
        .type('application/yaml; charset=utf-8')
        .header('content-disposition', `attachment; filename="${table.room().game}.yaml"`)
        .send(record);
    },
  );

  app.get<AtTable>('/tables/:id/socket', { websocket: true }, (socket, request) =>
    sockets.accept(socket, request.params.id, addressOf(request)),
  );
}
