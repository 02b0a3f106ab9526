/** The Caddyfiles that the manual recommends, in a real Caddy on loopback, with a certificate of its own making. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LOOPBACK } from '../../src/server/http/ranges.ts';
import { ownServer, PATIENT } from '../server/support.ts';
import { ROOT } from '../support/cli.ts';
import { freePort, scratchFolder } from '../support/server.ts';
import { tokenOf } from '../support/table.ts';

const hasCaddy = !spawnSync('caddy', ['version']).error;
if (!hasCaddy) process.stderr.write('The tests of the Caddyfiles were skipped. To run them, install Caddy.\n');

/** Keeps Caddy to loopback and to its own folder. */
const GLOBAL_OPTIONS = `{
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
  ocsp_stapling off
  servers {
    protocols h1 h2
  }
}`;

async function startCaddy(file, upstream) {
  const folder = scratchFolder();
  const domain = `localhost:${await freePort()}`;
  writeFileSync(join(folder, 'Caddyfile'), `${GLOBAL_OPTIONS}\nimport ${join(ROOT, 'deploy', file)}\n`);
  const homes = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { ...process.env, ...homes, SPIELTISCH_DOMAIN: domain, SPIELTISCH_UPSTREAM: upstream };
  const caddy = spawn('caddy', ['run'], { cwd: folder, env });
  const exited = once(caddy, 'exit');
  onTestFinished(async () => {
    caddy.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  let said = '';
  caddy.stderr.on('data', (data) => {
    said += data;
  });
  await expect.poll(() => said, PATIENT).toContain('certificate obtained successfully');
  const tls = { ca: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')), family: 4 };
  const origin = `https://${domain}`;
  async function ask(path, { body, headers, ...more } = {}) {
    const sent = { origin, 'content-type': 'application/json', ...headers };
    const options = { ...tls, ...more, method: body ? 'POST' : 'GET', headers: sent, agent: false };
    const [response] = await once(request(origin + path, options).end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  await expect.poll(() => ask('/'), PATIENT).toBeDefined();
  return { ask, dial: (path) => new WebSocket(`wss://${domain}${path}`, { ...tls, origin }) };
}

describe.skipIf(!hasCaddy).each([
  ['Caddyfile', ''],
  ['Caddyfile.sub-path', '/cards'],
])('%s', (file, base) => {
  test('carries the app, the routes and the socket over HTTPS, and tells addresses apart', async () => {
    const web = scratchFolder();
    onTestFinished(() => rmSync(web, { recursive: true }));
    writeFileSync(join(web, 'index.html'), '<title>Spieltisch</title>');
    const server = await ownServer({ web, proxies: LOOPBACK, limits: { tablesPerHour: 1 } });
    const { ask, dial } = await startCaddy(file, `127.0.0.1:${server.port}`);
    expect((await ask(`${base}/`)).body).toContain('Spieltisch');
    // The app's addresses are relative, so they need the slash.
    if (base) expect((await ask(base)).headers.location).toBe(`${base}/`);

    const body = { game: 'ramser', name: 'Anna', token: tokenOf('Anna') };
    const open = (more) => ask(`${base}/api/tables`, { body, ...more });
    const { id } = JSON.parse((await open()).body);
    const socket = dial(`${base}/api/tables/${id}/socket`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token: body.token }));
    expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ type: 'state', room: { id } });
    socket.terminate();

    expect((await open({ headers: { 'x-forwarded-for': '203.0.113.7' } })).status).toBe(429);
    if (process.platform === 'linux') expect((await open({ localAddress: '127.0.0.2' })).status).toBe(201);
  });

  test('stands in the manual as it is', () => {
    const read = (path) => readFileSync(join(ROOT, path), 'utf8');
    expect(read('docs/hosting.md')).toContain(read(`deploy/${file}`).replace(/^#.*\n/, ''));
  });
});
