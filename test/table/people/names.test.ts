import { expect, it } from 'vitest';
import { hostTable, visit } from '../../support/table.ts';

/** The refusal's code or the name as kept, for a newcomer and for somebody who changes their name. */
async function outcomes(name) {
  const { table, anna } = await hostTable({ game: 'ragaz' });
  const guest = await visit(table, 'Guest');
  const joined = (await guest.send({ type: 'join', name }))?.code ?? guest.me().name;
  if (!guest.you) await guest.send({ type: 'join', name: 'Guest' });
  const renamed = (await guest.send({ type: 'rename', name }))?.code ?? anna.room.members[1].name;
  return [joined, renamed];
}

it.each(['\u3164', '\u2800\u2800', '\uffa0', '\u115f\u1160', '\u200d', '\ufe0f', ' \u200b ', '\u202eatnA'])(
  'refuses %j, which looks empty or disguises the text',
  async (name) => expect(await outcomes(name)).toEqual(['badName', 'badName']),
);

it.each([
  'An\u200bna',
  'Anna\u3164',
  'An\u200dna',
  'A\u00adnna',
  'Anna\ufe0f',
  '\u0410nna',
  '\u0391nn\u0430',
  'Ａｎｎａ',
  '𝐀𝐧𝐧𝐚',
])('refuses %j, which looks like Anna', async (name) =>
  expect(await outcomes(name)).toEqual(['nameTaken', 'nameTaken']),
);

it.each([
  ['\u200bBeat\u00a0', 'Beat'],
  ['Анна', 'Анна'],
  ['Änna', 'Änna'],
  ['👩‍🌾', '👩‍🌾'],
  ['Vreni ❤️', 'Vreni ❤️'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
])('keeps %j as %j', async (typed, kept) => expect(await outcomes(typed)).toEqual([kept, kept]));
