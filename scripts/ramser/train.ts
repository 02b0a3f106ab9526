/**
 * Learns the expert's style by playing it against itself, and writes src/bots/ramser/styles/weights.ts.
 *
 * At each decision of a deal, every move is rolled out on the true cards. That is a fair sample of what the move is
 * worth to a player who sees only their own, so the weights can follow the gradient of the expected result. A small
 * reward for variety keeps close decisions mixed, which makes the scores usable as chances when reading a player.
 */
import { writeFileSync } from 'node:fs';
import { plainBit, trumpBit } from '../../src/bots/ramser/kernel/masks.ts';
import { Stage } from '../../src/bots/ramser/kernel/open-deal.ts';
import { BLIND, Rollout } from '../../src/bots/ramser/kernel/rollout.ts';
import { countLegal, LOG_UNIT, wantsTurned } from '../../src/bots/ramser/kernel/style.ts';
import { fineInStrokes, resultOf } from '../../src/bots/ramser/search/scorer.ts';
import { CALL_FEATURES, CARD_FEATURES, WEIGHT_COUNT } from '../../src/bots/ramser/styles/features.ts';
import { EXACT_FIT, LearnedStyle } from '../../src/bots/ramser/styles/learned.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { RAMSER_RULES, type RamserRules } from '../../src/ramser/rules.ts';
import { kernelDeal } from './deal.ts';

const DEALS = Number(process.argv[2] ?? 4_000_000);
const SEED = 1;
/** In strokes: a move that is worse by this much is made e times less often. */
const CALL_TEMPERATURE = 0.03;
const CARD_TEMPERATURE = 0.012;
/** A weight's first step, in `LOG_UNIT`s. Later steps shrink as its gradients add up (AdaGrad). */
const STEP = 0.7 * LOG_UNIT;
/** Calls are dear to roll out and quick to learn, so only one in this many is learned from. */
const CALLS_A_LESSON = 3;
/** A call at longer log-odds than these, or a card this far below the best, is not worth its rollouts. */
const SETTLED = { call: 7, card: 20 };
/**
 * Cards count in the gradient by their chances, raised to this power at the start and at the end. Below 1, a good card
 * that is scored badly can still recover.
 */
const FOCUS = { start: 0.35, end: 0.75 };
/** The share of the deals, at the end, over which the weights are averaged. */
const AVERAGED = 0.4;

const random = seededRandom(SEED);
const weights = new Float32Array(WEIGHT_COUNT);
const squares = new Float64Array(WEIGHT_COUNT).fill(1);
const style = new LearnedStyle(weights, EXACT_FIT);
const styles = Array.from({ length: BLIND }, () => style);

/** One deal in eight has other house rules, so that the style knows what to do under them. */
function someRules(): RamserRules {
  if (below(random, 8) > 0) return RAMSER_RULES;
  const coin = (): boolean => below(random, 2) === 0;
  const fine = pick(random, [0, 20, 50, 50, 100, 200, 1000]);
  const switches = { blindMustPlay: coin(), dealerMayTakeBoth: coin(), overtrumpOnTrumpLead: coin() };
  return { ...RAMSER_RULES, ...switches, leadTrumpAce: coin(), fine };
}

function newDeal(players: number): Rollout {
  const pack = shuffled(random, packFor(players));
  const { start, piles } = kernelDeal(pack, players, someRules());
  const deal = new Rollout(start, styles);
  deal.reset(start, piles);
  return deal;
}

function nudge(features: number, gradient: number): void {
  for (let index = 0; index < features; index++) {
    const feature = style.features[index];
    squares[feature] += gradient ** 2;
    weights[feature] += (STEP * gradient) / Math.sqrt(squares[feature]);
  }
}

/** Learns from the decision that is due, and then makes it. */
function learn(deal: Rollout, trial: Rollout, focus: number): void {
  const { now, piles } = deal;
  const { seat, stage } = now;
  const [plain, trumps] = [piles.plain[seat], piles.trumps[seat]];
  const noise = random();
  const fine = fineInStrokes(now.rules);
  const worth = (yes: boolean, plainAway: number, trumpsAway: number): number => {
    trial.reset(now, piles);
    trial.make(yes, plainAway, trumpsAway);
    // A large fine must not drown what the usual one teaches.
    return resultOf(trial.finish(noise), seat, fine) / Math.max(1, fine / 2);
  };

  if (stage === Stage.blind || (stage === Stage.inOrOut && !now.inAnyway)) {
    const odds = style.odds(now, plain, trumps) / LOG_UNIT;
    const chance = 1 / (1 + Math.exp(-odds));
    if (Math.abs(odds) < SETTLED.call && noise % CALLS_A_LESSON === 0) {
      const gain = worth(true, 0, 0) - worth(false, 0, 0) - CALL_TEMPERATURE * odds;
      style.odds(now, plain, trumps);
      nudge(CALL_FEATURES, chance * (1 - chance) * gain);
    }
  } else if (
    stage === Stage.play
      ? countLegal(now, plain, trumps) > 1
      : stage === Stage.exchange && wantsTurned(now, plain, trumps) && (now.turned & (now.turned - 1)) === 0
  ) {
    const best = style.scores[style.rate(now, plain, trumps)];
    const moves = [];
    let total = 0;
    for (let index = 0; index < style.count; index++) {
      const score = (style.scores[index] - best) / LOG_UNIT;
      if (score > -SETTLED.card)
        moves.push({ card: style.cards[index], score, odds: Math.exp(score * focus), gain: 0 });
    }
    let expected = 0;
    for (const move of moves.length > 1 ? moves : []) {
      move.gain = worth(true, plainBit(move.card), trumpBit(move.card)) - CARD_TEMPERATURE * move.score;
      total += move.odds;
      expected += move.odds * move.gain;
    }
    style.cardFeatures.describeHand(now, plain, trumps);
    for (const { card, odds, gain } of moves.length > 1 ? moves : []) {
      style.cardFeatures.describeCard(now, card, style.features);
      nudge(CARD_FEATURES, (odds / total) * (gain - expected / total));
    }
  }
  deal.step(random());
}

const sums = new Float64Array(WEIGHT_COUNT);
let snapshots = 0;
for (let index = 1; index <= DEALS; index++) {
  const focus = FOCUS.start + ((FOCUS.end - FOCUS.start) * index) / DEALS;
  const deal = newDeal(4 + (index % 2));
  const trial = new Rollout(deal.now, styles);
  while (deal.now.stage !== Stage.over) learn(deal, trial, focus);
  if (index % 1000 !== 0 || index < (1 - AVERAGED) * DEALS) continue;
  for (let feature = 0; feature < WEIGHT_COUNT; feature++) sums[feature] += weights[feature];
  snapshots++;
}

const rounded = Array.from(sums, (sum) => Math.round(sum / snapshots) || 0);
writeFileSync(
  new URL('../../src/bots/ramser/styles/weights.ts', import.meta.url),
  `/** Written by scripts/ramser/train.ts after ${DEALS} deals. features.ts says what each weight is for. */\n` +
    `export const WEIGHTS: readonly number[] = [${rounded.join(', ')}];\n`,
);
