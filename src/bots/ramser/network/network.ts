/** A small neural network that values a decision's options in strokes. It is the host of the kernel in `assembly/`. */
import { type Exported, type HasMemory, kernelFrom } from '../../../analysis/wasm.ts';
import { RAMSER_RULES, type RamserRules } from '../../../ramser/rules.ts';
import { countBits } from '../kernel/masks.ts';
import { legalPlain, legalTrumps, type OpenDeal } from '../kernel/open-deal.ts';
import { MOST_OPTIONS, ROWS, WEIGHT_UNIT, WIDTH } from './encoding.ts';
import { BYTES } from './kernel.generated.ts';

interface Exports
  extends HasMemory,
    Record<'weights' | 'cards' | 'scores' | 'gradients' | 'touched', Exported>,
    Record<'showRules' | 'showCalls' | 'showTricks' | 'showCards', (...fields: number[]) => void> {
  scoreCall(plain: number, trumps: number, sure: number): number;
  scoreCards(plain: number, trumps: number, legalPlain: number, legalTrumps: number, sure: number): number;
  raise(option: number, wish: number, isCard: boolean): void;
}

const instantiate = kernelFrom<Exports>(BYTES);

/** A score of 1, in strokes. */
const SCORE_STEP = 1 / WEIGHT_UNIT ** 2;

/** Fines up to each of these multiples of the usual one are treated alike. */
const FINE_STEPS = [0, 0.7, 1.4, 3, 8];
const SWITCHES = ['blindMustPlay', 'dealerMayTakeBoth', 'overtrumpOnTrumpLead', 'leadTrumpAce'] as const;

export class Network {
  readonly wasm = instantiate();
  readonly weights = new Int16Array(this.wasm.memory.buffer, this.wasm.weights.value, ROWS * WIDTH);
  /** The legal cards of the hand that was valued last, lowest first. */
  readonly cards = new Int32Array(this.wasm.memory.buffer, this.wasm.cards.value, MOST_OPTIONS);
  count = 0;
  private readonly scores = new Int32Array(this.wasm.memory.buffer, this.wasm.scores.value, MOST_OPTIONS);
  private rules: RamserRules | null = null;

  /** How much better it is to take the Blind, or to go in, than not to. Who is `sure` takes the others for plain players. */
  valueCall(now: OpenDeal, plain: number, trumps: number, sure = false): number {
    this.show(now);
    return SCORE_STEP * this.wasm.scoreCall(plain, trumps, sure ? 1 : 0);
  }

  /** Values every legal card, and returns the index of the best. */
  valueCards(now: OpenDeal, plain: number, trumps: number, sure = false): number {
    const mayPlain = legalPlain(now, plain, trumps);
    const mayTrumps = legalTrumps(now, plain, trumps);
    this.count = countBits(mayPlain) + countBits(mayTrumps);
    this.show(now);
    return this.wasm.scoreCards(plain, trumps, mayPlain, mayTrumps, sure ? 1 : 0);
  }

  /** Only the differences between a hand's cards have a meaning. */
  valueOfCard(index: number): number {
    return SCORE_STEP * (this.scores[index] ?? 0);
  }

  private show(now: OpenDeal): void {
    const { wasm } = this;
    if (now.rules !== this.rules) this.showRules(now.rules);
    wasm.showCalls(now.players, now.turned, now.stage, now.seat, now.blindTaker, now.exchanged ? 1 : 0, now.seatsIn);
    wasm.showTricks(now.tricksPlayed, now.haveTrick, now.lead, now.best, now.bestSeat, now.inTrick);
    wasm.showCards(now.livePlain, now.liveTrumps, now.trumpless, now.voids, now.trumpsPlayed, now.lostTrumps);
  }

  private showRules(rules: RamserRules): void {
    this.rules = rules;
    this.wasm.showRules(
      FINE_STEPS.filter((step) => rules.fine > step * RAMSER_RULES.fine).length,
      SWITCHES.reduce((bits, name, bit) => (rules[name] === RAMSER_RULES[name] ? bits : bits | (1 << bit)), 0),
    );
  }
}
