/**
 * Teaches the expert's network by playing it against itself, and writes src/bots/ramser/network/weights.ts.
 *
 * At each decision of a deal, every move that is in question is rolled out on the true cards. That is a fair sample of
 * what the move is worth to a player who sees only their own, so the network can learn its mean. Close decisions count
 * most, as it is only there that a small error changes the move.
 */
import { writeFileSync } from 'node:fs';
import { plainBit, trumpBit } from '../../src/bots/ramser/kernel/masks.ts';
import { type OpenDeal, Stage } from '../../src/bots/ramser/kernel/open-deal.ts';
import { Rollout } from '../../src/bots/ramser/kernel/rollout.ts';
import { countLegal, type Style, wantsTurned } from '../../src/bots/ramser/kernel/style.ts';
import { MOST_OPTIONS, WIDTH } from '../../src/bots/ramser/network/encoding.ts';
import { Network } from '../../src/bots/ramser/network/network.ts';
import { packRow } from '../../src/bots/ramser/network/packing.ts';
import { fineInStrokes, resultOf } from '../../src/bots/ramser/search/scorer.ts';
import { HabitStyle, PLAIN_HABITS } from '../../src/bots/ramser/styles/habits.ts';
import { LearnedStyle } from '../../src/bots/ramser/styles/learned.ts';
import { below, pick, seededRandom } from '../../src/core/random.ts';
import { RAMSER_RULES, type RamserRules } from '../../src/ramser/rules.ts';
import { kernelDeal } from './deal.ts';
import { Teacher } from './teacher.ts';

const DEALS = Number(process.argv[2] ?? 36_000_000);
const SEED = 1;
const DEALS_A_STEP = 500;
/** The first step. Steps shrink evenly to nothing. */
const STEP = 0.003;
/** In strokes, at the start and at the end: a move that is worse by this much counts e times less. */
const FOCUS = { start: 0.25, end: 0.06 };
/** A move that counts less than this is rolled out only now and then, and then counts this much. */
const LEAST_WEIGHT = 0.5;

const random = seededRandom(SEED);
const chance = (): number => random() / 2 ** 32;
const network = new Network();
const teacher = new Teacher(network, random);
const learner = new LearnedStyle(network, { calls: 0.03, cards: 0.03 });
const sureLearner = new LearnedStyle(network, { calls: 0.03, cards: 0.03 }, true);
const plainPlayer = new HabitStyle(PLAIN_HABITS);
/** Who learns, among whom, and in how many of the deals. In play against itself, every seat learns. */
const TABLES = [
  { pupil: learner, others: learner, share: 1 },
  { pupil: learner, others: plainPlayer, share: 4 },
  { pupil: learner, others: sureLearner, share: 4 },
  { pupil: sureLearner, others: plainPlayer, share: 3 },
].flatMap((table) => new Array<typeof table>(table.share).fill(table));

/** One deal in eight has other house rules, so that the network knows what to do under them. */
function someRules(): RamserRules {
  if (below(random, 8) > 0) return RAMSER_RULES;
  const coin = (): boolean => below(random, 2) === 0;
  const fine = pick(random, [0, 20, 50, 50, 100, 200, 1000]);
  const switches = { blindMustPlay: coin(), dealerMayTakeBoth: coin(), overtrumpOnTrumpLead: coin() };
  return { ...RAMSER_RULES, ...switches, leadTrumpAce: coin(), fine };
}

/** How much a move counts that is this much worse than the best. Nothing, if it is left out this time. */
function weightOf(gap: number, focus: number): number {
  const weight = Math.exp(-gap / focus) + 0.01;
  return weight >= LEAST_WEIGHT ? weight : chance() * LEAST_WEIGHT < weight ? LEAST_WEIGHT : 0;
}

const cards = new Int32Array(MOST_OPTIONS);
const values = new Float64Array(MOST_OPTIONS);
const weights = new Float64Array(MOST_OPTIONS);
const wishes = new Float64Array(MOST_OPTIONS);

/** One deal. It is first played to its end, which gives the result of every move that is really made. */
class Lesson {
  private readonly deal: Rollout;
  private readonly trial: Rollout;
  private readonly end: OpenDeal;
  private readonly noise = random();
  private readonly pupil: LearnedStyle;
  private readonly styles: readonly Style[];

