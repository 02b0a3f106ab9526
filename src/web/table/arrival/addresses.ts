const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[0-9a-f]{2}:[0-9a-f]+\])\.?$/;

/** Where another device finds this app, the best first. An address that leads only to this machine is left out. */
export function addressesForOthers(
  here: string,
  server: { publicUrl: string | null; networkUrls: readonly string[] },
): string[] {
  const reachable = (addresses: readonly string[]) =>
    addresses.filter((address) => !LOOPBACK.test(new URL(address).hostname));
  const [known] = reachable([...(server.publicUrl === null ? [] : [server.publicUrl]), new URL('.', here).href]);
  return (known === undefined ? reachable(server.networkUrls) : [known]).map((address) => address.replace(/\/?$/, '/'));
}
