/** How the HTTP routes say no. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { addressOf } from './http/addresses.ts';

/** Any other refusal is the request's own fault. */
const STATUS: Readonly<Record<string, number>> = {
  wrongPassword: 403,
  wrongOrigin: 403,
  doorClosed: 403,
  noSuchTable: 404,
  noSuchRoute: 404,
  noSuchEvening: 404,
  dealNotFinished: 409,
  slowDown: 429,
  tooManyTables: 429,
  tableDamaged: 500,
  historyDamaged: 500,
  serverError: 500,
  notStored: 503,
  storeFull: 507,
};

export const refuse = <Refusal extends { readonly code: string }>(
  reply: FastifyReply,
  refusal: Refusal,
  status = STATUS[refusal.code] ?? 400,
): FastifyReply => reply.code(status).send({ refusal });

export type Quota = ReturnType<typeof quota>;

/** Counts a request against its address, and answers it if that was one too many. */
export function quota(app: FastifyInstance, code: string, max: number, timeWindow: number) {
  const count = app.createRateLimit({ max, timeWindow, keyGenerator: addressOf });
  return {
    async refuses(request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
      const verdict = await count(request);
      if (verdict.isAllowed || !verdict.isExceeded) return false;
      refuse(reply.header('retry-after', verdict.ttlInSeconds), { code, retrySeconds: verdict.ttlInSeconds });
      return true;
    },
    refund: (request: FastifyRequest) => count(request, { refund: true }),
  };
}
