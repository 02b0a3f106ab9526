/** Moves a network's weights along the gradients that it is shown, in batches (RMSProp, with a step for each row). */
import { READOUT, ROWS, TOPIC_ROWS, WEIGHT_UNIT, WIDTH } from '../../src/bots/ramser/network/encoding.ts';
import type { Network } from '../../src/bots/ramser/network/network.ts';
import type { Random } from '../../src/core/random.ts';

const FIRST_WEIGHTS = 0.1;
/** The rows that weigh the hidden units take smaller steps, as each step changes every value. */
const READOUT_STEP = 0.25;
const MEMORY = 0.99;
/** A row that is seldom seen has small gradients. They are not scaled up beyond this, or it would learn noise. */
const LEAST_SQUARE = 1e-3;
const DECAY = 0.02;

export class Teacher {
  /** Whether a row has ever been used. */
  readonly seen = new Uint8Array(ROWS);
  readonly weights: Float32Array;
  private readonly network: Network;
  private readonly gradients: Float32Array;
  private readonly squares = new Float32Array(ROWS);
  private readonly touched: Uint8Array;

  constructor(network: Network, random: Random) {
    const { memory, gradients, touched } = network.wasm;
    this.network = network;
    this.gradients = new Float32Array(memory.buffer, gradients.value, ROWS * WIDTH);
    this.touched = new Uint8Array(memory.buffer, touched.value, ROWS);
    this.weights = Float32Array.from({ length: ROWS * WIDTH }, (_, index) =>
      // All readouts start alike, so that a hidden unit serves the same end in every trick.
      Math.floor(index / WIDTH) % TOPIC_ROWS >= READOUT
        ? (index % 2 ? 0.5 : -0.5) * FIRST_WEIGHTS
        : (random() / 2 ** 31 - 1) * FIRST_WEIGHTS,
    );
    network.weights.set(this.weights.map((weight) => Math.round(weight * WEIGHT_UNIT)));
  }

  step(size: number): void {
    const { weights, gradients, squares, touched } = this;
    const rounded = this.network.weights;
    for (let row = 0; row < ROWS; row++) {
      if (!touched[row]) continue;
      const first = row * WIDTH;
      let square = 0;
      for (let at = first; at < first + WIDTH; at++) square += gradients[at] * gradients[at];
      squares[row] += (this.seen[row] ? 1 - MEMORY : 1) * (square / WIDTH - squares[row]);
      const own = row % TOPIC_ROWS >= READOUT ? READOUT_STEP * size : size;
      const factor = own / Math.sqrt(squares[row] + LEAST_SQUARE);
      const kept = 1 - DECAY * own;
      for (let at = first; at < first + WIDTH; at++) {
        const weight = kept * weights[at] + factor * gradients[at];
        weights[at] = weight;
        rounded[at] = Math.floor(weight * WEIGHT_UNIT + 0.5);
        gradients[at] = 0;
      }
      touched[row] = 0;
      this.seen[row] = 1;
    }
  }
}