  constructor(players: number) {
    const { start, piles } = kernelDeal(random, players, someRules());
    const { pupil, others } = pick(random, TABLES);
    this.pupil = pupil;
    this.styles = new Array<Style>(players).fill(others).with(below(random, players), pupil);
    this.deal = new Rollout(start, this.styles);
    this.trial = new Rollout(start, this.styles);
    this.deal.reset(start, piles);
    this.trial.reset(start, piles);
    this.end = this.trial.finish(this.noise).copy();
  }

  learn(focus: number): void {
    const { now, piles } = this.deal;
    while (now.stage !== Stage.over) {
      const [plain, trumps] = [piles.plain[now.seat], piles.trumps[now.seat]];
      if (this.styles[now.seat] !== this.pupil) this.deal.step(this.noise);
      else if (now.stage === Stage.blind || (now.stage === Stage.inOrOut && !now.inAnyway))
        this.learnCall(plain, trumps, focus);
      else if (now.stage === Stage.play && countLegal(now, plain, trumps) > 1) this.learnCard(plain, trumps, focus);
      else if (
        now.stage === Stage.exchange &&
        wantsTurned(now, plain, trumps) &&
        (now.turned & (now.turned - 1)) === 0
      ) {
        this.learnCard(plain, trumps, focus);
      } else this.deal.step(this.noise);
    }
  }

  /** A large fine must not drown what the usual one teaches. */
  private worthOf(end: OpenDeal): number {
    const fine = fineInStrokes(end.rules);
    return resultOf(end, this.deal.now.seat, fine) / Math.max(1, fine / 2);
  }

  private tryOut(yes: boolean, plainAway: number, trumpsAway: number): number {
    this.trial.reset(this.deal.now, this.deal.piles);
    this.trial.make(yes, plainAway, trumpsAway);
    return this.worthOf(this.trial.finish(this.noise));
  }

  private learnCall(plain: number, trumps: number, focus: number): void {
    const { now } = this.deal;
    const { end } = this;
    const made = now.stage === Stage.blind ? end.blindTaker === now.seat : ((end.seatsIn >> now.seat) & 1) === 1;
    const value = network.valueCall(now, plain, trumps, this.pupil.sure);
    const weight = weightOf(Math.abs(value) / 2, focus);
    if (weight > 0) {
      const gain = (made ? 1 : -1) * (this.worthOf(end) - this.tryOut(!made, 0, 0));
      network.wasm.raise(0, weight * (gain - network.valueCall(now, plain, trumps, this.pupil.sure)), false);
    }
    this.deal.make(made, 0, 0);
  }

  private learnCard(plain: number, trumps: number, focus: number): void {
    const { now } = this.deal;
    const best = network.valueCards(now, plain, trumps, this.pupil.sure);
    const { count } = network;
    let total = 0;
    for (let index = 0; index < count; index++) {
      cards[index] = network.cards[index];
      values[index] = network.valueOfCard(index);
      weights[index] = weightOf(network.valueOfCard(best) - values[index], focus);
      total += weights[index];
    }
    if (total > weights[best]) {
      // Only the differences between cards are learned, so the luck of the deal drops out.
      let mean = 0;
      for (let index = 0; index < count; index++) {
        const card = cards[index];
        if (index === best) wishes[index] = this.worthOf(this.end);
        else wishes[index] = weights[index] === 0 ? 0 : this.tryOut(true, plainBit(card), trumpBit(card));
        wishes[index] -= values[index];
        mean += (weights[index] * wishes[index]) / total;
      }
      network.valueCards(now, plain, trumps, this.pupil.sure);
      for (let index = 0; index < count; index++) {
        if (weights[index] > 0) network.wasm.raise(index, weights[index] * (wishes[index] - mean), true);
      }
    }
    this.deal.make(true, plainBit(cards[best]), trumpBit(cards[best]));
  }
}

for (let index = 1; index <= DEALS; index++) {
  const done = index / DEALS;
  new Lesson(4 + (index % 2)).learn(FOCUS.start + (FOCUS.end - FOCUS.start) * done);
  if (index % DEALS_A_STEP === 0) teacher.step(STEP * (1 - done));
}

const lines = Array.from(teacher.seen, (seen, row) =>
  seen ? packRow(network.weights.subarray(row * WIDTH, (row + 1) * WIDTH)) : '',
);
writeFileSync(
  'src/bots/ramser/network/weights.ts',
  `/** Written by scripts/ramser/train.ts after ${DEALS} deals. packing.ts reads it. */\n` +
    `export const WEIGHTS: readonly string[] = ${JSON.stringify(lines)};\n`,
);
