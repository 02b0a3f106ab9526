/** Random rules and random play for both engines, all from one seed. */
import { BOX_NUMBERS } from '../../src/blackjack/betting.ts';
import { blackjack } from '../../src/blackjack/game.ts';
import { BLACKJACK_OPTIONS, checkBlackjackRules } from '../../src/blackjack/rules.ts';
import { cardsToShuffle } from '../../src/blackjack/shoe.ts';
import { isRefusal } from '../../src/core/game.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { dealPack } from '../../src/ramser/dealing.ts';
import { playersInTurn } from '../../src/ramser/evening.ts';
import { ramser } from '../../src/ramser/game.ts';
import { RAMSER_OPTIONS, RAMSER_RULES } from '../../src/ramser/rules.ts';

export const NAMES = ['anna', 'beat', '__proto__', 'dani', 'edi'];

const switchesAndChoices = (random, options) =>
  Object.fromEntries(
    Object.entries(options).flatMap(([name, { kind, choices }]) => {
      if (kind === 'switch') return [[name, pick(random, [true, false])]];
      return kind === 'choice' ? [[name, pick(random, choices)]] : [];
    }),
  );

export function randomBlackjackRules(random) {
  for (;;) {
    const rules = {
      ...switchesAndChoices(random, BLACKJACK_OPTIONS),
      decks: pick(random, [1, 1, 2, 6, 8]),
      penetration: pick(random, [0, 0.5, 0.9, 0.9]),
      maxHands: pick(random, [null, 2, 3, 4]),
      coPlayers: pick(random, [0, 1, 2, 6]),
      minBet: pick(random, [100, 500, 1000]),
      maxBet: pick(random, [1000, 5000, 50000]),
    };
    // Most kinds of surrender need a table without a hole card, which would otherwise come up more often.
    const playable = [rules, { ...rules, surrender: 'none' }].find((each) => !checkBlackjackRules(each));
    if (playable) return playable;
  }
}

export const randomRamserRules = (random) => ({
  ...RAMSER_RULES,
  ...switchesAndChoices(random, RAMSER_OPTIONS),
  target: pick(random, [6, 6, 7, 17]),
  fine: pick(random, [0, 50, 33]),
  sausages: Array.from({ length: 4 }, () => ({
    name: pick(random, ['Cervelat', 'Schüblig']),
    price: below(random, 900),
  })),
});

const within = (random, { min, max, step }) => min + step * below(random, Math.floor((max - min) / step) + 1);

/** A move that an offer allows. */
export function blackjackMoveFrom(random, offer) {
  if (offer.type === 'add' || offer.type === 'insure')
    return { type: offer.type, amount: within(random, offer.amount) };
  if (offer.type === 'withdraw') return offer;
  if (offer.type !== 'bet') return { type: offer.type };
  const bet = { type: 'bet', box: offer.box, stake: within(random, offer.stake) };
  const perfectPairs = pick(random, [0, ...offer.perfectPairs]);
  const houseMoney = offer.houseMoney && below(random, 2) ? within(random, offer.houseMoney) : 0;
  const affordable = offer.funds === null || bet.stake + perfectPairs + houseMoney <= offer.funds;
  return affordable ? { ...bet, perfectPairs, houseMoney } : bet;
}

/** Splits whenever it can, since that is where the rules are thickest. */
export const randomBlackjackMove = (random, offers) =>
  blackjackMoveFrom(random, offers.find(({ type }) => type === 'split') ?? pick(random, offers));

function blackjackHost(random) {
  let shoe = [];
  return (state) => {
    const { felt } = state;
    const next = blackjack.next(state);
    if (next.kind === 'card') return { type: 'card', card: shoe.pop() };
    if (next.kind === 'shuffle') {
      shoe = shuffled(random, cardsToShuffle(felt));
      return { type: 'shuffle' };
    }
    if (next.kind === 'moves') {
      const { player } = pick(random, next.questions);
      return { ...randomBlackjackMove(random, blackjack.legal(blackjack.view(state, player))), player };
    }
    if (felt.boxes.length > 0 && below(random, 8) === 0) return { type: 'deal' };
    const player = pick(random, NAMES);
    if (!felt.purses.some((purse) => purse.player === player)) {
      const free = BOX_NUMBERS.filter((box) => felt.purses.every(({ seat }) => seat !== box));
      const seat = pick(random, [null, pick(random, free)]);
      return { type: 'join', player, seat, balance: pick(random, [3025, 20000, 100000]) };
    }
    if (below(random, 40) === 0) return { type: 'leave', player };
    const offers = blackjack.legal(blackjack.view(state, player));
    if (offers.length === 0) return { type: 'refill', player, amount: 2500 };
    return { ...blackjackMoveFrom(random, pick(random, offers)), player };
  };
}

function ramserHost(random) {
  return (state) => {
    const next = ramser.next(state);
    if (next.kind === 'round' || (next.kind === 'deal' && below(random, 15) === 0)) {
      return { type: 'round', players: shuffled(random, NAMES).slice(below(random, 2)) };
    }
    if (below(random, 40) === 0)
      return { type: pick(random, ['cut', 'ask']), player: pick(random, state.evening.seats).player };
    if (next.kind === 'deal') {
      const inTurn = playersInTurn(state.evening);
      return { type: 'deal', ...dealPack(shuffled(random, packFor(inTurn.length)), inTurn) };
    }
    const player = pick(random, next.players);
    return { ...pick(random, ramser.legal(ramser.view(state, player))), player };
  };
}

export const GAMES = {
  blackjack: { game: blackjack, rules: randomBlackjackRules, host: blackjackHost, deals: ({ felt }) => felt.deal - 1 },
  ramser: { game: ramser, rules: randomRamserRules, host: ramserHost, deals: ({ evening }) => evening.deals },
};

const MOST_STEPS_A_DEAL = 1000;

/** Plays `deals` deals under random rules, and yields each step. Throws on a refusal, or a deal that does not end. */
export function* randomPlay(name, seed, deals) {
  const { game, rules, host, deals: finished } = GAMES[name];
  const random = seededRandom(seed);
  const inputFor = host(random);
  let state = game.start(rules(random));
  for (let steps = 0; finished(state) < deals; steps++) {
    if (steps > MOST_STEPS_A_DEAL * deals) throw new Error('The deal does not end');
    const input = inputFor(state);
    const events = game.decide(state, input);
    if (isRefusal(events)) throw new Error(`${JSON.stringify(input)} was refused: ${JSON.stringify(events)}`);
    const before = state;
    state = events.reduce((now, event) => game.apply(now, event), state);
    yield { before, input, events, after: state };
  }
}
