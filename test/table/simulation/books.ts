/** Money as an onlooker would note it from the stored entries, to hold against what the table shows. */
import assert from 'node:assert/strict';
import { allStakes, costOf } from '../../../src/blackjack/felt.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { finesOf, sausagesOf } from '../../../src/ramser/evening.ts';
import { settle } from '../../../src/ramser/settlement.ts';

const add = (amounts, player, amount) => amounts.set(player, (amounts.get(player) ?? 0) + amount);
const seated = (room) => room.members.filter(({ seat }) => seat !== null);
const unlessZero = (pairs) => Object.fromEntries([...pairs].filter(([, amount]) => amount !== 0));

export class BlackjackBooks {
  #given = new Map();
  #nets = new Map();

  note({ game }) {
    for (const event of game) {
      if (event.type === 'joined' && !this.#given.has(event.player)) add(this.#given, event.player, event.balance);
      if (event.type === 'refilled') add(this.#given, event.player, event.amount);
      for (const { player, net } of event.type === 'dealEnded' ? event.nets : []) add(this.#nets, player, net);
    }
  }

  check({ room, game: { felt } }) {
    if (felt.phase !== 'betting') return;
    for (const { id, purse: kept, waitingBets, seat } of room.members) {
      const purse = felt.purses.find(({ player }) => player === id) ?? kept;
      if (!purse) continue;
      const staked = sumOf(allStakes(felt), (stake) => (stake.player === id ? costOf(stake) : 0));
      const net = this.#nets.get(id) ?? 0;
      assert.deepEqual([purse.balance + staked, purse.net], [this.#given.get(id) + net, net], `money of ${id}`);
      assert(seat !== null || waitingBets.length + staked === 0, `${id} bets without a seat`);
    }
  }

  /** What the export must replay to. */
  result(_state, nameOf) {
    return unlessZero([...this.#nets].map(([player, net]) => [nameOf(player), net]));
  }

  replayed({ net }) {
    return unlessZero(Object.entries(net));
  }
}

export class RamserBooks {
  /** Each price and each fine, with those who had a seat when it arose. */
  #items = [];
  #fines = new Map();
  #sausages = new Map();

  note({ game }, before, after) {
    for (const event of game) {
      if (event.type === 'dealt') {
        const willing = seated(after.room).filter(({ left }) => !left);
        assert.deepEqual(event.inTurn.toSorted(), willing.map(({ id }) => id).sort(), 'those who are dealt in');
      }
      if (event.type !== 'picked' && event.type !== 'fined') continue;
      const amount = event.type === 'picked' ? event.sausage.price : -event.amount;
      add(event.type === 'picked' ? this.#sausages : this.#fines, event.player, Math.abs(amount));
      this.#items.push({ amount, among: seated(before.room) });
    }
  }

  check({ room, game: { evening } }) {
    const { shares, stretches } = settle(evening);
    const total = Math.round(sumOf(this.#items, ({ amount }) => amount) / 5) * 5 + 0;
    assert.equal(
      sumOf(shares, ({ amount }) => amount),
      total,
      'the shares add up',
    );
    const fair = new Map();
    for (const { amount, among } of this.#items) {
      const people = among.filter(({ bot }) => !bot);
      const payers = room.settlement.peoplePayForBots && people.length > 0 ? people : among;
      for (const { id } of payers) add(fair, id, amount / payers.length);
    }
    for (const { player, amount } of shares) {
      // Each stretch is split in steps of 5 Rappen, from a total that is itself rounded.
      const slack = fair.has(player) ? 10 * stretches.length : 0;
      assert(Math.abs(amount - (fair.get(player) ?? 0)) <= slack, `${player} pays for deals of others`);
      assert.equal(finesOf(evening, player), this.#fines.get(player) ?? 0, `fines of ${player}`);
      assert.equal(
        sumOf(sausagesOf(evening, player), ({ price }) => price),
        this.#sausages.get(player) ?? 0,
      );
    }
  }

  result({ game: { evening } }, nameOf) {
    const { bill, glass, shares, payments } = settle(evening);
    return {
      bill,
      glass,
      shares: unlessZero(shares.map(({ player, amount }) => [nameOf(player), amount])),
      strokes: unlessZero(evening.seats.map(({ player, strokes }) => [nameOf(player), strokes])),
      payments: payments.map(({ from, to, amount }) => ({ from: nameOf(from), to: nameOf(to), amount })),
    };
  }

  replayed({ settlement: { bill, glass, shares }, strokes, payments }) {
    return {
      bill,
      glass,
      shares: unlessZero(Object.entries(shares)),
      strokes: unlessZero(Object.entries(strokes)),
      payments,
    };
  }
}
