/** Each reason is held against the true cards of the deal and the engine's verdict, which it has not seen. */
import { describe, expect, it } from 'vitest';
import { adviseRamser } from '../../../src/bots/ramser/advice.ts';
import { playAtLevel } from '../../../src/bots/ramser/bot.ts';
import { cardsOf, playsOn } from '../../../src/bots/ramser/question.ts';
import { oddsOf, reasonsFor } from '../../../src/bots/ramser/reasons.ts';
import { rankOf } from '../../../src/core/cards.ts';
import { bestCard, isTrump, strength, suitInPlay } from '../../../src/ramser/cards.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { ALL_KEEP, askedView, must, oddDeals, stacked } from './deals.ts';

function truthOf(state, view, advice) {
  const { trump, turned, trick, exchanged } = view.mat;
  const { move, options } = advice;
  const [best, next] = options;
  const after = must(state, { ...move, player: view.viewer });
  const kept = ramser.view(after.state, view.viewer).hand;
  const legal = ramser.legal(view).flatMap(cardsOf);
  const suit = (card) => suitInPlay(card, trump);
  const trumps = (cards) => cards.filter((card) => isTrump(card, trump));
  const above = (cards, card) =>
    cards.filter((other) => suit(other) === suit(card) && strength(other, trump) > strength(card, trump));
  const onOffer = exchanged === null && view.mat.playersIn.length + view.mat.playersOut.length === 0 ? turned : [];
  const others = state.hands.flatMap(({ player, cards }) => (player === view.viewer ? [] : cards));
  const elsewhere = [...others, ...state.blind, ...onOffer];
  const ahead = (card) => bestCard([...trick.map((play) => play.card), card], trump) === card;
  const lowest = (cards) => cards.every((card) => strength(card, trump) >= strength(move.card, trump));
  const near = ({ times, outOf }, chance) => Math.abs(times / outOf - chance) <= 0.05;
  const goingIn = options.find((option) => option.move.type === 'in');
  return {
    trumps: ({ count }) => trumps(view.hand).length === count,
    alone: () => after.events.some(({ type, tricks }) => type === 'scored' && tricks[0].tricks === 5),
    noFine: () => view.evening.rules.fine === 0,
    trumpForPlain: () => trumps(kept).length === trumps(view.hand).length + turned.length,
    allBetter: () => turned.every((card) => above(view.hand, card).length === 5),
    onlyCard: () => legal.length === 1,
    loneTrump: () => playsOn(view.mat).length === 0 && trumps(view.hand).join() === move.card,
    savesTrumps: () => trumps(kept).length > 0 && !isTrump(move.card, trump),
    lowTrump: () => isTrump(move.card, trump) && above(kept, move.card).length > 0 && lowest(trumps(kept)),
    drawsTrumps: () => trick.length === 0 && isTrump(move.card, trump),
    cheapestWinner: () =>
      after.events.find(({ type }) => type === 'trickWon')?.player === view.viewer && lowest(legal.filter(ahead)),
    aheadSoFar: () => ahead(move.card),
    cannotWin: () => !legal.some(ahead) && lowest(legal),
    holdsBack: () => !ahead(move.card) && legal.some(ahead),
    sureTrick: ({ card }) => trumps(view.hand).includes(card) && above(elsewhere, card).length === 0,
    highestTrump: ({ card }) =>
      card === move.card && isTrump(card, trump) && ahead(card) && above([...others, ...kept], card).length === 0,
    highestOfSuit: (reason) => suit(move.card) === reason.suit && above([...others, ...kept], move.card).length === 0,
    emptiesSuit: (reason) =>
      view.hand.map(suit).includes(reason.suit) && !kept.map(suit).includes(reason.suit) && trumps(kept).length > 0,
    worthTheRisk: ({ tricks, fine }) => move.type === 'in' && tricks === goingIn.tricks && near(fine, goingIn.fineRisk),
    tooRisky: ({ tricks, fine }) => move.type === 'out' && tricks === goingIn.tricks && near(fine, goingIn.fineRisk),
    moreTricks: ({ own, other }) => own === best.tricks && other === next.tricks && own.toFixed(1) > other.toFixed(1),
    lessRisk: ({ own, other }) => own === best.fineRisk && other === next.fineRisk && own < other - 0.01,
    sausage: ({ own, other }) => own === best.sausageChance && other === next.sausageChance && own > other + 0.01,
    close: () => next.cost <= 0.02 || next.cost <= 2 * next.costError,
    slightlyBetter: () =>
      best.value > next.value &&
      best.tricks - next.tricks < 0.1 &&
      (best.tricks > next.tricks || best.fineRisk < next.fineRisk),
    othersPay: () => !advice.forSausage && view.evening.rules.fine > 0 && best.value > next.value,
    race: () => advice.forSausage && best.value > next.value,
  };
}

