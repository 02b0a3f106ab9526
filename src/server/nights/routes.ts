/** The routes under /api/nights. docs/club.md describes them. */
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { bookSchema, faultIn, nightSchema } from '../../slate/files/schema.ts';
import { type NightRefusal, sharedBook, sharedNight } from '../../slate/night/protocol.ts';
import type { Store } from '../../table/ports.ts';
import type { PasswordCheck } from '../http/password.ts';
import { HOUR, type Limits, MINUTE } from '../limits.ts';
import { quota, refuse } from '../refusals.ts';
import { Nights } from './nights.ts';

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly password: PasswordCheck;
}

type AtNight = { Params: { id: string } };

const STATUS: Readonly<Record<NightRefusal['code'], number>> = {
  badMessage: 400,
  wrongKey: 403,
  noSuchNight: 404,
  penGone: 409,
  nightFull: 413,
  tooManyNights: 429,
};

const key = z.string().max(64);
const planBody = z.object({ key, night: nightSchema });
const slateBody = z.object({ key, book: bookSchema });
const SINCE = { type: 'object', properties: { since: { type: 'integer', minimum: 0, default: 0 } } };

const answer = (reply: FastifyReply, refusal: NightRefusal | null): FastifyReply =>
  refusal ? refuse(reply, refusal, STATUS[refusal.code]) : reply.send({ stored: true });

export async function nightRoutes(app: FastifyInstance, { store, limits, password }: Parts): Promise<void> {
  const nights = new Nights(store, limits.nightBytes);
  const openings = quota(app, 'tooManyNights', limits.nightsPerHour, HOUR);
  const transfers = quota(app, 'slowDown', limits.nightTransfersPerMinute, MINUTE);
  const writing = { bodyLimit: limits.slateBytes };

  app.addHook<AtNight>('onRequest', async (request, reply) => {
    if (!/^[0-9a-f]{32}$/.test(request.params.id)) return answer(reply, { code: 'noSuchNight' });
    if (request.method === 'POST' && (await transfers.refuses(request, reply))) return reply;
  });

  app.get<AtNight & { Querystring: { since: number } }>(
    '/:id',
    { schema: { querystring: SINCE } },
    async (request, reply) => {
      const news = await nights.news(request.params.id, request.query.since);
      if ('code' in news) return answer(reply, news);
      // Asking what is new is cheap, and a whole room does it. Fetching the night from its start is not.
      if (news.night && (await transfers.refuses(request, reply))) return reply;
      return news;
    },
  );

  app.post<AtNight>('/:id/plan', writing, async (request, reply) => {
    const { id } = request.params;
    const { data, error } = planBody.safeParse(request.body);
    if (error) return refuse(reply, { code: 'badMessage', detail: faultIn(error) });
    const isNew = !(await nights.exists(id));
    if (isNew && ((await password.refuses(request, reply)) || (await openings.refuses(request, reply)))) return reply;
    return answer(reply, await nights.write(id, data.key, sharedNight(data.night)));
  });

  app.post<AtNight>('/:id/slates', writing, async (request, reply) => {
    const { data, error } = slateBody.safeParse(request.body);
    if (error) return refuse(reply, { code: 'badMessage', detail: faultIn(error) });
    return answer(reply, await nights.write(request.params.id, data.key, sharedBook(data.book)));
  });
}
