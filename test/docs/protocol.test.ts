/** The page on the protocol, its schema and a real server agree. */
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { RAMSER_RULES, ramser } from '../../src/library/ramser.ts';
import { parseMessage } from '../../src/table/protocol/messages.ts';
import { parseOpening } from '../../src/table/protocol/opening.ts';
import { ownServer, withBots } from '../server/support.ts';
import { connect } from '../support/client.ts';

const read = (file) => readFileSync(new URL(`../../docs/${file}`, import.meta.url), 'utf8');
const page = read('protocol.md');
const schema = JSON.parse(read('protocol.schema.json'));
const ajv = new Ajv({ code: { optimize: false }, inlineRefs: false }).addSchema(schema, 'protocol');
const isValid = (name, value) => ajv.validate(`protocol#/definitions/${name}`, value);

const examplesOf = (name) =>
  [...page.matchAll(new RegExp(`^\`\`\`json ${name}\n(.+?)^\`\`\``, 'gms'))]
    .flatMap(([, block]) => block.split(/^(?=\{)/m))
    .map((text) => text.replace('RULES', JSON.stringify(RAMSER_RULES)))
    .map((text) => JSON.parse(text.replace('EVENING', JSON.stringify(ramser.start(RAMSER_RULES).evening))));

/** The JSON in the table with that first heading. */
const listed = (heading) =>
  [...new RegExp(`^\\| ${heading} \\|.+?\n\n`, 'ms').exec(page)[0].matchAll(/`(\{.+?\})`/g)].map(([, text]) =>
    JSON.parse(text),
  );

const resolved = (part) => (part.$ref ? schema.definitions[part.$ref.split('/').at(-1)] : part);
const choicesOf = (part) => resolved(part).anyOf ?? resolved(part).oneOf;
const namesIn = (part, field = 'type') =>
  choicesOf(part).flatMap((one) => resolved(one).properties[field].enum ?? resolved(one).properties[field].const);
const choice = (part, type) => choicesOf(part).find(({ properties }) => properties.type.enum.includes(type)).properties;

const { ClientMessage, ServerMessage, Notice } = schema.definitions;
const commands = choice(ClientMessage, 'command').command;
const asCommand = (command) => ({ type: 'command', id: 'c', command });

test.each([
  ['message of a device', examplesOf('ClientMessage'), ClientMessage, 'ClientMessage', (message) => message],
  ['message of the table', examplesOf('ServerMessage'), ServerMessage, 'ServerMessage', (message) => message],
  ['notice', listed('Notice'), Notice, 'Notice', (notice) => notice],
  ['command', listed('Command'), commands, 'ClientMessage', asCommand],
  [
    'move',
    listed('Move'),
    choice(commands, 'move').move,
    'ClientMessage',
    (move) => asCommand({ type: 'move', question: 'q', move }),
  ],
])('every %s has an example, which is valid', (_, examples, part, name, wrap) => {
  expect(new Set(examples.map(({ type }) => type))).toEqual(new Set(namesIn(part)));
  expect(examples.filter((example) => !isValid(name, wrap(example)))).toEqual([]);
  if (name === 'ClientMessage')
    expect(examples.map((each) => parseMessage(JSON.stringify(wrap(each))))).toEqual(examples.map(wrap));
});

test('the example opens a table', () => {
  const [opening] = examplesOf('Opening');
  expect([isValid('Opening', opening), parseOpening(opening).code]).toEqual([true, undefined]);
});

test("every refusal of the table's own is explained", () => {
  const source = readFileSync(new URL('../../src/table/protocol/protocol.ts', import.meta.url), 'utf8');
  const codes = [.../type RoomRefusal =.+?^>;/ms.exec(source)[0].matchAll(/'(\w+)'/g)].map(([, code]) => code);
  expect(codes.length).toBeGreaterThan(25);
  expect(codes.filter((code) => !page.slice(page.indexOf('### Refusals')).includes(`\`${code}\``))).toEqual([]);
});

test('the schema refuses what is wrong', () => {
  expect(isValid('ServerMessage', { type: 'update', events: [{ type: 'played', player: 'p1', card: '1x' }] })).toBe(
    false,
  );
  expect(isValid('ServerMessage', { type: 'done' })).toBe(false);
  expect(isValid('ClientMessage', asCommand({ type: 'ready', deal: 0, ready: true }))).toBe(false);
});

test.each(['ramser', 'ragaz', 'classic'])(
  'a client of five steps plays %s, and all that it hears fits the schema',
  async (game) => {
    const server = await ownServer();
    const { id } = await server.open({ game, ...withBots(3) });
    const heard = [];
    const known = {};
    let unanswered = null;
    function nextCommand({ you, room, question }) {
      if (you === null) return { type: 'join', name: 'Beat' };
      const move = (chosen) => ({ type: 'move', question: question.id, move: chosen });
      const offer = (...types) => question?.legal.find(({ type }) => types.includes(type));
      if (room.nextDeal === null) return question && move(offer('stand', 'decline', 'cash') ?? question.legal[0]);
      if (offer('bet') && !offer('withdraw'))
        return move({ type: 'bet', box: offer('bet').box, stake: offer('bet').stake.min });
      return room.members.find(({ id }) => id === you).ready
        ? null
        : { type: 'ready', deal: room.nextDeal, ready: true };
    }
    // The opener makes way, so that nobody else is waited for.
    const host = await connect(server.url, id, 'Anna');
    await host.send({ type: 'leave' });
    host.close();
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/tables/${id}/socket`);
    socket.on('open', () => socket.send(JSON.stringify(examplesOf('ClientMessage')[0])));
    await new Promise((done) =>
      socket.on('message', (data) => {
        const message = JSON.parse(data);
        heard.push(message);
        if (message.type === 'history' || message.type === 'refused') return done();
        Object.assign(known, message);
        if ((message.done ?? message.id) === unanswered) unanswered = null;
        const command = unanswered ? null : nextCommand(known);
        if (!command) return;
        unanswered = `c${heard.length}`;
        const sent = known.room.nextDeal === 4 ? { type: 'history' } : { type: 'command', command };
        socket.send(JSON.stringify({ ...sent, id: unanswered }));
      }),
    );
    socket.terminate();
    expect(heard.at(-1)).toMatchObject({ type: 'history' });
    expect(heard.filter((message) => !isValid('ServerMessage', message))).toEqual([]);
  },
);
