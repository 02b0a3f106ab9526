import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import fastify from 'fastify';

export const BUILT_APP = fileURLToPath(new URL('../../../dist/web', import.meta.url));

const SEEDING = readFileSync(new URL('./seeded-entropy.js', import.meta.url), 'utf8');

/**
 * The built app and nothing else, under a sub-path, as GitHub Pages serves it. `url` ends with a slash.
 * Here the device shuffles by itself, so each script that draws entropy is served with a seeded source of it.
 */
export async function staticHost(root = BUILT_APP): Promise<{ url: string; close(): Promise<void> }> {
  const app = fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, prefix: '/spieltisch/' });
  app.get('/spieltisch/assets/:name', ({ params: { name } }, reply) => {
    const script = name.endsWith('.js') ? readFileSync(join(root, 'assets', name), 'utf8') : '';
    if (!script.includes('getRandomValues')) return reply.sendFile(`assets/${name}`);
    return reply.type('text/javascript').send(SEEDING + script);
  });
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${address}/spieltisch/`, close: () => app.close() };
}
