/** The built app, and the headers that confine it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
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

/**
 * A worker runs under the policy of its own script. The simulator's workers compile WebAssembly, which the page itself
 * may not. This allows no evaluation of JavaScript.
 */
const WORKER_POLICY = "default-src 'none';script-src 'self' 'wasm-unsafe-eval';connect-src 'self'";

export const NOT_BUILT = 'The web app has not been built. Run "npm run build", then start the server again.';

export const isBuilt = (web: string): boolean => existsSync(join(web, 'index.html'));

export async function pages(app: FastifyInstance, { web }: { readonly web: string }): Promise<void> {
  if (!isBuilt(web)) {
    app.get('/', (_request, reply) => reply.code(503).type('text/plain').send(NOT_BUILT));
    return;
  }
  await app.register(fastifyStatic, {
    root: web,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, file) {
      response.setHeader('vary', 'accept-encoding');
      // The names in assets/ hold a hash of their content.
      const immutable = file.startsWith(join(web, 'assets'));
      response.setHeader('cache-control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      if (immutable && /\.js(\.\w+)?$/.test(file)) response.setHeader('content-security-policy', WORKER_POLICY);
    },
  });
}
