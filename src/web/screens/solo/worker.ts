/** Runs a table on this device, as a server would. Two tabs are like two servers on one database. */
import { ENDINGS } from '../../../client/endings.ts';
import { randomBytes, randomHex } from '../../../client/entropy.ts';
import { fairShuffler } from '../../../table/fairness/fair-shuffle.ts';
import { NewerLog } from '../../../table/log/log.ts';
import { loadTable, openTable } from '../../../table/open.ts';
import type { Ports } from '../../../table/ports.ts';
import type { Connection, Hooks, Table } from '../../../table/table.ts';
import { deviceClock } from '../../platform/clock.ts';
import { browserStore, passingStore, type SoloStore } from './browser-store.ts';
import { deviceThinker } from './thinker.ts';
import type { WorkerReport, WorkerRequest } from './worker-messages.ts';

const DIAL_AGAIN = 1012;

const report = (message: WorkerReport | string) => postMessage(message);

const isNewer = (error: unknown) =>
  error instanceof NewerLog || (error instanceof DOMException && error.name === 'VersionError');

function fail(error: unknown): void {
  console.warn(error);
  report({ type: 'closed', code: isNewer(error) ? ENDINGS.newerTable : ENDINGS.tableDamaged });
}

const portsWith = (store: SoloStore): Ports => ({
  store,
  shuffler: fairShuffler(randomBytes),
  thinker: deviceThinker(() => report({ type: 'simplerBots' })),
  clock: deviceClock,
});

async function tableIn(store: SoloStore, { opening, afresh }: WorkerRequest): Promise<Table> {
  const ports = portsWith(store);
  const otherTabs = new BroadcastChannel(`spieltisch.solo.${opening.game}`);
  const hooks: Hooks = { onAppend: () => otherTabs.postMessage('appended'), onCrash: fail };
  const id = afresh ? undefined : await store.current(opening.game);
  const loaded = id === undefined ? null : await loadTable(ports, id, hooks);
  const table = loaded ?? (await openTable(ports, randomHex(16), opening, hooks));
  if ('code' in table) throw new Error(`The table was refused: ${table.code}`);
  if (!loaded) {
    await store.replace(opening.game, table.id);
    otherTabs.postMessage('replaced');
  }
  otherTabs.onmessage = ({ data }) =>
    data === 'appended' ? table.catchUp() : report({ type: 'closed', code: DIAL_AGAIN });
  return table;
}

let connection: Connection | undefined;

async function serve(request: WorkerRequest): Promise<void> {
  const store = await browserStore().catch((error: unknown) => (isNewer(error) ? Promise.reject(error) : null));
  connection = (await tableIn(store ?? passingStore(), request)).connect(report);
  report({ type: 'opened', kept: store !== null });
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest | string>) => {
  if (typeof data === 'string') void connection?.receive(data);
  else serve(data).catch(fail);
});