function reasonsIn(deal, samples = 600) {
  const view = askedView(stacked(deal).state);
  return reasonsFor(view, adviseRamser(view, 1, samples));
}

describe('the reasons for a hint', () => {
  it('are always given and true of the position, under any house rules and after any play', () => {
    const deals = [...oddDeals(30), ...oddDeals(45, (view) => playAtLevel(view, 1, 'regular'))];
    const met = new Set();
    const untrue = [];
    for (const [seed, { state, view }] of deals.flatMap(({ turns }) => turns).entries()) {
      if (!view.mat) continue;
      const advice = adviseRamser(view, seed, ramser.legal(view).length > 1 ? 4 : 1);
      const truth = truthOf(state, view, advice);
      const reasons = reasonsFor(view, advice);
      if (reasons.length === 0) untrue.push({ reason: 'none', move: advice.move, view });
      for (const reason of reasons) {
        met.add(reason.code);
        if (!truth[reason.code](reason)) untrue.push({ reason, move: advice.move, view });
      }
    }
    expect(untrue.slice(0, 1)).toEqual([]);
    expect(met.size).toBeGreaterThanOrEqual(21);
  });

  it('call a king the highest trump only once the ace and the Bälli have fallen', () => {
    const hands = { anna: 'Ah As 8s 7c 8c', beat: '7d Ks Qs Jc Tc', cleo: 'Kh 8h 9h 9s 9c' };
    const calls = `${ALL_KEEP}, anna in, beat in, cleo in, dani out`;
    const moves = `${calls}, anna play Ah, beat play 7d, cleo play 8h, anna play 7c, beat play Tc, cleo play 9c`;
    const view = askedView(stacked({ hands, turned: 'Th', moves: `${moves}, beat play Jc` }).state);
    const advised = (card) => ({ ...adviseRamser(view, 1, 4), move: { type: 'play', card } });
    expect(reasonsFor(view, advised('Kh'))[0]).toEqual({ code: 'highestTrump', card: 'Kh' });
    expect(reasonsFor(view, advised('9h'))[0]).toEqual({ code: 'aheadSoFar' });
    const [early] = reasonsIn({ hands: { anna: 'Kh 8h 9h 9s 9c' }, turned: 'Th', moves: ALL_KEEP });
    expect(early).toEqual({ code: 'trumps', count: 3 });
  });

  it('name the trump ace as a sure trick, and the odds of the fine with rubbish', () => {
    const [sure] = reasonsIn({ hands: { anna: 'Ah 7s 8s 7c 8c' }, turned: 'Th', moves: ALL_KEEP });
    expect([sure.code, rankOf(sure.card)]).toEqual(['sureTrick', 'A']);
    const [count, risk] = reasonsIn({ hands: { anna: '7s 8s 7c 8c 9d' }, turned: 'Th', moves: ALL_KEEP });
    expect(count).toEqual({ code: 'trumps', count: 0 });
    expect(risk.code).toBe('tooRisky');
    expect(risk.fine.times / risk.fine.outOf).toBeGreaterThan(0.7);
  });

  it('give the risk or the tricks, whichever weighs more', () => {
    const view = askedView(stacked({ hands: { anna: '7s 8s 7c 8c 9d' }, turned: 'Th', moves: '' }).state);
    const advice = adviseRamser(view, 1, 4);
    const [best, next] = advice.options;
    const findingAt = (tricks) => {
      const options = [
        { ...best, tricks, fineRisk: 0.18, sausageChance: 0 },
        { ...next, tricks: 0.4, fineRisk: 0.55, sausageChance: 0, cost: 0.5, costError: 0 },
      ];
      return reasonsFor(view, { ...advice, options }).at(-1).code;
    };
    expect([findingAt(0.55), findingAt(1.1)]).toEqual(['lessRisk', 'moreTricks']);
  });

  it('say that a hand of better trumps leaves the turned card', () => {
    const moves = 'anna keep, beat keep, cleo keep, dani keep';
    expect(reasonsIn({ hands: { dani: 'Ah 7d Kh Qh Jh' }, turned: '7h', moves })[0]).toEqual({ code: 'allBetter' });
  });

  it.each([
    [0.41, 2, 5],
    [0.5, 1, 2],
    [0.3, 3, 10],
    [0.06, 1, 20],
    [0, 0, 2],
  ])('put a chance of %d as %i in %i', (chance, times, outOf) => {
    expect(oddsOf(chance)).toEqual({ times, outOf });
  });
});
