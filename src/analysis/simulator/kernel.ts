/** The host of the WebAssembly kernel in `assembly/`: it loads a plan's tables, seeds the shuffle and reads the sums. */
import { cutCard } from '../../blackjack/rules.ts';
import { type Card, DECK } from '../../core/cards.ts';
import { known } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { seededRandom } from '../../core/random.ts';
import { initialCount, MOST_COUNT } from '../counting/tags.ts';
import { type Exported, type HasMemory, kernelFrom } from '../wasm.ts';
import { BET_SLOTS, COUNT_SLOTS, PLACES, SUMS_OF_BET, SUMS_OF_COUNT } from './encoding.ts';
import { BYTES } from './kernel.generated.ts';
import type { Plan } from './plan.ts';
import { cardCode, type Tables } from './tables.ts';
import { type Tally, tallyOf } from './tally.ts';

type Run = 'playFlatOnOneBox' | 'playFlat' | 'playCountingOnOneBox' | 'playCounting' | 'playAny';
type Address = keyof Tables | 'generator' | 'cards' | 'betSums' | 'countSums';
type Variable = 'batches' | 'squares' | 'dealt' | 'dealtInSecond' | 'balance' | 'shortfall';

interface Exports
  extends HasMemory,
    Record<Address | Variable, Exported>,
    Record<Run, (deals: number, batchDeals: number) => void> {
  setTable(boxes: number, size: number, cut: number, peeks: boolean, faceDown: boolean): void;
  setPlayer(initialCount: number, insureFrom: number, perfectPairs: Rappen, houseMoney: Rappen): void;
  begin(bankroll: Rappen): void;
  playEvening(deals: number, outlay: Rappen): number;
}

const instantiate = kernelFrom<Exports>(BYTES);

const GENERATOR_WORDS = 16;
const CARDS_BY_CODE = new Map(DECK.map((card) => [cardCode(card), card]));

function fastestRun({ boxes, counter, perfectPairs, houseMoney }: Plan): Run {
  if (perfectPairs + houseMoney > 0) return 'playAny';
  if (counter) return boxes === 1 ? 'playCountingOnOneBox' : 'playCounting';
  return boxes === 1 ? 'playFlatOnOneBox' : 'playFlat';
}

/** Deals one plan's games. Kernels share nothing, so any number of them can take turns on a thread. */
export class Kernel {
  private readonly plan: Plan;
  private readonly wasm = instantiate();

  constructor(plan: Plan) {
    const { wasm } = this;
    const { rules, boxes, tables, counter, perfectPairs, houseMoney } = plan;
    this.plan = plan;
    const memory = new Uint8Array(wasm.memory.buffer);
    for (const name of Object.keys(tables) as (keyof Tables)[]) {
      memory.set(new Uint8Array(tables[name].buffer), wasm[name].value);
    }
    wasm.setTable(boxes, rules.decks * DECK.length, cutCard(rules), rules.holeCard === 'peek', rules.doubleFaceDown);
    const initial = counter ? initialCount(counter.tags, rules.decks) : 0;
    wasm.setPlayer(2 * initial, counter?.insureFrom ?? MOST_COUNT + 1, perfectPairs, houseMoney);
  }

  /** Starts from new decks. Each `stream` of a seed gives other cards. */
  begin(seed: number, stream: number, bankroll: Rappen = 0): void {
    const { wasm } = this;
    const random = seededRandom(seed, stream);
    const words = new Uint32Array(wasm.memory.buffer, wasm.generator.value, GENERATOR_WORDS);
    for (let word = 0; word < GENERATOR_WORDS; word++) words[word] = random();
    wasm.begin(bankroll);
  }

  /** Plays `deals` from a shuffle on, in batches of whole shoes that hold at least `batchDeals` each. */
  play(deals: number, batchDeals: number, run = fastestRun(this.plan)): Tally {
    const { wasm } = this;
    wasm[run](deals, batchDeals);
    const read = ({ value }: Exported, length: number): number[] =>
      Array.from(new Float64Array(wasm.memory.buffer, value, length));
    return tallyOf({
      deals,
      batches: wasm.batches.value,
      squares: wasm.squares.value,
      betSums: read(wasm.betSums, BET_SLOTS * SUMS_OF_BET),
      countSums: this.plan.counter ? read(wasm.countSums, COUNT_SLOTS * SUMS_OF_COUNT) : [],
    });
  }

  /** Goes on with an evening at a flat bet, for as long as the balance covers `outlay`. Returns the deals played. */
  playEvening(deals: number, outlay: Rappen): number {
    return this.wasm.playEvening(deals, outlay);
  }

  get balance(): Rappen {
    return this.wasm.balance.value;
  }

  /** What it has cost in this evening that some doubles and splits could not be paid for. */
  get shortfall(): Rappen {
    return this.wasm.shortfall.value;
  }

  /** The cards that each of the two shoes has dealt since its shuffle, with which the engine can replay the deals. */
  dealtCards(): Card[][] {
    const { memory, cards, dealt, dealtInSecond } = this.wasm;
    const codes = new Uint8Array(memory.buffer, cards.value);
    return [codes.subarray(0, dealt.value), codes.subarray(PLACES, dealtInSecond.value)].map((shoe) =>
      Array.from(shoe, (code) => known(CARDS_BY_CODE.get(code), 'card')),
    );
  }
}
