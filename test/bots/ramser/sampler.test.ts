import { describe, expect, it } from 'vitest';
import { handPoints } from '../../../src/bots/ramser/baseline.ts';
import { codeOf, plainBit, trumpBit } from '../../../src/bots/ramser/kernel/masks.ts';
import { BLIND, DEALER_DISCARDS, STOCK } from '../../../src/bots/ramser/kernel/rollout.ts';
import { playsOn } from '../../../src/bots/ramser/question.ts';
import { positionOf } from '../../../src/bots/ramser/search/position.ts';
import { Sampler } from '../../../src/bots/ramser/search/sampler.ts';
import { lineUpOf, PLAIN_STYLE } from '../../../src/bots/ramser/styles/levels.ts';
import { without } from '../../../src/core/cards.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { packFor } from '../../../src/ramser/cards.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { ALL_KEEP, askedView, must, oddDeals, stacked } from './deals.ts';

/** Each sample is a function from a pile to its cards. */
function samplesFor(view, count) {
  const sampler = new Sampler(positionOf(view), [lineUpOf(view, []), lineUpOf(view, [], PLAIN_STYLE)], seededRandom(1));
  const { trump, inTurn } = view.mat;
  return Array.from({ length: count }, (_, index) => {
    if (index % 100 === 0) sampler.restart();
    sampler.next();
    const [plain, trumps] = [[...sampler.piles.plain], [...sampler.piles.trumps]];
    const holds = (pile, code) => plain[pile] & plainBit(code) || trumps[pile] & trumpBit(code);
    return (pile) => packFor(inTurn.length).filter((card) => holds(pile, codeOf(card, trump)));
  });
}

/** Deals the sample afresh, and has the engine referee the same moves. Throws if it refuses one. */
function replayed(start, earlier, { viewer, mat, discards }, cardsIn) {
  const dealer = mat.inTurn.at(-1);
  const exchange = earlier.find(({ move }) => move.type === 'exchange');
  const putAway = dealer === viewer ? (exchange?.move.cards ?? []) : cardsIn(DEALER_DISCARDS);
  const swapped = mat.tookBlind === viewer ? discards.slice(0, 5) : cardsIn(BLIND);
  let blind = swapped;
  const hands = mat.inTurn.map((player, seat) => {
    const held = [...cardsIn(seat), ...playsOn(mat).flatMap((play) => (play.player === player ? [play.card] : []))];
    const cards = player === dealer && exchange ? [...without(held, mat.turned), ...putAway] : held;
    if (player !== mat.tookBlind) return { player, cards };
    blind = cards;
    return { player, cards: swapped };
  });
  let { state } = must(start, { type: 'deal', hands, blind, stock: [...mat.turned, ...cardsIn(STOCK)] });
  for (const { view, move } of earlier) {
    state = must(state, { ...move, ...(move.type === 'exchange' && { cards: putAway }), player: view.viewer }).state;
  }
  return ramser.view(state, viewer);
}

const shareOf = (samples, test) => samples.filter(test).length / samples.length;

describe('the sampler', () => {
  it('gives only deals in which the engine allows all that was seen, however oddly people played', () => {
    let checked = 0;
    for (const [deal, { start, turns }] of oddDeals(100).entries()) {
      for (const [index, { view }] of turns.entries()) {
        if (!view.mat || (index + deal) % 4 !== 0) continue;
        const again = replayed(start, turns.slice(0, index), view, samplesFor(view, 1)[0]);
        expect(JSON.stringify([again.mat, again.hand.toSorted()])).toBe(
          JSON.stringify([view.mat, view.hand.toSorted()]),
        );
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(500);
  });

  const anna = 'Ah Kh 9c 8c 7s';

  it('spreads the unseen cards evenly over hands, Blind and stock while nothing is known', () => {
    const samples = samplesFor(askedView(stacked({ hands: { anna }, turned: 'Th' }).state), 4000);
    for (const [pile, size] of [
      [1, 5],
      [3, 5],
      [BLIND, 5],
      [STOCK, 6],
    ]) {
      expect(Math.abs(shareOf(samples, (cardsIn) => cardsIn(pile).includes('7d')) - size / 26)).toBeLessThan(0.04);
    }
  });

  it('gives a player who stayed out a weak hand, and one who went in a strong one, but not always', () => {
    const moves = 'anna keep, beat blind, dani keep, anna in, beat out, cleo in, dani out';
    const samples = samplesFor(askedView(stacked({ hands: { anna }, turned: 'Th', moves }).state), 2000);
    const good = (seat) => shareOf(samples, (cardsIn) => handPoints(cardsIn(seat), 'h') >= 7);
    expect(good(1)).toBeLessThan(0.25);
    expect(good(1)).toBeGreaterThan(0.02);
    expect(good(2)).toBeGreaterThan(0.6);
    expect(good(2)).toBeLessThan(0.98);
  });

  it('knows from an undertrump that its player has neither the suit nor a higher trump, and no more', () => {
    const hands = { anna: 'Ac Kc 9c 8c 7s', beat: 'Qh As Ks Qs Js', cleo: '8h 9h Ad Kd Qd', dani: 'Qc Jc Tc 7c 8s' };
    const moves = `${ALL_KEEP}, anna in, beat in, cleo in, dani in, anna play Ac, beat play Qh, cleo play 8h`;
    const samples = samplesFor(askedView(stacked({ hands, turned: 'Th', moves }).state), 1500);
    const everHeld = new Set(samples.flatMap((cardsIn) => cardsIn(2)));
    expect([...everHeld].sort()).toEqual('7h 9h Jh 8d 9d Td Jd Qd Kd Ad 7s 9s Ts Js Qs Ks As'.split(' ').sort());
  });
});
