/**
 * One process at a time has a data folder. It shows this by listening on a local socket: unlike a lock file or a
 * process id, that ends with the process however it ends, and holds between containers that share the folder.
 */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../errors.ts';

/** Either we have the folder, or here is a line to the process that has. */
export type Claim = { readonly release: () => void } | { readonly holder: Socket };

const GUARD = /^guard-[0-9a-f]{12}$/;
/** macOS allows 103 bytes for a socket's whole path. */
const LONGEST_FOLDER = 80;
const ATTEMPTS = 4;

async function listen(path: string, onCaller: (socket: Socket) => void): Promise<Server> {
  const server = createServer((socket) => onCaller(socket.on('error', () => socket.destroy())));
  // The folder keeps others out. Within it, the service must be able to call and clear what a backup as root has left.
  await once(server.listen({ path, writableAll: process.platform !== 'win32' }), 'listening');
  return server.unref();
}

/** `null` proves that nobody listens. Any other failure proves nothing, and is thrown. */
async function call(path: string): Promise<Socket | null> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket.on('error', () => socket.destroy());
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT', 'ECONNRESET'].includes(codeOf(error))) return null;
    throw error;
  }
}

/** Windows lets only one process open a pipe of a given name. */
async function claimByPipe(pipe: string, onCaller: (socket: Socket) => void): Promise<Claim> {
  try {
    const server = await listen(pipe, onCaller);
    return { release: () => server.close() };
  } catch (error) {
    const holder = codeOf(error) === 'EADDRINUSE' ? await call(pipe) : null;
    if (holder) return { holder };
    throw error;
  }
}

async function throughShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return use(folder);
  const scratch = mkdtempSync(join(tmpdir(), 'st-'));
  try {
    symlinkSync(folder, join(scratch, 'to'));
    return await use(join(scratch, 'to'));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Each claimant first shows its own socket and then looks for others, so of two at least one sees the other. */
function claimBySocket(folder: string, onCaller: (socket: Socket) => void): Promise<Claim> {
  return throughShortPath(folder, async (path) => {
    const own = `guard-${randomBytes(6).toString('hex')}`;
    const server = await listen(join(path, own), onCaller);
    const release = (): void => {
      rmSync(join(folder, own), { force: true });
      server.close();
    };
    try {
      for (const other of readdirSync(folder).filter((name) => GUARD.test(name) && name !== own)) {
        const holder = await call(join(path, other));
        if (holder) {
          release();
          return { holder };
        }
        rmSync(join(folder, other), { force: true });
      }
    } catch (error) {
      release();
      throw error;
    }
    if (existsSync(join(folder, own))) return { release };
    // A rival took our socket for a dead one, in the instant before it listened.
    release();
    return claimBySocket(folder, onCaller);
  });
}

async function claimOnce(folder: string, onCaller: (socket: Socket) => void): Promise<Claim> {
  const name = `spieltisch-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  if (process.platform === 'win32') return claimByPipe(`\\\\.\\pipe\\${name}`, onCaller);
  try {
    return await claimBySocket(folder, onCaller);
  } catch (error) {
    if (!['ENOTSUP', 'EPERM'].includes(codeOf(error))) throw error;
    // FAT and the shared folders of virtual machines hold no sockets. This place still guards within one machine.
    mkdirSync(join('/tmp', name), { recursive: true, mode: 0o700 });
    return claimBySocket(join('/tmp', name), onCaller);
  }
}

/** `onCaller` gets the line of each process that finds the folder taken. */
export async function claimFolder(folder: string, onCaller: (socket: Socket) => void): Promise<Claim> {
  const real = realpathSync.native(folder);
  for (let attempt = 1; ; attempt++) {
    const claim = await claimOnce(real, onCaller);
    if ('release' in claim || attempt === ATTEMPTS) return claim;
    // Two that start together may each have stood back for the other.
    claim.holder.destroy();
    await sleep(Math.random() * 60);
  }
}
