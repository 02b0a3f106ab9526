/** Measures one bot against others. The real engine referees, and hands each bot nothing but its view and a seed. */
import { isRefusal, type Player, type Refusal, step } from '../../core/game.ts';
import { known, sumOf } from '../../core/lists.ts';
import { type Random, seededRandom, shuffled } from '../../core/random.ts';
import { packFor } from '../../ramser/cards.ts';
import { dealPack } from '../../ramser/dealing.ts';
import { playersInTurn } from '../../ramser/evening.ts';
import type { RamserEvent } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserInput } from '../../ramser/moves.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, RAMSER_RULES, type RamserRules } from '../../ramser/rules.ts';
import type { RamserState, RamserView } from '../../ramser/state.ts';
import { baselineBot } from './baseline.ts';
import { type RamserBot, ramserBot } from './bot.ts';

export interface Match {
  /** 4 or 5. */
  readonly players: number;
  /** 1 unless given. */
  readonly seed?: number;
  /** The search bot unless given. */
  readonly challenger?: RamserBot;
  /** Plays every other seat: the baseline unless given. */
  readonly opponent?: RamserBot;
  /** What differs from the usual rules. */
  readonly rules?: Partial<RamserRules>;
}

export interface ArenaResult {
  readonly deals: number;
  /** The challenger's tricks less its fines (one each), less the table's mean, in an average deal. */
  readonly advantage: number;
  /** `null` after a single deal. */
  readonly standardError: number | null;
}

export interface RoundsResult {
  readonly rounds: number;
  /** The challenger's part of all sausages. An equal player gets one over the number of players. */
  readonly share: number;
  /** `null` after a single round. */
  readonly standardError: number | null;
}

/** A bot's move that the engine refuses. */
export class IllegalMove extends RangeError {
  readonly side: 'challenger' | 'opponent';
  readonly move: unknown;
  readonly view: RamserView;

  constructor(side: IllegalMove['side'], move: unknown, refusal: Refusal, view: RamserView) {
    super(`The ${side}'s move ${JSON.stringify(move)} is refused: ${JSON.stringify(refusal)}`);
    this.side = side;
    this.move = move;
    this.view = view;
  }
}

/** Far more than any round takes, unless the bots throw in every deal. */
const MOST_DEALS_A_ROUND = 2000;

function advance(state: RamserState, input: RamserInput): { state: RamserState; events: RamserEvent[] } {
  const result = step(ramser, state, input);
  if ('code' in result) throw new RangeError(`${JSON.stringify(input)} is refused: ${JSON.stringify(result)}`);
  return result;
}

