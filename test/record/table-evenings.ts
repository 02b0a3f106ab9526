/** Evenings at a real table with the real shuffle, as a source of exports. */
import { blackjack } from '../../src/blackjack/game.ts';
import { ramser } from '../../src/ramser/game.ts';
import { hashOf } from '../../src/table/fairness/fair-shuffle.ts';
import { hostTable, seededShuffler, settled, sitDown } from '../support/table.ts';

/** Bots that take no time to think: the first move on offer. */
const thinker = {
  async think({ game, view }) {
    const [{ amount, cost, ...move }] = (game === 'ramser' ? ramser : blackjack).legal(view);
    return move;
  },
};

/** Anna and bots play, and at blackjack Jürg comes for the second deal and leaves before the fourth. */
export async function tableEvening({ deals, seed = 1, ...opening }) {
  const { table, anna } = await hostTable(opening, { shuffler: seededShuffler(seed), thinker });
  const people = [anna];
  const betting = opening.game !== 'ramser';
  const busy = () => (betting ? anna.view.felt.phase !== 'betting' : anna.view.mat || anna.view.evening.reached[0]);
  for (let deal = 1; deal <= deals; deal++) {
    if (betting && deal === 2) people.push(await sitDown(table, 'Jürg'));
    if (betting && deal === 4) await people.pop().send({ type: 'leave' });
    if (betting) await anna.send({ type: 'refill' });
    for (const person of betting ? people : []) await person.move({ type: 'bet', box: person.me().seat, stake: 2550 });
    for (const person of people) await person.ready({ entropy: hashOf(`${person.name} ${deal}`).slice(0, 32) });
    for (let turn = 0; busy(); turn++) {
      if (turn > 1000) throw new Error('The deal does not end');
      const person = people.find((each) => each.legal().length > 0);
      if (!person) await settled();
      else {
        const { amount, cost, ...move } = person.legal()[turn % person.legal().length];
        await person.move(move);
      }
    }
  }
  const history = async (range = {}) => (await anna.request({ type: 'history', id: 'h', ...range })).history;
  return { table, anna, history };
}
