/** The surroundings of a simulated evening: a store that fails, one or two servers, and people's devices. */
import { blackjack } from '../../../src/blackjack/game.ts';
import { below, pick, seededRandom } from '../../../src/core/random.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { loadTable, openTable } from '../../../src/table/open.ts';
import { InDoubt } from '../../../src/table/ports.ts';
import { randomBlackjackRules, randomRamserRules } from '../../support/games.ts';
import { manualClock, memoryStore, seededShuffler, settled, tokenOf } from '../../support/table.ts';
import { randomThinker } from '../playing.ts';

const NAMES = ['Anna', 'Beat', 'Cleo', 'Dani', 'Edi', 'Jürg', '=1+1', 'null', 'Ueli'];

/** Fails while `world.failing`, in each way that a database can. A `late` write lands after it was given up. */
function failingStore(world) {
  const { disk, random } = world;
  return {
    ...disk,
    async append(...args) {
      const ways = ['none', 'none', 'refused', 'answerLost', 'requestLost', world.servers === 1 ? 'late' : 'none'];
      const way = world.failing ? pick(random, ways) : 'none';
      if (way === 'refused') throw new Error('disk full');
      if (way === 'late') world.lateWrites.push(() => disk.append(...args).catch(() => {}));
      if (way === 'none' || way === 'answerLost') {
        await disk.append(...args);
        for (const table of world.servers > 1 ? world.tables : []) void table.catchUp();
      }
      if (way !== 'none') throw new InDoubt();
    },
    read: (...args) => (world.failing && below(random, 2) ? Promise.reject(new Error('away')) : disk.read(...args)),
  };
}

function rulesFor(random, game) {
  if (game === 'ramser') return { ...randomRamserRules(random), target: pick(random, [6, 6, 9]) };
  return game === 'ragaz' || below(random, 2) ? {} : randomBlackjackRules(random);
}

export class World {
  disk = memoryStore();
  clock = manualClock();
  tables = [];
  devices = [];
  lateWrites = [];
  failing = false;
  crashes = [];
  /** Every command that was sent, by its id. */
  commands = new Map();
  /** The tokens that the host was told are barred. */
  barred = new Set();
  people = NAMES.map((name) => ({ name, token: tokenOf(name), device: null, last: null }));
  #tokens = 0;

  constructor(seed, game) {
    this.game = game;
    this.engine = game === 'ramser' ? ramser : blackjack;
    this.random = seededRandom(seed, 13);
    this.servers = pick(this.random, [1, 1, 2]);
    this.ports = {
      store: failingStore(this),
      shuffler: seededShuffler(seed),
      thinker: randomThinker,
      clock: this.clock,
    };
  }

  async open() {
    const { random, game, people } = this;
    const { name, token } = people[0];
    const settings = { turnSeconds: pick(random, [null, null, 15]) };
    const opening = { game, name, token, settings, rules: rulesFor(random, game), bots: pick(random, [0, 3, 3, 6]) };
    await (await openTable(this.ports, 'table', opening)).stop();
    await this.restart();
    await this.connect(people[0]);
  }

  /** Every server stops and starts again. Those who were connected come back. */
  async restart() {
    const present = this.people.filter(({ device }) => device);
    await Promise.all(this.tables.map((table) => table.stop()));
    Object.assign(this, { tables: [], devices: [], lateWrites: [], failing: false });
    const hooks = { onCrash: (error) => this.crashes.push(error), onPresence: () => this.#sharePresence() };
    while (this.tables.length < this.servers) this.tables.push(await loadTable(this.ports, 'table', hooks));
    for (const person of present) await this.connect(person);
  }

  #sharePresence() {
    const [one, other] = this.tables;
    other?.presentElsewhere(one.presentHere());
    if (other) one.presentElsewhere(other.presentHere());
  }

  newToken() {
    return tokenOf(`device ${++this.#tokens}`);
  }

  /** A device that follows what it is told. Its `protocol` is the present one, or that of the first release. */
  async dial(person, token = person.token) {
    const table = pick(this.random, this.tables);
    const protocol = pick(this.random, [1, 2, 2]);
    const device = { person, token, table, protocol, heard: [] };
    device.connection = table.connect((text) => this.#hear(device, JSON.parse(text)));
    this.devices.push(device);
    await device.connection.receive(JSON.stringify({ type: 'hello', token, protocol }));
    return device;
  }

  /** As a client should, it sends an unanswered command again, and tries its new token if the old one is refused. */
  async connect(person) {
    person.device = await this.dial(person);
    const sent = person.last;
    if (sent?.command.type === 'newToken' && !sent.answer && person.device.access === 'signedOut') {
      const device = await this.dial(person, sent.command.token);
      if (device.access === 'member') {
        Object.assign(person, { device, token: device.token, last: null });
        return;
      }
    }
    if (sent && !sent.answer) await this.post(person.device, sent);
  }

  hangUp(device) {
    device.connection.close();
    this.devices = this.devices.filter((each) => each !== device);
    if (device.person.device === device) device.person.device = null;
  }

  #hear(device, message) {
    device.heard.push(message);
    const { type, you, access, room, view } = message;
    if (type === 'state') Object.assign(device, { you, access, room, view });
    if (type === 'update') {
      device.view = message.events.reduce(this.engine.follow, device.view);
      device.room = room ?? device.room;
    }
    if ('question' in message) device.question = message.question;
    const sent = this.commands.get(message.done ?? message.id);
    if (!sent) return;
    sent.answer = message.refusal?.code ?? 'done';
    sent.answers.push(sent.answer);
    if (sent.answer !== 'done' || sent.answers.indexOf('done') < sent.answers.length - 1) return;
    if (sent.command.type === 'newToken') {
      this.barred.add(device.token);
      device.token = sent.command.token;
      if (device.person.device === device) device.person.token = device.token;
    }
    sent.whenDone?.();
  }

  async post(device, sent) {
    sent.answer = null;
    await device.connection.receive(JSON.stringify({ type: 'command', id: sent.id, command: sent.command }));
    await settled();
    return sent.answer;
  }

  /** Resolves to `done`, a refusal's code, or `null` while there is no answer. */
  send(device, command, whenDone?) {
    const id = `c${this.commands.size + 1}`;
    const sent = { id, command, whenDone, answers: [], fromBarred: this.barred.has(device.token) };
    this.commands.set(id, sent);
    if (device.person.device === device) device.person.last = sent;
    return this.post(device, sent);
  }

  /** The devices in people's hands that wait for no answer. */
  idle() {
    return this.people.filter(({ device, last }) => device && (!last || last.answer)).map(({ device }) => device);
  }

  /** The store works again, and every server has read all of it. */
  async recover() {
    this.failing = false;
    for (const write of this.lateWrites.splice(0)) await write();
    for (const table of this.tables) await table.catchUp();
    await this.clock.advance(1000);
  }
}

export const memberOf = ({ room, you }) => room.members.find(({ id }) => id === you);

export const isPlayer = (device) => device.access === 'member' && !memberOf(device).left;
