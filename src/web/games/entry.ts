import type { ComponentType, ReactNode } from 'react';
import type { Setup } from '../../record/setup.ts';
import type { GameFacts, TableGame } from '../table/game.ts';
import type { Lesson } from './lesson.ts';

/** A game's line in the list of games. The start page holds the list, so all that is large loads on demand. */
export interface GameEntry extends GameFacts {
  /** How many bots join somebody who plays alone. */
  readonly soloBots: number;
  readonly RulesPage: ComponentType;
  RulesForm(props: { setup: Setup; onChange: (setup: Setup) => void }): ReactNode;
  /** Makes this the game that its tools are about, where several games share them. */
  readonly chooseForTools?: () => void;
  loadLesson(): Promise<Lesson>;
  loadTable(): Promise<TableGame>;
}
