/** What holds for every game, under random rules and random play. */
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, it } from 'vitest';
import { allStakes, costOf } from '../../src/blackjack/felt.ts';
import { faceUpCards, unseenCards } from '../../src/blackjack/shoe.ts';
import { think } from '../../src/bots/think.ts';
import { DECK, without } from '../../src/core/cards.ts';
import { isRefusal } from '../../src/core/game.ts';
import { sumOf } from '../../src/core/lists.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { settle } from '../../src/ramser/settlement.ts';
import { GAMES, NAMES, randomPlay } from '../support/games.ts';

const RUNS = Number(process.env.SPIELTISCH_PROPERTY_RUNS ?? 25);
const VIEWERS = [null, ...NAMES];

const forSeeds = (check, numRuns = RUNS) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 2026, numRuns, endOnFailure: true });

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const fits = (amount, range) =>
  range !== null && amount >= range.min && amount <= range.max && (amount - range.min) % range.step === 0;

const BLACKJACK = {
  candidates(random, _state, offers) {
    const edges = offers.flatMap(({ amount, stake, houseMoney }) => [amount, stake, houseMoney].filter(Boolean));
    const amounts = [
      0,
      -50,
      1,
      500,
      1000,
      1025,
      ...edges.flatMap(({ min, max }) => [min - 1, min, max, max + 1, max + 50]),
    ];
    const any = () => pick(random, amounts);
    const maybe = () => pick(random, [0, 0, any()]);
    return [
      ...['hit', 'stand', 'double', 'split', 'surrender', 'cash', 'decline', 'follow', 'add', 'insure'].map((type) => ({
        type,
      })),
      ...[1, 2, 3].flatMap(() => [
        { type: pick(random, ['add', 'insure']), amount: any() },
        { type: 'withdraw', box: below(random, 9) },
        { type: 'bet', box: below(random, 9), stake: any(), perfectPairs: maybe(), houseMoney: maybe() },
      ]),
    ];
  },
  allows(offer, move) {
    if (offer.type !== move.type || offer.box !== move.box) return false;
    if (move.type !== 'bet') return move.amount === undefined || fits(move.amount, offer.amount);
    return (
      fits(move.stake, offer.stake) &&
      (move.perfectPairs === 0 || offer.perfectPairs.includes(move.perfectPairs)) &&
      (move.houseMoney === 0 || fits(move.houseMoney, offer.houseMoney)) &&
      costOf(move) <= (offer.funds ?? Number.POSITIVE_INFINITY)
    );
  },
  withOtherUnseenCards(random, state) {
    const others = shuffled(random, unseenCards(state.felt));
    return { ...state, faceDown: state.faceDown.map(({ place }) => ({ place, card: others.pop() })) };
  },
  hidden: (state) => state.faceDown.length,
  asked: (next) => next.questions?.map(({ player }) => player) ?? [],
};

const RAMSER = {
  candidates(random, { hands }) {
    const held = hands.flatMap(({ cards }) => cards);
    const any = () => pick(random, held.length > 0 ? held : DECK);
    return [
      ...['blind', 'keep', 'in', 'out'].map((type) => ({ type })),
      ...['Cervelat', 'Schüblig', 'Tofu'].map((sausage) => ({ type: 'pick', sausage })),
      ...held.map((card) => ({ type: 'play', card })),
      ...[[], [any()], [any()], [any(), any()], held.slice(-2), [held.at(-1), held.at(-1)]].map((cards) => ({
        type: 'exchange',
        cards,
      })),
    ];
  },
  allows: (offer, move) =>
    offer.type === move.type &&
    offer.card === move.card &&
    offer.sausage === move.sausage &&
    String(offer.cards?.toSorted()) === String(move.cards?.toSorted()),
  withOtherUnseenCards(random, state, viewer) {
    if (!state.mat) return state;
    const { turned, tricks, trick, inTurn } = state.mat;
    const own = [...state.hands, ...state.discards]
      .filter(({ player }) => player === viewer)
      .flatMap(({ cards }) => cards);
    const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
    const others = shuffled(random, without(packFor(inTurn.length), [...own, ...turned, ...played]));
    const redeal = (cards) => cards.map((card) => (turned.includes(card) ? card : others.pop()));
    const unlessOwn = (held) => (held.player === viewer ? held : { player: held.player, cards: redeal(held.cards) });
    return {
      ...state,
      hands: state.hands.map(unlessOwn),
      discards: state.discards.map(unlessOwn),
      blind: redeal(state.blind),
    };
  },
  hidden: (state) => state.hands.length,
  asked: (next) => next.players ?? [],
};

