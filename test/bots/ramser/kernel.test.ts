import { describe, expect, it } from 'vitest';
import { baselineBot } from '../../../src/bots/ramser/baseline.ts';
import { playAtLevel } from '../../../src/bots/ramser/bot.ts';
import { codeOf, masksOf } from '../../../src/bots/ramser/kernel/masks.ts';
import { legalPlain, legalTrumps, Stage } from '../../../src/bots/ramser/kernel/open-deal.ts';
import { BLIND, emptyPiles, Rollout } from '../../../src/bots/ramser/kernel/rollout.ts';
import { cardsOf } from '../../../src/bots/ramser/question.ts';
import { choiceOf, positionOf } from '../../../src/bots/ramser/search/position.ts';
import { Scorer } from '../../../src/bots/ramser/search/scorer.ts';
import { carefulCard, HabitStyle, PLAIN_HABITS } from '../../../src/bots/ramser/styles/habits.ts';
import { styleOf } from '../../../src/bots/ramser/styles/levels.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { isTrump } from '../../../src/ramser/cards.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { oddDeals } from './deals.ts';

/** Checks that from any decision on, a rollout on the true cards ends as the engine's deal did. */
function expectSameEndings(deals, style, noise) {
  const stages = new Set();
  for (const { turns, events } of deals) {
    const { tricks } = events.find(({ type }) => type === 'scored');
    for (const { state, view, move } of turns.filter((turn) => turn.view.mat)) {
      const { now } = positionOf(view);
      const piles = emptyPiles();
      for (const [pile, cards] of [...state.hands.map(({ cards }, seat) => [seat, cards]), [BLIND, state.blind]]) {
        ({ plain: piles.plain[pile], trumps: piles.trumps[pile] } = masksOf(cards, view.mat.trump));
      }
      const rollout = new Rollout(now, new Array(5).fill(style));
      const { yes, plain, trumps } = choiceOf(view, move);
      rollout.reset(now, piles);
      rollout.make(yes, plain, trumps);
      const scorer = new Scorer(view, now.seat);
      scorer.judge(rollout.finish(noise));
      const real = tricks.find(({ player }) => player === view.viewer);
      expect([scorer.tricks, scorer.fined]).toEqual([real?.tricks ?? 0, real?.tricks === 0]);
      stages.add(now.stage);
    }
  }
  expect(stages.size).toBe(4);
}

describe('the kernel agrees with the engine over random deals and house rules', () => {
  const turns = oddDeals(400).flatMap((deal) => deal.turns.filter(({ view }) => view.mat));
  const plays = turns.filter(({ move }) => move.type === 'play');

  it('on who is asked what, who has which tricks, and who has shown that they hold no trump', () => {
    let trumpless = 0;
    const differing = turns.filter(({ state, view }) => {
      const { now } = positionOf(view);
      const { inTurn, tricks, trump } = view.mat;
      const wrongly = state.hands.some(
        ({ cards }, seat) => (now.trumpless >> seat) & 1 && cards.some((card) => isTrump(card, trump)),
      );
      if (now.trumpless !== 0) trumpless++;
      return (
        wrongly ||
        inTurn[now.seat] !== view.viewer ||
        now.stage !== Stage[ramser.next(view).topic] ||
        tricks.some(({ winner }, trick) => inTurn[(now.winners >> (3 * trick)) & 7] !== winner)
      );
    });
    expect(differing.slice(0, 1)).toEqual([]);
    expect(trumpless).toBeGreaterThan(1000);
  });

  it('on the legal cards, and on the one that the baseline plays', () => {
    expect(plays.length).toBeGreaterThan(4000);
    const differing = plays.filter(({ view }) => {
      const { now, hand } = positionOf(view);
      const plain = legalPlain(now, hand.plain, hand.trumps);
      const trumps = legalTrumps(now, hand.plain, hand.trumps);
      const engine = masksOf(ramser.legal(view).flatMap(cardsOf), view.mat.trump);
      return (
        plain !== engine.plain ||
        trumps !== engine.trumps ||
        carefulCard(now, plain, trumps) !== codeOf(baselineBot(view).card, view.mat.trump)
      );
    });
    expect(differing.slice(0, 1)).toEqual([]);
  });

  it('on how a deal among baselines ends', () => {
    const deals = oddDeals(100, baselineBot, { fine: 50 });
    // The baseline would give up a better trump for the turned card, which no style does.
    const sensible = deals.filter((deal) =>
      deal.turns.every(({ view, move }) => move.type !== 'exchange' || !isTrump(move.cards[0], view.mat.trump)),
    );
    expectSameEndings(sensible, new HabitStyle({ ...PLAIN_HABITS, misjudgement: 0.01 }), 1);
  });

  it.each(['beginner', 'regular', 'expert'])('on how a deal ends among players in the style of the %s', (level) => {
    const deals = oddDeals(40, (view) => playAtLevel(view, 7, level, 0));
    expectSameEndings(deals, styleOf(level), seededRandom(7)() | 0);
  });
});
