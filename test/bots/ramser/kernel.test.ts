import { describe, expect, it } from 'vitest';
import { baselineBot, handPoints } from '../../../src/bots/ramser/baseline.ts';
import { habitualCard, legalPlain, legalTrumps, pointsOf } from '../../../src/bots/ramser/kernel.ts';
import { codeOf, masksOf } from '../../../src/bots/ramser/masks.ts';
import { BLIND, choiceOf, emptyPiles, positionOf } from '../../../src/bots/ramser/position.ts';
import { cardsOf } from '../../../src/bots/ramser/question.ts';
import { Rollout } from '../../../src/bots/ramser/rollout.ts';
import { Scorer } from '../../../src/bots/ramser/scorer.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { oddDeals } from './deals.ts';

describe('the kernel agrees with the engine over random deals and house rules', () => {
  const plays = oddDeals(500).flatMap(({ turns }) => turns.filter(({ move }) => move.type === 'play'));

  it('on the legal cards, and on the one that the baseline plays', () => {
    expect(plays.length).toBeGreaterThan(5000);
    const differing = plays.filter(({ view }) => {
      const { now, hand } = positionOf(view);
      const plain = legalPlain(now, hand.plain, hand.trumps);
      const trumps = legalTrumps(now, hand.plain, hand.trumps);
      const engine = masksOf(ramser.legal(view).flatMap(cardsOf), view.mat.trump);
      return (
        plain !== engine.plain ||
        trumps !== engine.trumps ||
        habitualCard(now, plain, trumps) !== codeOf(baselineBot(view).card, view.mat.trump) ||
        pointsOf(hand.plain, hand.trumps) !== handPoints(view.hand, view.mat.trump)
      );
    });
    expect(differing.slice(0, 1)).toEqual([]);
  });

  it('on the winner of every trick', () => {
    let tricks = 0;
    for (const { state, view, move } of plays) {
      const won = ramser.decide(state, { ...move, player: view.viewer }).find(({ type }) => type === 'trickWon');
      const { now, me } = positionOf(view);
      const winner = now.play(me, codeOf(move.card, view.mat.trump)) ? view.mat.inTurn[now.bestSeat] : undefined;
      expect(winner).toBe(won?.player);
      if (won) tricks++;
    }
    expect(tricks).toBeGreaterThan(2000);
  });

  it('on how a deal among baselines ends, from any decision on', () => {
    const BASELINE_TEMPERS = 0b0101010101;
    const topics = new Set();
    for (const { turns, events } of oddDeals(150, baselineBot, { fine: 50 })) {
      const { tricks } = events.find(({ type }) => type === 'scored');
      for (const { state, view, move } of turns.filter((turn) => turn.view.mat)) {
        const position = positionOf(view);
        const piles = emptyPiles();
        for (const [pile, cards] of [...state.hands.map(({ cards }, seat) => [seat, cards]), [BLIND, state.blind]]) {
          ({ plain: piles.plain[pile], trumps: piles.trumps[pile] } = masksOf(cards, view.mat.trump));
        }
        const scorer = new Scorer(view, position.me);
        scorer.judge(new Rollout(position).play(piles, choiceOf(view, move), BASELINE_TEMPERS));
        const real = tricks.find(({ player }) => player === view.viewer);
        // Where it has yet to say in or out, the searching seat does so by a standard of its own.
        const wentIn = scorer.tricks > 0 || scorer.fined;
        if (['blind', 'exchange'].includes(position.topic) && wentIn !== (real !== undefined)) continue;
        expect([scorer.tricks, scorer.fined]).toEqual([real?.tricks ?? 0, real?.tricks === 0]);
        topics.add(position.topic);
      }
    }
    expect(topics.size).toBe(4);
  });
});