describe.each([
  ['blackjack', BLACKJACK],
  ['ramser', RAMSER],
])('%s', (name, probe) => {
  const { game } = GAMES[name];

  it('accepts every offered move, and no other', () => {
    let accepted = 0;
    forSeeds((seed) => {
      const random = seededRandom(seed, 1);
      for (const { after: state } of randomPlay(name, seed, 5)) {
        for (const player of [...probe.asked(game.next(state)), pick(random, NAMES)]) {
          const offers = game.legal(game.view(state, player));
          for (const move of probe.candidates(random, state, offers)) {
            const verdict = game.decide(state, { ...move, player });
            const offered = offers.some((offer) => probe.allows(offer, move));
            if (offered === isRefusal(verdict)) throw new Error(JSON.stringify({ move, verdict, offers }));
            accepted += offered ? 1 : 0;
          }
        }
      }
    });
    ok(accepted > 50 * RUNS);
  });

  it('offers moves to exactly those it waits for', () =>
    forSeeds((seed) => {
      for (const { after: state } of randomPlay(name, seed, 5)) {
        const next = game.next(state);
        if (next.kind === 'bets') continue;
        const offered = NAMES.filter((player) => game.legal(game.view(state, player)).length > 0);
        deepStrictEqual(offered.toSorted(), probe.asked(next).toSorted());
      }
    }));

  it('is not changed by a JSON round trip at any step, and changes nothing that it is given', () =>
    forSeeds((seed) => {
      for (const { before, input, events, after } of randomPlay(name, seed, 3)) {
        const copy = frozen(throughJson(before));
        const again = game.decide(copy, frozen(throughJson(input)));
        deepStrictEqual(again, throughJson(events));
        deepStrictEqual(again.reduce(game.apply, copy), after);
      }
    }));

  it('folds its log to the live state, and what each viewer sees to their view', () =>
    forSeeds((seed) => {
      const steps = [...randomPlay(name, seed, 8)];
      const log = throughJson(steps.flatMap(({ events }) => events));
      deepStrictEqual(log.reduce(game.apply, steps[0].before), steps.at(-1).after);
      const viewer = pick(seededRandom(seed), VIEWERS);
      let view = game.view(steps[0].before, viewer);
      for (const { events, after } of steps) {
        for (const event of events) {
          view = game.follow(view, throughJson(game.see(event, viewer)));
          // A screen may ask between any two events.
          game.legal(view);
        }
        deepStrictEqual(view, game.view(after, viewer));
      }
    }));

  it('changes no view, refusal or seeded bot choice when unseen cards change', () => {
    let changed = 0;
    forSeeds((seed) => {
      const random = seededRandom(seed, 2);
      let thoughts = seed % 5 === 0 ? 12 : 0;
      for (const { after: state } of randomPlay(name, seed, 3)) {
        if (probe.hidden(state) === 0) continue;
        const [asked] = probe.asked(game.next(state));
        const player = pick(random, [asked ?? NAMES[0], pick(random, NAMES)]);
        const other = probe.withOtherUnseenCards(random, state, player);
        changed += JSON.stringify(other) === JSON.stringify(state) ? 0 : 1;
        const [view, otherView] = [game.view(state, player), game.view(other, player)];
        deepStrictEqual(otherView, view);
        for (const move of probe.candidates(random, state, game.legal(view))) {
          const [one, two] = [state, other].map((each) => game.decide(each, { ...move, player }));
          if (isRefusal(one) || isRefusal(two)) deepStrictEqual(two, one);
        }
        if (player === asked && thoughts-- > 0) {
          const choice = (seen) => think({ game: name, view: seen, level: 'expert' }, seed, 0);
          deepStrictEqual(choice(otherView), choice(view));
          ok(!isRefusal(game.decide(state, { ...choice(view), player })));
        }
      }
    });
    ok(changed > 10 * RUNS);
  });
});

