/** Tables in full play, to put a server under load and to check its log afterwards. */
import { expect } from 'vitest';
import { connect, joinTable } from '../support/client.ts';
import { createTable } from '../support/server.ts';
import { PATIENT, withBots } from './support.ts';

const NAMES = ['Anna', 'Beat', 'Cleo', 'Dani'];
/** Keeps each device under the limit of messages a second. */
const PAUSE = 22;

/** A Ramser table for each number in `bots`. The players are spread over `urls`, and fall back on the others. */
export async function crowd(urls: string[], bots: number[]) {
  const tables = await Promise.all(
    bots.map(async (count) => {
      const { id } = await createTable(urls[0], withBots(count));
      const order = (seat) => urls.map((_, step) => urls[(seat + step) % urls.length]);
      const players = [];
      for (const [seat, name] of NAMES.slice(0, NAMES.length - count).entries()) {
        players.push(await joinTable(order(seat), id, name));
      }
      return { id, players };
    }),
  );
  const players = tables.flatMap((table) => table.players);
  let resting = false;
  const playing = Promise.all(players.map((player) => player.play(() => resting, PAUSE)));
  const acknowledged = (table) => table.players.flatMap((player) => player.acknowledged);
  return {
    tables,
    players,
    acknowledged,
    /** Resolves once every player has had so many more commands acknowledged. */
    advance(commands = 1) {
      const reached = players.map((player) => {
        const goal = player.acknowledged.length + commands;
        return player.until(() => player.acknowledged.length >= goal);
      });
      return Promise.race([Promise.all(reached), playing]);
    },
    /** Stops playing, and expects each device, which has never reloaded, to see what a new one would. */
    async rest(url) {
      resting = true;
      for (const player of players) player.emit('change');
      await playing;
      for (const { id, players } of tables) {
        for (const [seat, player] of players.entries()) {
          const fresh = await connect(url, id, NAMES[seat]);
          await expect.poll(() => JSON.stringify(player.view) === JSON.stringify(fresh.view), PATIENT).toBe(true);
          fresh.close();
        }
      }
    },
    close() {
      for (const player of players) player.close();
    },
  };
}

export const commandsIn = (log: string[]): string[] =>
  log.slice(1).flatMap((entry) => JSON.parse(entry).room.flatMap(({ type, id }) => (type === 'commanded' ? [id] : [])));

/** Nothing lost, nothing twice, nothing else. */
export async function expectExactlyAcknowledged(people, read: (table: string) => Promise<string[]>) {
  for (const table of people.tables) {
    expect(commandsIn(await read(table.id)).sort()).toEqual(people.acknowledged(table).sort());
  }
}
