/** What a game gives to be taught: a few stacked deals, and what the guide says at each moment of them. */
import type { Card } from '../../core/cards.ts';
import type { Command, Setup } from '../../table/protocol/protocol.ts';
import type { Language, NameOf } from '../../text/language.ts';

export type AnyMove = (Command & { type: 'move' })['move'];

/** What the learner does: a move, or starting the next deal. */
export type Step<Move = AnyMove> = Move | { readonly type: 'deal' };

/** One sentence of the guide. */
export interface Note {
  readonly words: string;
  /** A CSS selector for what it is about. */
  readonly at?: string;
}

export interface Moment<View, Move> {
  readonly view: View;
  /** The learner's moves in this chapter so far. */
  readonly moves: readonly Step<Move>[];
  /** The learner has just sat down, and has not seen what led here. */
  readonly resumed: boolean;
  readonly language: Language;
  readonly nameOf: NameOf;
}

/** One deal, at a table of its own. Methods are declared as such, so that each game's own types fit. */
export interface Chapter<View = unknown, Move = AnyMove> {
  title(language: Language): string;
  /** Played before the learner sits down, to bring the table to where the chapter starts. */
  readonly prelude: readonly Step<Move>[];
  /** The cards in the order in which they are drawn, for the table's nth shuffle from 0. */
  stack(cards: readonly Card[], shuffle: number): Card[];
  botMove?(view: View): Move;
  /** What the guide says while the others play, if more than the title. */
  meanwhile?(view: View, language: Language): string | null;
  isOver(view: View): boolean;
  /** Whether the table waits here, while the others play, until the learner has read the notes. */
  holdsAt?(view: View): boolean;
  /** For a moment at which the table waits, the learner is asked, or the chapter is over. They come one at a time. */
  notes(moment: Moment<View, Move>): Note[];
}

export interface Lesson<View = unknown, Move = AnyMove> {
  readonly setup: Setup;
  readonly bots: number;
  readonly chapters: readonly Chapter<View, Move>[];
}

export const cardsIn = (text: string): Card[] => text.split(' ') as Card[];
