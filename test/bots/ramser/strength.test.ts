/** Short matches with fixed seeds. The bounds leave room for the luck of so few deals. */
import { describe, expect, it } from 'vitest';
import { playArena } from '../../../src/bots/ramser/arena.ts';
import { playAtLevel, ramserBot } from '../../../src/bots/ramser/bot.ts';
import { calibrationOf, forecastsOf } from '../../../src/bots/ramser/calibration.ts';
import { THUMB_ADVANTAGE, thumbBot } from '../../../src/bots/ramser/rules-of-thumb.ts';
import formerExpert from '../../data/expert-0.1.0.js';

const level = (name) => (view, seed) => playAtLevel(view, seed, name, 0);
const advantage = (challenger, deals, more = {}) => playArena({ players: 4, deals, challenger, ...more }).advantage;

describe('against the baseline', () => {
  it('the search wins clearly, on a tenth of its samples', () => {
    expect(advantage((view, seed) => ramserBot(view, seed, 120), 120)).toBeGreaterThan(0.08);
  });

  it('the levels stand well apart, also when the expert has no time to search', () => {
    const [beginner, regular, expert] = ['beginner', 'regular', 'expert'].map((name) => advantage(level(name), 250));
    expect(beginner).toBeLessThan(-0.2);
    expect(regular).toBeGreaterThan(0.01);
    expect(expert).toBeGreaterThan(regular + 0.03);
  });

  it('the rules of thumb are worth what their page says', () => {
    expect(Math.abs(advantage(thumbBot, 250) - THUMB_ADVANTAGE[4])).toBeLessThan(0.05);
  });
});

describe('advice', () => {
  const calibration = (playing, told, deals) => {
    const match = { players: 4, challenger: level('expert'), opponent: level(playing) };
    return calibrationOf(Array.from({ length: deals }, (_, deal) => forecastsOf(match, deal, told, 4)).flat());
  };
  const errors = ({ foretold, met, standardError }) => Math.abs(foretold - met) / standardError;

  it('comes true among beginners if it is told who they are, and not otherwise', () => {
    const told = calibration('beginner', 'beginner', 150);
    expect(errors(told.tricks)).toBeLessThan(2.5);
    expect(errors(told.fineRisk)).toBeLessThan(2.5);
    expect(errors(calibration('beginner', 'expert', 150).tricks)).toBeGreaterThan(2.5);
  });
});

it.runIf(process.env.SPIELTISCH_LONG_TESTS)('the expert beats that of version 0.1.0', { timeout: 900_000 }, () => {
  const result = playArena({ players: 4, deals: 1150, seed: 2026, opponent: formerExpert });
  expect(result.advantage).toBeGreaterThan(2 * result.standardError);
});
