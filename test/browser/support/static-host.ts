import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import fastify from 'fastify';

export const BUILT_APP = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** The built app and nothing else, under a sub-path, as GitHub Pages serves it. `url` ends with a slash. */
export async function staticHost(root = BUILT_APP): Promise<{ url: string; close(): Promise<void> }> {
  const app = fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, prefix: '/spieltisch/' });
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${address}/spieltisch/`, close: () => app.close() };
}
