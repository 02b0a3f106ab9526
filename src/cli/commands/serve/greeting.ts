/** What a starting server tells its host. */
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import type { HostingOptions } from '../../../server/options.ts';
import type { Server } from '../../../server/server.ts';
import { print } from '../../output.ts';

function printQrCode(url: string): void {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  // White on black whatever the terminal's theme, as not every camera reads a negative.
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  for (const line of lines) process.stdout.write(coloured ? `  \u001b[97;40m${line}\u001b[0m\n` : `  ${line}\n`);
}

/** Where others can join, with its QR code. Tells whether there is such an address. */
export function printInvitation({ networkUrls }: Server, publicUrl?: string): boolean {
  const shared = publicUrl ?? networkUrls[0];
  if (!shared) return false;
  if (publicUrl) print(`Players open ${publicUrl}`);
  if (networkUrls.length > 0) print(`Anyone on your network can join at ${networkUrls.join(' or ')}`);
  print('');
  printQrCode(shared);
  return true;
}

const KEYS = `
  Press N to let phones on your network join, and to show the QR code.
  Press O to open Spieltisch in your browser.`;

export function greet(server: Server, options: HostingOptions, withKeys: boolean): void {
  const { publicUrl, databaseUrl, data, keepDays, password } = options;
  print(`\nSpieltisch is open at ${server.url}`);
  if (!printInvitation(server, publicUrl)) {
    const advice = withKeys ? '' : ' To let phones on your network join, start it with --host 0.0.0.0';
    print(`Only this computer can reach it.${advice}`);
  }
  if (password !== undefined) print('Opening a table needs the password. Invitations need none.');
  if (withKeys) print(KEYS);
  const until = Number.isFinite(keepDays)
    ? `until nobody has come for ${keepDays === 1 ? 'a day' : `${keepDays} days`}`
    : 'for ever';
  const place = databaseUrl ? 'PostgreSQL' : resolve(data);
  print(`\nTables are kept in ${place}, ${until}. Ctrl+C stops the server.`);
}
