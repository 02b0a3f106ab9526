/** The system's Chromium, and one device in it for each player. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core';
import { type Deck, formatLocale, type Language } from '../../../src/text/language.ts';

export const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
} as const;
export type Size = keyof typeof SIZES;

/** Leads to 127.0.0.1, but is no secure context: a stand-in for a host on a home network. */
export const HOME_NETWORK_HOST = 'stube.test';

function chromiumPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error('No Chromium is on the PATH. Install it, or set CHROMIUM to its executable.');
  return path;
}

export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`],
  });

export interface DeviceOptions {
  size?: Size;
  language?: Language;
  /** Tests are quick and without motion unless they ask for more. */
  pace?: 'relaxed' | 'normal' | 'quick';
  motion?: boolean;
  large?: boolean;
  deck?: Deck;
  /** Off by default, since each device would fetch the whole app. */
  serviceWorker?: boolean;
  /** Device pixels for each CSS pixel. */
  scale?: number;
}

export interface Device {
  readonly context: BrowserContext;
  readonly page: Page;
  /** The text of every WebSocket frame that it has received, and sent. */
  readonly frames: string[];
  readonly sent: string[];
  /** Console errors, uncaught exceptions and requests to any other origin. Expect it to be empty. */
  readonly problems: string[];
}

/** Opens `url` on a device with a storage of its own. */
export async function openDevice(browser: Browser, url: string, options: DeviceOptions = {}): Promise<Device> {
  const { size = 'phone', language = 'en', pace = 'quick', motion, large, deck, serviceWorker, scale = 1 } = options;
  const { origin } = new URL(url);
  const value = JSON.stringify({ format: 1, value: { pace, sound: false, large, deck } });
  const context = await browser.newContext({
    viewport: SIZES[size],
    deviceScaleFactor: scale,
    hasTouch: size !== 'desktop',
    locale: formatLocale(language),
    reducedMotion: motion ? 'no-preference' : 'reduce',
    serviceWorkers: serviceWorker ? 'allow' : 'block',
    storageState: { cookies: [], origins: [{ origin, localStorage: [{ name: 'spieltisch.preferences', value }] }] },
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const device: Device = { context, page, frames: [], sent: [], problems: [] };
  context.on('request', (request) => {
    const asked = new URL(request.url());
    if (asked.protocol.startsWith('http') && asked.origin !== origin) device.problems.push(`request to ${asked}`);
  });
  page.on('console', (message) => {
    // This is how the app finds out that a static host has no server.
    const probe = message.location().url.endsWith('/spieltisch/api/info');
    if (message.type() === 'error' && !probe) device.problems.push(message.text());
  });
  page.on('pageerror', (error) => device.problems.push(error.stack ?? error.message));
  page.on('websocket', (socket) => {
    socket.on('framereceived', ({ payload }) => device.frames.push(String(payload)));
    socket.on('framesent', ({ payload }) => device.sent.push(String(payload)));
  });
  await page.goto(url);
  return device;
}

/** Waits until a table has shown all that it has heard, and has no command on its way. */
export const caughtUp = (page: Page): Promise<void> =>
  page.locator('[data-caught-up="true"]').waitFor({ state: 'attached' });
