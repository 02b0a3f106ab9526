/** The server's password, which only opening something new asks for. An invitation needs none. */
import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Quota, refuse } from '../refusals.ts';

/** Phones add a space after a word, and keyboards differ in how they compose an umlaut. */
const digestOf = (password: string): Buffer => hash('sha256', password.trim().normalize(), 'buffer');

export interface PasswordCheck {
  /** Answers the request if `password` in its body is not the server's. */
  refuses(request: FastifyRequest, reply: FastifyReply): Promise<boolean>;
}

export function passwordCheck(password: string | undefined, guesses: Quota): PasswordCheck {
  return {
    async refuses(request, reply) {
      if (password === undefined) return false;
      // Counted before looking, so that neither a burst nor a lucky guess gets past the limit.
      if (await guesses.refuses(request, reply)) return true;
      const given: unknown = Object(request.body).password;
      const isRight = typeof given === 'string' && timingSafeEqual(digestOf(given), digestOf(password));
      if (isRight || given === undefined) await guesses.refund(request);
      if (!isRight) refuse(reply, { code: 'wrongPassword' });
      return !isRight;
    },
  };
}
