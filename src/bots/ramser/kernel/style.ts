import { type Code, countBits, lowestCard } from './masks.ts';
import { legalPlain, legalTrumps, type OpenDeal } from './open-deal.ts';

/** Logarithms of chances and odds are kept in sixteenths, so that the sampler adds whole numbers. */
export const LOG_UNIT = 16;

/** Minus the logarithm of a chance. */
export const surpriseAt = (chance: number): number => Math.round(-LOG_UNIT * Math.log(chance));

/**
 * A way of playing, quick enough for rollouts. It is shown the open deal and the hand of the seat that is asked, and
 * no other card. The search uses it to play sampled deals out, and to read a player's hand from their moves.
 */
export interface Style {
  /** The log-odds of taking the Blind, or of going in. */
  odds(now: OpenDeal, plain: number, trumps: number): number;
  /** The card to play, or to put away as the dealer. Of the hand, two cards or more are legal. */
  choose(now: OpenDeal, plain: number, trumps: number): Code;
  /** How surprising it is that this card was chosen, of two legal cards or more. No card is impossible. */
  surprise(now: OpenDeal, plain: number, trumps: number, card: Code): number;
}

export const countLegal = (now: OpenDeal, plain: number, trumps: number): number =>
  countBits(legalPlain(now, plain, trumps)) + countBits(legalTrumps(now, plain, trumps));

/** The style's card. It is not asked where only one is legal. */
export function cardOf(style: Style, now: OpenDeal, plain: number, trumps: number): Code {
  const mayPlain = legalPlain(now, plain, trumps);
  const mayTrumps = legalTrumps(now, plain, trumps);
  const several = (mayPlain & (mayPlain - 1)) | (mayTrumps & (mayTrumps - 1)) || (mayPlain && mayTrumps);
  return several ? style.choose(now, plain, trumps) : lowestCard(mayPlain, mayTrumps);
}

/** Every style takes the turned cards, unless it would have to give a better trump for them. */
export const wantsTurned = (now: OpenDeal, plain: number, trumps: number): boolean =>
  plain !== 0 || (trumps & -trumps) < now.turned;
