import { blackjack } from '../../src/blackjack/game.ts';
import { below, pick, seededRandom } from '../../src/core/random.ts';
import { ramser } from '../../src/ramser/game.ts';
import { readRecord } from '../../src/record/read/read.ts';
import { replayRecord, resultOf } from '../../src/record/replay/replay.ts';
import { blackjackMoveFrom, randomBlackjackMove } from '../support/games.ts';

export const seatedNames = ({ room }) =>
  room.members
    .filter(({ seat }) => seat !== null)
    .sort((a, b) => a.seat - b.seat)
    .map(({ name }) => name);

const isRamser = (device) => device.room.game === 'ramser';
const betweenDeals = ({ view }) =>
  view.felt ? view.felt.phase === 'betting' : !view.mat && view.evening.reached.length === 0;

async function accepted(reply) {
  const refusal = await reply;
  if (refusal) throw new Error(`Refused: ${JSON.stringify(refusal)}`);
}

/** Starts a deal unless one is in play, and plays it to its end with random moves. */
export async function playDeal(devices, random = seededRandom(devices[0].nextDeal())) {
  const [first] = devices;
  const seated = () => devices.filter((device) => device.me().seat !== null && !device.me().left);
  if (betweenDeals(first)) {
    const deal = first.nextDeal();
    for (const device of isRamser(first) ? [] : seated()) {
      for (let bets = 1 + below(random, 2); bets > 0 && device.legal().length > 0; bets--) {
        await accepted(device.move(blackjackMoveFrom(random, pick(random, device.legal()))));
      }
    }
    for (const device of seated()) if (betweenDeals(first) && first.nextDeal() === deal) await accepted(device.ready());
  }
  while (!betweenDeals(first)) {
    const asked = devices.find((device) => device.legal().length > 0);
    if (!asked) throw new Error('The deal waits for somebody else');
    const offers = asked.legal();
    await accepted(asked.move(isRamser(asked) ? pick(random, offers) : randomBlackjackMove(random, offers)));
  }
}

/** Stops in the middle of a deal, with a question open. */
export async function intoDeal(device) {
  while (betweenDeals(device)) {
    if (!isRamser(device)) {
      await device.send({ type: 'refill' });
      await accepted(device.move({ type: 'bet', box: device.me().seat, stake: 1000 }));
    }
    await accepted(device.ready());
  }
}

export const randomThinker = {
  async think({ game, view }, seed) {
    const random = seededRandom(seed);
    return game === 'ramser' ? pick(random, ramser.legal(view)) : randomBlackjackMove(random, blackjack.legal(view));
  },
};

export const memberNamed = ({ room }, name) => room.members.find((member) => member.name === name);

/** What a table's export replays to, by name. */
export function replayed(text) {
  const record = readRecord(text);
  const replay = 'error' in record ? record : replayRecord(record);
  if ('error' in replay) throw new Error(`${JSON.stringify(replay.error)}\n${text}`);
  return resultOf(replay);
}
