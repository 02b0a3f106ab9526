/** Reads the stored log beside the servers, and holds a simulated evening to everything that must always be true. */
import assert from 'node:assert/strict';
import { readRecord } from '../../../src/record/read/read.ts';
import { replayRecord, resultOf } from '../../../src/record/replay/replay.ts';
import { recordText } from '../../../src/record/write/write.ts';
import { GAMES } from '../../../src/table/games.ts';
import { readHistory } from '../../../src/table/log/history.ts';
import { parseHeader } from '../../../src/table/log/log.ts';
import { beginning, beginsEvening } from '../../../src/table/log/state.ts';
import { TableLog } from '../../../src/table/log/table-log.ts';
import { BlackjackBooks, RamserBooks } from './books.ts';
import { isPlayer, memberOf } from './world.ts';

/** Equality of JSON values, several times quicker than Node's. */
function alike(one, other) {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!alike(one[at], other[at])) return false;
    return true;
  }
  for (const key in one) if (!alike(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

const same = (found, expected, what) => {
  if (!alike(found, expected)) assert.deepEqual(found, JSON.parse(JSON.stringify(expected)), what);
};

export class Referee {
  counts = { deals: 0, clockMoves: 0, hosts: 0 };
  #world;
  #log;
  #books;
  #stored = new Map();
  #owners = new Map();
  /** For each evening, the finished deals as they were last read. */
  #histories = [];
  #exportIsDue = false;
  #lastExport = { text: '', result: null };

  constructor(world, seen) {
    const { croupier } = GAMES[world.game];
    const header = parseHeader(world.disk.logs.get('table')[0]);
    this.#world = world;
    this.#log = new TableLog('table', croupier, world.disk, beginning(croupier, header));
    this.#books = this.#freshBooks();
    this.seen = seen;
  }

  #freshBooks = () => (this.#world.game === 'ramser' ? new RamserBooks() : new BlackjackBooks());

  /** Everything but the export. */
  check = () => {
    const world = this.#world;
    if (world.crashes.length > 0) throw world.crashes[0];
    for (const text of world.disk.logs.get('table').slice(this.#log.position.seq)) this.#read(text);
    for (const sent of world.commands.values()) this.#checkAnswer(sent);
    const informed = world.devices.filter(({ table }) => table.seq() === this.#log.position.seq);
    for (const device of informed) this.#checkDevice(device);
    if (!world.failing) this.#checkWayOn(informed.filter((device) => isPlayer(device) && memberOf(device).present));
    return { ...this.counts };
  };

  #read(text) {
    const { croupier, position } = this.#log;
    const entry = this.#log.absorb(text);
    const { state } = this.#log.position;
    if (beginsEvening(entry)) this.#books = this.#freshBooks();
    this.#books.note(entry, position.state, state);
    this.#books.check(state);
    for (const event of [...entry.room, ...entry.game]) {
      this.seen.add(event.type);
      if (event.type === 'betReturned') this.seen.add(event.why.code ? 'betRefused' : event.why);
      if (event.type === 'commanded') this.#stored.set(event.id, (this.#stored.get(event.id) ?? 0) + 1);
      if (event.type === 'dealEnded' || event.type === 'scored') this.counts.deals++;
      if (event.by === 'clock') this.counts.clockMoves++;
      if (event.type === 'host') this.counts.hosts++;
    }
    this.#exportIsDue ||= entry.game.some(({ type }) => type !== 'bet' && type !== 'withdrew');
    const seats = state.room.members.filter(({ seat }) => seat !== null);
    assert.equal(new Set(seats.map(({ seat }) => seat)).size, seats.length, 'one occupant to a seat');
    if (croupier.betweenDeals(state.game)) assert(!seats.some(({ left }) => left), 'a leaver keeps a seat');
  }

  #checkAnswer({ id, command, answers, fromBarred }) {
    const times = this.#stored.get(id) ?? 0;
    if (fromBarred && this.#world.barred.size > 0 && answers.length === 1)
      assert.equal(times, 0, 'a barred token acts');
    // Somebody whose knock was turned away is a stranger again, so their `join` can be new twice.
    if (command.type === 'join') return;
    assert(times <= 1, `${command.type} happened twice`);
    if (answers.includes('done')) assert.equal(times, 1, `${command.type} was acknowledged, and is not stored`);
    const pending = this.#world.commands.get(id).answer === null;
    if (answers.length > 0 && !pending && answers.every((answer) => answer === 'notStored')) {
      this.seen.add('notStored');
      assert.equal(times, 0, `${command.type} is stored, against its refusal`);
    }
  }

  #checkDevice(device) {
    const { croupier, position } = this.#log;
    const { game } = position.state;
    const { you, access, person } = device;
    const isNews = device.heard.length > 0 || device.checkedAt !== position.seq;
    device.checkedAt = position.seq;
    const heard = device.heard.splice(0).flatMap(({ events = [] }) => events);
    assert(
      heard.every((event) => croupier.protocolOf(event) <= device.protocol),
      'an event is too new for a device',
    );
    if (you !== null) {
      if (!this.#owners.has(you)) this.#owners.set(you, person.name);
      assert.equal(person.name, this.#owners.get(you), `the account ${you} has changed hands`);
    }
    if (this.#world.barred.has(device.token))
      assert(['expelled', 'signedOut'].includes(access), 'a barred token is in');
    if (!isNews) return;
    if (access !== 'member' && access !== 'watcher') {
      same(
        device.view,
        croupier.game.view(croupier.initialState(position.state.room.setup.rules), you),
        'seen outside',
      );
      assert(device.room.members.every(({ id }) => id === you) && device.question === null, 'shown outside');
      return;
    }
    const view = croupier.game.view(game, you);
    same(device.view, view, 'a view');
    same(device.room, device.table.room(), 'a room');
    const legal = isPlayer(device) ? croupier.game.legal(view) : [];
    same(device.question, legal.length > 0 ? { id: croupier.questionId(game, you), legal } : null, 'a question');
  }

  /** Whoever holds up the table is shown, with somebody who may act or a time from which all may. `playOn` tries it. */
  #checkWayOn(present) {
    const { croupier, position } = this.#log;
    for (const { room } of present.slice(0, 1)) {
      const host = room.members.find(({ id }) => id === room.host);
      assert(host && !host.left, 'the table has no host');
      const passes = room.waits.some(({ outcome }) => outcome === 'hostPasses');
      assert(host.present || (passes && room.guestsGoOnAt !== null), 'nobody can act for an absent host');
      for (const player of croupier.waitingFor(position.state.game)) {
        const { present: here, standIn, left } = room.members.find(({ id }) => id === player);
        const shown = room.waits.some((wait) => wait.member === player && wait.for === 'move');
        assert(here || standIn || left || shown, `nobody is told that the table waits for ${player}`);
      }
    }
  }

  /** Whenever the finished deals have grown: they begin as they did before, and replay to the table's own result. */
  async checkExport() {
    const { croupier, position } = this.#log;
    const { state } = position;
    if (!this.#exportIsDue || croupier.waitingFor(state.game).length > 0) return;
    this.#exportIsDue = false;
    const history = await this.#reread(state.room.earlierEvenings.length + 1);
    if (croupier.dealsFinished(state.game) === 0) return;
    const text = recordText(history);
    if (text !== this.#lastExport.text) {
      const record = readRecord(text);
      const replay = 'error' in record ? record : replayRecord(record);
      if ('error' in replay) assert.fail(`${JSON.stringify(replay.error)}\n${text}`);
      this.#lastExport = { text, result: resultOf(replay) };
    }
    // Somebody who lost their token and was forgotten can share a name with their later self.
    const nameOf = (player) => history.names.find((each) => each.player === player).name;
    const replayed = JSON.stringify(this.#books.replayed(this.#lastExport.result)).replace(/ \(\d+\)"/g, '"');
    assert.deepEqual(JSON.parse(replayed), this.#books.result(state, nameOf), 'the export');
  }

  async checkEarlierEvenings() {
    for (const index of this.#log.position.state.room.earlierEvenings.keys()) await this.#reread(index + 1);
  }

  async #reread(evening) {
    const history = await readHistory(this.#log, { evening });
    const earlier = this.#histories[evening];
    if (earlier?.events) {
      same(history.events.slice(0, earlier.events.length), earlier.events, 'a finished deal has changed');
      for (const { player, name } of history.names) {
        assert.equal(name, earlier.names.find((each) => each.player === player)?.name ?? name, 'the past is renamed');
      }
    }
    this.#histories[evening] = history;
    return history;
  }
}
