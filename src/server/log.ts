import { createHash } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';

export type Log = FastifyBaseLogger;

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/**
 * Table ids and seat tokens let people in, and both are long runs of hex digits. Whatever logs one, a library or an
 * error's message included, only the start of its hash is written: enough to follow one table through the log.
 */
export const withoutSecrets = (line: string): string =>
  line.replace(/[0-9a-f]{32,}/gi, (secret) => `#${createHash('sha256').update(secret).digest('hex').slice(0, 8)}`);