function seatPlayers({ players: count, seed = 1, rules }: Match): { players: Player[]; start: RamserState } {
  if (count !== FEWEST_PLAYERS && count !== MOST_PLAYERS) throw new RangeError(`Ramser is for 4 or 5, not ${count}`);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}`);
  const players = Array.from({ length: count }, (_, seat) => `seat ${seat + 1}`);
  return { players, start: advance(ramser.start({ ...RAMSER_RULES, ...rules }), { type: 'round', players }).state };
}

/** One deal with its picks. Returns the state after it, and all that happened. */
function playDeal(match: Match, start: RamserState, challengerSeat: Player, cards: Random, seeds: Random) {
  const { challenger = ramserBot, opponent = baselineBot } = match;
  const pack = shuffled(cards, packFor(match.players));
  let { state, events } = advance(start, { type: 'deal', ...dealPack(pack, playersInTurn(start.evening)) });
  for (let next = ramser.next(state); next.kind === 'moves'; next = ramser.next(state)) {
    const player = known(next.players[0], 'player');
    const view = ramser.view(state, player);
    const move = (player === challengerSeat ? challenger : opponent)(view, seeds());
    // Only an answer will do: a bot that kept asking questions or cutting the pack would never finish.
    const whole = move?.type !== 'exchange' || Array.isArray(move.cards);
    const verdict =
      whole && ramser.legal(view).some(({ type }) => type === move?.type)
        ? ramser.decide(state, { ...move, player })
        : { code: 'wrongMove', topic: next.topic };
    if (isRefusal(verdict)) {
      throw new IllegalMove(player === challengerSeat ? 'challenger' : 'opponent', move, verdict, view);
    }
    state = verdict.reduce(ramser.apply, state);
    events = events.concat(verdict);
  }
  return { state, events };
}

/** Plays game number `index` once with the challenger in each seat: with the same cards, and the same seeds for the bots. */
function inEverySeat(
  match: Match,
  index: number,
  score: (start: RamserState, seat: Player, cards: Random, seeds: Random) => number,
): number {
  const { players, start } = seatPlayers(match);
  const { seed = 1 } = match;
  return sumOf(players, (seat) => score(start, seat, seededRandom(seed, 2 * index), seededRandom(seed, 2 * index + 1)));
}

/** Shows `watch` each deal of number `index` as it ends, with the challenger's seat. */
export function watchDeal(match: Match, index: number, watch: (seat: Player, events: RamserEvent[]) => void): void {
  inEverySeat(match, index, (start, seat, cards, seeds) => {
    watch(seat, playDeal(match, start, seat, cards, seeds).events);
    return 0;
  });
}

/** The challenger's advantage in one deal, times the square of the number of players: a whole number, so sums are exact. */
export const scoreDeal = (match: Match, index: number): number =>
  inEverySeat(match, index, (start, seat, cards, seeds) => {
    const { events } = playDeal(match, start, seat, cards, seeds);
    const taken = events.flatMap((event) => (event.type === 'scored' ? event.tricks : []));
    return sumOf(taken, ({ player, tricks }) => (tricks || -1) * (player === seat ? match.players - 1 : -1));
  });

/** The sausages that the challenger wins in one round, added over its seats. */
export const scoreRound = (match: Match, index: number): number =>
  inEverySeat(match, index, (start, seat, cards, seeds) => {
    let state = start;
    let won = 0;
    while (state.evening.round === start.evening.round) {
      if (state.evening.deals === MOST_DEALS_A_ROUND) throw new RangeError('The round never ends: nobody goes in');
      const deal = playDeal(match, state, seat, cards, seeds);
      won += deal.events.filter((event) => event.type === 'picked' && event.player === seat).length;
      state = deal.state;
    }
    return won;
  });

function meanOf(scores: readonly number[], unit: number): { mean: number; standardError: number | null } {
  const { length } = scores;
  const mean = sumOf(scores, (score) => score) / length;
  const variance = sumOf(scores, (score) => (score - mean) ** 2) / (length - 1);
  return { mean: mean / unit, standardError: length > 1 ? Math.sqrt(variance / length) / unit : null };
}

export function sumUpDeals(players: number, scores: readonly number[]): ArenaResult {
  const { mean, standardError } = meanOf(scores, players ** 2);
  return { deals: scores.length, advantage: mean, standardError };
}

export function sumUpRounds(players: number, scores: readonly number[]): RoundsResult {
  const { mean, standardError } = meanOf(scores, players * (players - 1));
  return { rounds: scores.length, share: mean, standardError };
}

function scoresOf(count: number, what: string, score: (index: number) => number): number[] {
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new RangeError(`The number of ${what} must be a whole number from 1, not ${count}`);
  }
  return Array.from({ length: count }, (_, index) => score(index));
}

export const playArena = (match: Match & { readonly deals: number }): ArenaResult =>
  sumUpDeals(
    match.players,
    scoresOf(match.deals, 'deals', (index) => scoreDeal(match, index)),
  );

export const playArenaRounds = (match: Match & { readonly rounds: number }): RoundsResult =>
  sumUpRounds(
    match.players,
    scoresOf(match.rounds, 'rounds', (index) => scoreRound(match, index)),
  );
