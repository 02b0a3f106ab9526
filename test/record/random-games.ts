/** Seeded evenings through the real engines, with everything that can happen between deals. */
import { blackjack } from '../../src/blackjack/game.ts';
import { checkBlackjackRules } from '../../src/blackjack/rules.ts';
import { cardsToShuffle } from '../../src/blackjack/shoe.ts';
import { step } from '../../src/core/game.ts';
import { optionsOf } from '../../src/core/house-rules.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { dealPack } from '../../src/ramser/dealing.ts';
import { playersInTurn, playersOf } from '../../src/ramser/evening.ts';
import { ramser } from '../../src/ramser/game.ts';
import { defaultRules, RULEBOOKS } from '../../src/record/setup.ts';

const NAME_SETS = [
  ['Anna', 'Anna Maria', 'Anna play', 'Anna pick', 'Anna add', 'Anna in', 'hit'],
  ['null', 'true', '1', '007', '=1+1', 'a: b', '__proto__'],
  ['~', '#1', '- x', '"q"', "d'Or", '[a, b]', '*star'],
  ['dawn', 'round', 'buyer', 'player', '!x', '&y', 'Ah'],
  ['Jürg', '李雷', '🃏 Joker', 'Straße', 'a\\b', '8,50', '%'],
];

const SAUSAGE_NAMES = ['Cervelat', 'Cervelat', 'in', 'pick Salsiz', 'Salsiz, 4,50', 'null', 'St. Galler', '7'];

const between = (random, min, max) => min + below(random, max - min + 1);
const oneIn = (random, odds) => below(random, odds) === 0;
const inRange = (random, { min, max, step }) => min + step * below(random, Math.floor((max - min) / step) + 1);

function randomValue(random, allowed) {
  if (allowed.kind === 'switch') return oneIn(random, 2);
  if (allowed.kind === 'choice') return pick(random, allowed.choices);
  if (allowed.kind === 'share') return pick(random, [0, 1 / 3, 0.9, 0.9, 1e-7]);
  if (allowed.kind === 'money') return inRange(random, { ...allowed, max: allowed.min + 50 * allowed.step });
  return allowed.nullable && oneIn(random, 2) ? null : between(random, allowed.min, allowed.min + 2);
}

const randomRules = (random, game) => ({
  ...defaultRules(game),
  ...Object.fromEntries(
    Object.entries(optionsOf(RULEBOOKS[game].declared))
      .filter(() => !oneIn(random, 3))
      .map(([option, allowed]) => [option, randomValue(random, allowed)]),
  ),
});

/** `pauses` are the moments between deals, from which a history may start. */
function sitting(engine, game, rules, seed) {
  const names = NAME_SETS[seed % NAME_SETS.length].map((name, index) => ({ player: `id${index}`, name }));
  const session = {
    game,
    names,
    ids: names.map(({ player }) => player),
    state: engine.start(rules),
    events: [],
    pauses: [],
    /** An input that is refused is simply not played. */
    offer(input) {
      const result = step(engine, session.state, input);
      if ('code' in result) return false;
      session.state = result.state;
      session.events.push(...result.events);
      return true;
    },
    pause: () => session.pauses.push({ state: session.state, at: session.events.length }),
  };
  session.pause();
  return session;
}

function randomBet(random, session, player) {
  const offers = blackjack.legal(blackjack.view(session.state, player));
  if (offers.length === 0) return;
  const offer = pick(random, offers);
  if (offer.type === 'withdraw') session.offer({ ...offer, player });
  else {
    const stake = inRange(random, { ...offer.stake, max: Math.min(offer.stake.max, 2 * offer.stake.min) });
    const houseMoney = offer.houseMoney ? inRange(random, offer.houseMoney) : 0;
    const perfectPairs = pick(random, [0, ...offer.perfectPairs]);
    session.offer({ type: 'bet', player, box: offer.box, stake, perfectPairs, houseMoney });
  }
}

function comeAndGo(random, session) {
  const player = pick(random, session.ids);
  const [seat, balance] = [pick(random, [null, 1, 2, 3, 4]), pick(random, [null, 0, 6_025, 100_000, 1e10])];
  const inputs = [
    { type: 'join', player, seat, balance },
    { type: 'join', player, seat, balance },
    { type: 'leave', player },
    { type: 'refill', player, amount: between(random, 1, 20_000) },
  ];
  if (oneIn(random, 3)) session.offer(pick(random, inputs));
  else randomBet(random, session, player);
}

