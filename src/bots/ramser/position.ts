/** A view, translated for the kernel. Seats count in turn from 0, so the dealer has the last. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import { packFor } from '../../ramser/cards.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { type Question, questionOn } from '../../ramser/play.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import type { RamserView } from '../../ramser/state.ts';
import { TrickState } from './kernel.ts';
import { type Code, codeOf, type Masks, masksOf } from './masks.ts';
import { cardsOf, playsOn } from './question.ts';

export const NOBODY = -1;

export interface SeenPlay {
  readonly seat: number;
  readonly card: Code;
  readonly before: TrickState;
}

export interface Position {
  readonly rules: RamserRules;
  readonly topic: Question['topic'];
  readonly players: number;
  readonly me: number;
  readonly hand: Masks;
  readonly turned: Masks;
  readonly turnedCount: number;
  /** Every card whose place the viewer does not know: in other hands, the Blind, the stock, or put away. */
  readonly unseen: readonly Code[];
  /** How many seats kept their hand when offered the Blind. */
  readonly kept: number;
  readonly blindTaker: number;
  readonly exchanged: boolean;
  /** How many seats have said in or out. */
  readonly declared: number;
  /** A bit for each seat that is in. */
  readonly seatsIn: number;
  readonly plays: readonly SeenPlay[];
  readonly now: TrickState;
}

/** The viewer must be the one who is asked. */
export function positionOf({ evening: { rules }, mat: open, hand, discards }: RamserView): Position {
  const mat = known(open, 'deal');
  const { inTurn, trump, turned, playersIn } = mat;
  const { topic, player } = known(questionOn(rules, mat), 'question');
  const seatOf = (each: Player): number => inTurn.indexOf(each);
  const pack = packFor(inTurn.length);
  const played = playsOn(mat);
  const seen = new Set([...hand, ...discards, ...turned, ...played.map(({ card }) => card)]);

  const now = new TrickState(rules);
  now.playing = playersIn.length;
  now.liveTrumps = masksOf(pack, trump).trumps;
  const plays = played.map((each) => {
    const play = {
      seat: seatOf(each.player),
      card: codeOf(each.card, trump),
      before: new TrickState(rules).become(now),
    };
    now.play(play.seat, play.card);
    return play;
  });

  return {
    rules,
    topic,
    players: inTurn.length,
    me: seatOf(player),
    hand: masksOf(hand, trump),
    turned: masksOf(turned, trump),
    turnedCount: turned.length,
    unseen: pack.filter((card) => !seen.has(card)).map((card) => codeOf(card, trump)),
    kept: mat.keptHand.length,
    blindTaker: mat.tookBlind === null ? NOBODY : seatOf(mat.tookBlind),
    exchanged: mat.exchanged === true,
    declared: playersIn.length + mat.playersOut.length,
    seatsIn: playersIn.reduce((mask, each) => mask | (1 << seatOf(each)), 0),
    plays,
    now,
  };
}

/** A move for the kernel: yes or no to the question, and the cards that it gives up. */
export interface Choice extends Masks {
  readonly yes: boolean;
}

export function choiceOf(view: RamserView, move: RamserMove): Choice {
  const { plain, trumps } = masksOf(cardsOf(move), known(view.mat, 'deal').trump);
  return { yes: move.type !== 'keep' && move.type !== 'out', plain, trumps };
}

/** Where a sampled deal's cards lie: a pile for each seat, then these three. */
export interface Piles {
  readonly plain: Int32Array;
  readonly trumps: Int32Array;
}

/** The Blind, or once it is taken the hand that was given up for it. */
export const BLIND = 5;
export const DEALER_DISCARDS = 6;
export const STOCK = 7;

export const emptyPiles = (): Piles => ({ plain: new Int32Array(STOCK + 1), trumps: new Int32Array(STOCK + 1) });