describe('blackjack conserves', () => {
  it('cards, also when the shoe runs out', () => {
    const shuffles = new Set();
    forSeeds((seed) => {
      for (const { events, after } of randomPlay('blackjack', seed, 12)) {
        for (const { what } of events) shuffles.add(what);
        const { felt, faceDown } = after;
        if (!shuffles.has('shoe') || (felt.deal === 1 && felt.dealer.length === 0)) continue;
        const out = [...felt.shoe.discards, ...faceUpCards(felt), ...faceDown.map(({ card }) => card)];
        const decks = felt.rules.decks + felt.shoe.extraDecks;
        strictEqual(out.length + felt.shoe.left, 52 * decks);
        strictEqual(unseenCards(felt).length, felt.shoe.left + faceDown.length);
      }
    });
    ok(shuffles.has('discards'));
  });

  it('money: a balance is what was brought plus the results, in whole Rappen and never below nothing', () =>
    forSeeds((seed) => {
      const brought = new Map();
      for (const { input, after } of randomPlay('blackjack', seed, 12)) {
        if (input.type === 'join') brought.set(input.player, input.balance);
        if (input.type === 'refill') brought.set(input.player, brought.get(input.player) + input.amount);
        for (const { player, balance, net } of after.felt.purses) {
          ok(Number.isInteger(balance) && balance >= 0 && Number.isInteger(net));
          if (after.felt.phase !== 'betting') continue;
          const onTable = sumOf(allStakes(after.felt), (stake) => (stake.player === player ? costOf(stake) : 0));
          strictEqual(balance + onTable, brought.get(player) + net);
        }
      }
    }, 4 * RUNS));
});

describe('Ramser conserves', () => {
  it('cards', () =>
    forSeeds((seed) => {
      let stock = [];
      for (const { input, after } of randomPlay('ramser', seed, 10)) {
        const { mat, hands, discards, blind } = after;
        stock = input.stock ?? stock;
        if (!mat) continue;
        const held = [...hands, ...discards].flatMap(({ cards }) => cards);
        const played = [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick].map(({ card }) => card);
        const all = [...held, ...played, ...blind, ...stock.slice(mat.exchanged ? mat.turned.length : 0)];
        deepStrictEqual(all.toSorted(), packFor(hands.length).toSorted());
      }
    }));

  it('money: the shares add up to the bill less the glass, rounded once', () =>
    forSeeds((seed) => {
      const steps = [...randomPlay('ramser', seed, 40)];
      const events = steps.flatMap((step) => step.events);
      const { bill, glass, shares, stretches } = settle(steps.at(-1).after.evening);
      strictEqual(
        bill,
        sumOf(events, (event) => (event.type === 'picked' ? event.sausage.price : 0)),
      );
      strictEqual(
        glass,
        sumOf(events, (event) => (event.type === 'fined' ? event.amount : 0)),
      );
      ok(Math.abs(sumOf(shares, ({ amount }) => amount) - (bill - glass)) <= 2);
      for (const stretch of stretches) {
        const amounts = stretch.shares.map(({ amount }) => amount);
        ok(amounts.every((amount) => amount % 5 === 0));
        ok(amounts[0] - amounts.at(-1) <= 5);
        deepStrictEqual(
          amounts,
          amounts.toSorted((a, b) => b - a),
        );
      }
    }));
});
