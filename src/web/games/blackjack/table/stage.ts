import { createContext, useContext } from 'react';
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import type { Player, Viewer } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import type { IconName } from '../../../ui/index.ts';

export type Spot = 'stake' | 'perfectPairs' | 'houseMoney';

/** One of a box's three betting fields. */
export interface Field {
  readonly box: number;
  readonly spot: Spot;
}

/** A sign beside a player's name. */
export interface Mark {
  readonly icon: IconName;
  readonly label: string;
}

/** What the table shows: the live game, or a step of a finished deal. */
export interface Stage {
  readonly felt: Felt;
  /** What has just happened, and so is seen to move. */
  readonly event: BlackjackSeen | null;
  readonly you: Viewer;
  readonly nameOf: (player: Player) => string;
  readonly markOf: (player: Player) => Mark | null;
  /** What a player has just said. */
  readonly speechOf: (player: Player) => string | null;
}

export const StageContext = createContext<Stage | null>(null);

export const useStage = (): Stage => known(useContext(StageContext), 'stage');

/** A place that cards and chips come from or go to, on the same table as `element`. */
export const landmark = (element: Element, name: 'shoe' | 'discards' | 'bank' | 'purse'): Element =>
  element.closest('[data-table]')?.querySelector(`[data-landmark="${name}"]`) ?? element;
