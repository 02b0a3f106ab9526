/** Where this server can be reached, and where a request comes from. */
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { amongRanges, LOOPBACK } from './ranges.ts';

/** Believes the proxy that we talk to, and so the last address in X-Forwarded-For. A client can write the others. */
export function trustOnly(proxies: readonly string[]): (address: string, hop: number) => boolean {
  const isProxy = amongRanges(proxies);
  return (address, hop) => hop === 0 && isProxy(address);
}

/** What limits count by: an IPv4 address, or an IPv6 network, since one customer has a whole /64. */
export function addressOf({ ip = '' }: Pick<FastifyRequest, 'ip'>): string {
  // Some proxies add the client's port, which changes with every connection.
  return normalizeIP(ip.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3'), 64);
}

/** Browsers name the page that asks. Other programs send no origin, and could send any. */
export function isOwnOrigin({ headers: { origin }, host }: FastifyRequest, publicUrl: string | null): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, origin: asking } = new URL(origin);
  if (protocol !== 'http:' && protocol !== 'https:') return false;
  return [`${protocol}//${host}`, publicUrl ?? ''].some((own) => URL.canParse(own) && new URL(own).origin === asking);
}

const urlOf = (address: string, port: number): string =>
  `http://${isIP(address) === 6 ? `[${address}]` : address}:${port}`;

const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';

export const ownUrl = (address: string, port: number): string =>
  urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);

/** Bridges of containers, virtual machines and VPNs, which no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

/** Where other devices reach a server that listens on `address`, the likeliest first. */
export function networkUrls(address: string, port: number, interfaces = networkInterfaces): string[] {
  if (!isEverywhere(address)) return amongRanges(LOOPBACK)(address) ? [] : [urlOf(address, port)];
  return Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter((each) => each.family === 'IPv4' && !each.internal && !each.address.startsWith('169.254.'))
    .map((each) => urlOf(each.address, port));
}
