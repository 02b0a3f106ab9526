import { describe, expect, it } from 'vitest';
import { adviseRamser } from '../../../src/bots/ramser/advice.ts';
import { playAtLevel } from '../../../src/bots/ramser/bot.ts';
import { codeOf } from '../../../src/bots/ramser/kernel/masks.ts';
import { Stage } from '../../../src/bots/ramser/kernel/open-deal.ts';
import { ROWS, TOPIC_ROWS, WEIGHT_UNIT, WIDTH } from '../../../src/bots/ramser/network/encoding.ts';
import { Network } from '../../../src/bots/ramser/network/network.ts';
import { packRow, unpack } from '../../../src/bots/ramser/network/packing.ts';
import { trainedNetwork } from '../../../src/bots/ramser/network/trained.ts';
import { WEIGHTS } from '../../../src/bots/ramser/network/weights.ts';
import { cardsOf } from '../../../src/bots/ramser/question.ts';
import { hunchesOf } from '../../../src/bots/ramser/search/hunches.ts';
import { choiceOf, positionOf } from '../../../src/bots/ramser/search/position.ts';
import { sum } from '../../../src/core/lists.ts';
import { below, seededRandom } from '../../../src/core/random.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../../src/ramser/rules.ts';
import { oddDeals } from './deals.ts';

const choicesIn = (deals) =>
  deals
    .flatMap(({ turns }) => turns.map(({ view }) => view))
    .filter((view) => view.mat && ramser.legal(view).length > 1);
const isCall = ({ stage }) => stage === Stage.blind || stage === Stage.inOrOut;
const views = choicesIn(oddDeals(150));

/** Values a view's first option, and has the network note how each weight would raise it. */
function raiseFirst(network, view) {
  const { now, hand } = positionOf(view);
  if (isCall(now)) network.valueCall(now, hand.plain, hand.trumps);
  else network.valueCards(now, hand.plain, hand.trumps);
  network.wasm.raise(0, 1, !isCall(now));
  return network.valueOfCard(0);
}

describe('the network', () => {
  it('values exactly the cards that the engine allows', () => {
    const network = trainedNetwork();
    const withCards = views.filter((view) => !isCall(positionOf(view).now));
    expect(withCards.length).toBeGreaterThan(1000);
    for (const view of withCards) {
      const { now, hand } = positionOf(view);
      network.valueCards(now, hand.plain, hand.trumps);
      const legal = new Set(ramser.legal(view).flatMap(cardsOf));
      const codes = [...legal].map((card) => codeOf(card, view.mat.trump)).sort((a, b) => a - b);
      expect([...network.cards.subarray(0, network.count)]).toEqual(codes);
    }
  });

  it('has a line of weights for every row, and keeps each topic to its own rows, however oddly people play', () => {
    expect(WEIGHTS).toHaveLength(ROWS);
    const network = new Network();
    const touched = new Uint8Array(network.wasm.memory.buffer, network.wasm.touched.value, ROWS);
    for (const view of views) {
      const { now } = positionOf(view);
      touched.fill(0);
      raiseFirst(network, view);
      const topics = [touched.indexOf(1), touched.lastIndexOf(1)].map((row) => Math.floor(row / TOPIC_ROWS));
      expect(topics).toEqual(new Array(2).fill(now.stage + Math.sign(now.cardsInTrick)));
    }
  });

  it('foretells by its gradient how a value follows a weight', () => {
    const network = new Network();
    unpack(WEIGHTS, network.weights);
    const gradients = new Float32Array(network.wasm.memory.buffer, network.wasm.gradients.value, ROWS * WIDTH);
    for (const view of views.filter((each) => !isCall(positionOf(each).now)).slice(0, 20)) {
      gradients.fill(0);
      const before = raiseFirst(network, view);
      const steepest = gradients.reduce((best, slope, at) => (slope > gradients[best] ? at : best), 0);
      const foretold = gradients[steepest] / WEIGHT_UNIT;
      network.weights[steepest]++;
      expect((raiseFirst(network, view) - before) / foretold).toBeCloseTo(1, 2);
    }
  });

  it('values moves much as the search does, so its weights fit its features', () => {
    const deals = oddDeals(24, (view) => playAtLevel(view, 1, 'expert', 0), RAMSER_RULES);
    const pairs = choicesIn(deals.filter((_, seed) => seed % 2 === 0)).flatMap((view) => {
      const { options } = adviseRamser(view, 1, 400);
      const choices = options.map(({ move }) => choiceOf(view, move));
      return hunchesOf(positionOf(view), choices).map((hunch, at) => [-hunch, options[at].cost]);
    });
    const unexplained = sum(pairs.map(([hunch, cost]) => (hunch - cost) ** 2));
    expect(pairs.length).toBeGreaterThan(300);
    expect(unexplained / sum(pairs.map(([, cost]) => cost ** 2))).toBeLessThan(0.1);
  });
});

it.each([0, 5, 300, 4000])('weights up to %i come back from their text to within a sixtieth', (largest) => {
  const random = seededRandom(largest);
  const row = Int16Array.from({ length: WIDTH }, () => below(random, 2 * largest + 1) - largest);
  const back = new Int16Array(2 * WIDTH);
  unpack(['', packRow(row)], back);
  expect(back.subarray(0, WIDTH).some(Boolean)).toBe(false);
  expect(Math.max(...row.map((weight, at) => Math.abs(weight - back[WIDTH + at])))).toBeLessThanOrEqual(largest / 60);
});
