/** Deals for the Ramser bot's tests. */
import { step } from '../../../src/core/game.ts';
import { below, pick, seededRandom, shuffled } from '../../../src/core/random.ts';
import { packFor } from '../../../src/ramser/cards.ts';
import { dealPack } from '../../../src/ramser/dealing.ts';
import { playersInTurn } from '../../../src/ramser/evening.ts';
import { ramser, resumeEvening } from '../../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../../src/ramser/rules.ts';

const NAMES = ['anna', 'beat', 'cleo', 'dani', '__proto__'];
const SWITCHES = ['blindMustPlay', 'dealerMayTakeBoth', 'overtrumpOnTrumpLead', 'leadTrumpAce', 'keepSurplus'];

export function must(state, input) {
  const result = step(ramser, state, input);
  if ('code' in result) throw new Error(`${JSON.stringify(input)}: ${JSON.stringify(result)}`);
  return result;
}

export function seated({ players = 4, rules = {}, strokes = [], left = players - 1 }) {
  const start = ramser.start({ ...RAMSER_RULES, ...rules });
  const { evening } = must(start, { type: 'round', players: NAMES.slice(0, players) }).state;
  const seats = evening.seats.map(({ player }, seat) => ({ player, strokes: strokes[seat] ?? 0 }));
  return resumeEvening({ ...evening, seats, board: evening.board.slice(0, left) });
}

export const askedView = (state) => ramser.view(state, ramser.next(state).players[0]);

/** Plays a pack to the end. `turns` has each state in which somebody was asked, with their view and their move. */
export function playOut(start, pack, choose) {
  let { state, events } = must(start, { type: 'deal', ...dealPack(pack, playersInTurn(start.evening)) });
  const turns = [];
  while (ramser.next(state).kind === 'moves') {
    const view = askedView(state);
    const move = choose(view);
    turns.push({ state, view, move });
    const result = must(state, { ...move, player: view.viewer });
    state = result.state;
    events = [...events, ...result.events];
  }
  return { start, pack, turns, events };
}

/** A deal under random house rules, every other one with a random slate. Without a bot, the moves are random too. */
export function oddDeal(seed, bot = null, usual = {}) {
  const random = seededRandom(seed);
  const players = 4 + below(random, 2);
  const rules = {
    ...Object.fromEntries(SWITCHES.map((name) => [name, below(random, 2) === 0])),
    fine: pick(random, [0, 50, 50, 50, 100_000]),
  };
  const strokes = seed % 2 ? NAMES.map(() => below(random, 17)) : [];
  const start = seated({ players, rules: { ...rules, ...usual }, strokes, left: 1 + below(random, players - 1) });
  const pack = shuffled(random, packFor(players));
  if (seed % 5 === 0) {
    const top = 5 * (players + 1);
    [pack[pack.indexOf('7d')], pack[top]] = [pack[top], '7d'];
  }
  // Mostly in, or few deals would get to the cards.
  const anyMove = (view) =>
    ramser.next(view).topic === 'inOrOut' && below(random, 2) ? { type: 'in' } : pick(random, ramser.legal(view));
  return playOut(start, pack, bot ?? anyMove);
}

export const oddDeals = (count, bot = null, usual = {}) =>
  Array.from({ length: count }, (_, seed) => oddDeal(seed, bot, usual));

export function moveOf(text) {
  const [player, type, ...cards] = text.split(' ');
  return { player, type, ...(type === 'play' ? { card: cards[0] } : type === 'exchange' ? { cards } : {}) };
}

/** Four players, dani dealing. The cards that are not named fill the other places. */
export function stacked({ hands, turned, moves = '', ...table }) {
  const start = seated(table);
  const named = [...Object.values(hands), turned].join(' ').split(' ');
  const rest = packFor(4).filter((card) => !named.includes(card));
  const dealt = NAMES.slice(0, 4).map((player) => ({ player, cards: hands[player]?.split(' ') ?? rest.splice(0, 5) }));
  const deal = { type: 'deal', hands: dealt, blind: rest.splice(0, 5), stock: [...turned.split(' '), ...rest] };
  let state = start;
  const events = [];
  for (const input of [deal, ...moves.split(', ').filter(Boolean).map(moveOf)]) {
    const result = must(state, input);
    state = result.state;
    events.push(...result.events);
  }
  return { start, state, events };
}

export const ALL_KEEP = 'anna keep, beat keep, cleo keep, dani keep, dani keep';
