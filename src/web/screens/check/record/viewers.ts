/** What the record's page needs from each game. */
import type { ComponentType, ReactNode } from 'react';
import type { Player } from '../../../../core/game.ts';
import type { Refused } from '../../../../record/errors.ts';
import type { GameRecord } from '../../../../record/record.ts';
import type { DealReview, Decision, PlayedDeal } from '../../../../review/decisions.ts';
import type { Language } from '../../../../text/language.ts';

export interface MomentProps {
  deal: PlayedDeal;
  moment: number;
  player: Player;
  onPlayer: (player: Player) => void;
}

/** Each method is only ever handed a record, deal or decision of its own game. */
export interface Viewer {
  dealsOf(record: GameRecord): PlayedDeal[] | Refused;
  review(deal: PlayedDeal, player: Player): Promise<DealReview | null>;
  /** Somebody whose cards the deal has. */
  firstPlayer(deal: PlayedDeal): Player;
  /** The moments of a deal that show something. */
  stepsOf(deal: PlayedDeal): number[];
  /** The table just after a moment, and what happened in words. */
  readonly Moment: ComponentType<MomentProps>;
  /** A decision's choices, with their values. */
  explain(decision: Decision, deal: PlayedDeal, language: Language): ReactNode;
  /** The move made, and the best one. */
  movesOf(decision: Decision, language: Language): readonly [made: string, best: string];
  round(amount: number): number;
  /** With its sign, and without its unit. */
  figure(amount: number): string;
  readonly unit: 'francs' | 'strokes';
}
