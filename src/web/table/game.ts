/** What the frame asks of a game. Methods are declared as such, so that each game's own types fit the frame's. */
import type { ReactNode } from 'react';
import type { Player } from '../../core/game.ts';
import type { Command, GameName, Setup, TableRefusal } from '../../table/protocol/protocol.ts';
import type { Language, NameOf } from '../../text/language.ts';
import type { Audit } from './seal/sightings.ts';
import type { Script } from './session/playback.ts';
import type { Session } from './session/session.ts';

type AnyMove = (Command & { type: 'move' })['move'];

/** What is known of a game before its code has loaded. */
export interface GameFacts {
  readonly surface: 'baize' | 'wood';
  /** A corner of the game's table, with the usual rules unless a `setup` is given. */
  Art(props: { setup?: Setup; className?: string | undefined }): ReactNode;
  readonly hasBotLevels: boolean;
  /** What the table does for somebody whose time has run out. */
  readonly onTimeout: 'stand' | 'botMoves';
}

export interface TableGame<View = unknown, Seen = unknown, Move = AnyMove, Name extends GameName = GameName>
  extends Script<View, Seen> {
  Screen(props: { session: Session<View, Seen, Move, Name> }): ReactNode;
  RulesText(props: Setup & { game: Name }): ReactNode;
  RulesSummary(props: { setup: Setup; changedOnly?: boolean }): ReactNode;
  /** What a person has at this table: a share of the bill, or play money. */
  readonly account: 'bill' | 'purse';
  readonly audit: Audit<View, Seen, Name>;
  /** How many the host must seat before the first deal; `null` where people simply start to play. */
  readonly startsWith: number | null;
  seats(setup: Setup & { game: Name }): number;
  /** Whether a bot can be taken off its seat now, with `players` at the table. */
  mayUnseatBot(view: View, players: number): boolean;
  waitingFor(view: View): readonly Player[];
  dealsFinished(view: View): number;
  isOver(view: View): boolean;
  /** Words for the game's own refusals. */
  refusalWords(refusal: TableRefusal, language: Language, nameOf?: NameOf): string;
}

export type LoadedGame = GameFacts & TableGame;

/** A session as the frame sees it: only `game` can read its view. */
export type AnySession = Session<unknown, unknown, AnyMove> & { readonly game: LoadedGame };
