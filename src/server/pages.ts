/** The built app, and the headers that confine it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyHelmetOptions } from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Friends join over plain HTTP, so nothing here may ask for HTTPS. That is for a proxy to add. */
export const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      workerSrc: SELF,
      connectSrc: SELF,
      fontSrc: SELF,
      manifestSrc: SELF,
      mediaSrc: SELF,
      imgSrc: [...SELF, 'data:', 'blob:'],
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: { action: 'deny' },
};

export const NOT_BUILT = 'The web app has not been built. Run "npm run build", then start the server again.';

export const isBuilt = (web: string): boolean => existsSync(join(web, 'index.html'));

const COMPRESSIBLE = /^text\/|javascript|json|svg/;
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/;

export async function pages(app: FastifyInstance, { web }: { readonly web: string }): Promise<void> {
  if (!isBuilt(web)) {
    app.get('/', (_request, reply) => reply.code(503).type('text/plain').send(NOT_BUILT));
    return;
  }
  const files = new WeakMap<object, string>();
  const zipped = new Map<string, { readonly etag: unknown; readonly bytes: Buffer }>();

  // Gzip, as browsers offer nothing better over plain HTTP. Each file is packed once.
  app.addHook('onSend', async (request, reply, payload) => {
    const file = files.get(reply.raw);
    if (!file || !COMPRESSIBLE.test(String(reply.getHeader('content-type')))) return payload;
    reply.header('vary', 'accept-encoding');
    const whole = request.method === 'GET' && reply.statusCode === 200;
    if (!whole || !(payload instanceof Readable) || !TAKES_GZIP.test(request.headers['accept-encoding'] ?? '')) {
      return payload;
    }
    const etag = reply.getHeader('etag');
    let kept = zipped.get(file);
    if (kept && kept.etag === etag) {
      payload.destroy();
    } else {
      kept = { etag, bytes: await promisify(gzip)(await buffer(payload), { level: 9 }) };
      zipped.set(file, kept);
    }
    reply.header('content-encoding', 'gzip').header('content-length', kept.bytes.length);
    return kept.bytes;
  });

  await app.register(fastifyStatic, {
    root: web,
    cacheControl: false,
    setHeaders(response, file) {
      files.set(response, file);
      // The names in assets/ hold a hash of their content.
      const immutable = file.startsWith(join(web, 'assets'));
      response.setHeader('cache-control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