export function randomBlackjack(seed, deals) {
  const random = seededRandom(seed);
  const game = pick(random, ['ragaz', 'classic']);
  let rules = randomRules(random, game);
  while (checkBlackjackRules(rules)) rules = randomRules(random, game);
  const runsOutInMidDeal = seed % 3 === 0;
  if (runsOutInMidDeal) rules = { ...rules, decks: 1, penetration: 0.9 };
  const session = sitting(blackjack, game, rules, seed);
  let shoe = [];
  const shuffle = () => {
    shoe = shuffled(random, cardsToShuffle(session.state.felt));
    session.offer({ type: 'shuffle' });
  };
  while (session.state.felt.deal <= deals) {
    for (let turns = between(random, 4, 24); turns > 0; turns--) {
      comeAndGo(random, session);
      if (oneIn(random, 60)) session.pause();
    }
    if (!runsOutInMidDeal && oneIn(random, 6)) shuffle();
    if (!session.offer({ type: 'deal' })) continue;
    for (let next = blackjack.next(session.state); next.kind !== 'bets'; next = blackjack.next(session.state)) {
      if (next.kind === 'shuffle') shuffle();
      else if (next.kind === 'card') session.offer({ type: 'card', card: shoe.pop() });
      else {
        const { player } = pick(random, next.questions);
        const offers = blackjack.legal(blackjack.view(session.state, player));
        const { type, amount } = offers.find((offer) => offer.type === 'split') ?? pick(random, offers);
        session.offer({ type, player, ...(amount && { amount: inRange(random, amount) }) });
      }
    }
    session.pause();
  }
  return session;
}

const randomSausages = (random) =>
  Array.from({ length: between(random, 4, 5) }, () => ({
    name: pick(random, SAUSAGE_NAMES),
    price: between(random, 0, 999),
  }));

function randomRound(random, ids) {
  const players = shuffled(random, ids).slice(0, between(random, 4, 5));
  return {
    type: 'round',
    players,
    ...(oneIn(random, 2) && { dealer: pick(random, players) }),
    ...(oneIn(random, 3) && { sausages: randomSausages(random) }),
  };
}

function randomTricks(random, evening) {
  const players = playersOf(evening).filter(() => !oneIn(random, 3));
  const winners = players.length > 0 ? Array.from({ length: 5 }, () => pick(random, players)) : [];
  return players.map((player) => ({ player, tricks: winners.filter((winner) => winner === player).length }));
}

/** With `realCards`, players are their names and `inputs` is what a slate would keep. */
export function randomRamser(seed, deals, realCards = false) {
  const random = seededRandom(seed);
  const rules = { ...randomRules(random, 'ramser'), ...(oneIn(random, 2) && { sausages: randomSausages(random) }) };
  const session = sitting(ramser, 'ramser', rules, seed);
  const ids = realCards ? session.names.map(({ name }) => name) : session.ids;
  const inputs = [];
  const offer = (input) => session.offer(input) && inputs.push(input);
  offer(randomRound(random, ids));
  while (session.state.evening.deals < deals || session.state.mat) {
    const { evening, mat } = session.state;
    const next = ramser.next(session.state);
    const player = pick(random, ids);
    if (!mat) session.pause();
    if (oneIn(random, mat ? 20 : 3)) {
      const asides = [
        { type: pick(random, ['cut', 'ask']), player },
        { type: 'owe', player, amount: below(random, rules.fine + 1) },
        { type: 'buyer', player: pick(random, [player, null]) },
        ...(oneIn(random, 2) ? [randomRound(random, ids)] : []),
      ];
      offer(pick(random, asides));
    } else if (next.kind === 'moves') {
      const mover = pick(random, next.players);
      offer({ ...pick(random, ramser.legal(ramser.view(session.state, mover))), player: mover });
    } else if (realCards || !oneIn(random, 4)) offer({ type: 'tricks', tricks: randomTricks(random, evening) });
    else offer({ type: 'deal', ...dealPack(shuffled(random, packFor(evening.seats.length)), playersInTurn(evening)) });
  }
  if (oneIn(random, 2)) offer({ type: 'dawn' });
  session.pause();
  return { ...session, rules, inputs };
}
