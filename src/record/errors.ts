import type { BlackjackRefusal } from '../blackjack/refusals.ts';
import type { Card, Rank } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Duty } from '../ramser/duties.ts';
import type { RamserRefusal } from '../ramser/refusals.ts';
import type { SetupRefusal } from './setup.ts';

export const LIMITS = {
  bytes: 20_000_000,
  depth: 50,
  /** In what is parsed at once: one deal, or all that stands outside the deals and proofs. */
  values: 1_000_000,
  players: 1000,
  cardsInDeal: 2000,
  stretches: 1000,
  sausages: 100,
} as const;

type Shape = 'map' | 'list' | 'value';

/** What is wrong with a record as such. `text` is what was typed. */
export type RecordRefusal = Readonly<
  | { code: 'empty' | 'notARecord' | 'badEncoding' | 'tooBig' | 'tooDeep' | 'severalRecords' | 'tabIndent' }
  | { code: 'tooMany'; what: 'values' | 'players' | 'cardsInDeal' | 'stretches' | 'sausages' }
  /** `reason` is the YAML parser's, in English. */
  | { code: 'badYaml'; reason: string }
  | { code: 'unquotedComma' | 'spaceAfterColon' | 'duplicateKey' | 'missingKey'; text: string }
  | {
      code: 'unknownKey' | 'unknownName' | 'unknownMove';
      text: string;
      nearest: string | null;
      words: readonly string[];
    }
  | { code: 'wrongShape'; expected: Shape }
  | { code: 'newerVersion'; version: number }
  | {
      code: 'notAnAmount' | 'notANumber' | 'notASwitch' | 'notACard' | 'notADate' | 'notAName' | 'nameTwice';
      text: string;
    }
  | { code: 'badMove'; example: string | null }
  | { code: 'ambiguousMove'; players: readonly Player[] }
  | { code: 'noPlayers' | 'cardsAndTricks' | 'shuffleDue' | 'dealOver' }
  | { code: 'secondBet'; player: Player; box: number }
  | { code: 'noBankroll'; player: Player }
  | { code: 'cardsRunOut'; given: number }
  | { code: 'movesRunOut'; player: Player; legal: readonly string[] }
  | { code: 'badStart'; what: 'strokes' | 'board' | 'reached' | 'stretches' }
  | { code: 'twoReadings'; text: string; readings: readonly string[] }
  | {
      code: 'notAHand' | 'notOneUpcard' | 'notAChartRow' | 'chartRowTooLong' | 'notAChartCell' | 'splitsNoPair';
      text: string;
    }
  | { code: 'badJson'; reason: string }
  | { code: 'notAChart' | 'noEvenMoney' | 'turnedCount' | 'turnedAndStock' | 'suitsUnknown' }
  | { code: 'rankNotInShoe'; rank: Rank; copies: number }
  | { code: 'suitsNeeded'; bet: 'perfectPairs' | 'houseMoney'; box: number; cards: string }
  | { code: 'blindNeeded' | 'handUnknown'; player: Player }
  /** `card` shows that the player could have met the duty when they played `played`. */
  | { code: 'heldEarlier'; player: Player; card: Card; trick: number; played: Card; duty: Duty }
  | { code: 'noCardsLeft'; players: readonly Player[] }
  | { code: 'notForSlate'; why: 'blackjack' | 'midEvening' | 'dealInPlay' }
>;

/** All count from 1. `deal` counts the entries of this record, whatever number they had at their table. */
export interface Place {
  readonly line?: number | undefined;
  readonly deal?: number;
  readonly bet?: number;
  readonly move?: number;
  /** The key or the move at fault. */
  readonly at?: string | undefined;
}

export type Cause =
  | { readonly by: 'record'; readonly refusal: RecordRefusal }
  | { readonly by: 'rules'; readonly refusal: SetupRefusal }
  | { readonly by: 'blackjack'; readonly refusal: BlackjackRefusal }
  | { readonly by: 'ramser'; readonly refusal: RamserRefusal };

export type RecordError = Cause & Place;

export interface Refused {
  readonly error: RecordError;
}

/** Carries a fault up to `attempt`, and never leaves this folder. */
class ThrownFault extends Error {
  error: RecordError;

  constructor(error: RecordError) {
    super(error.refusal.code);
    this.error = error;
  }
}

export function refuse(cause: Cause, { line, at, deal, bet, move }: Place = {}): never {
  const known = Object.entries({ line, at, deal, bet, move }).filter(([, value]) => value !== undefined);
  throw new ThrownFault({ ...cause, ...Object.fromEntries(known) });
}

export function fail(refusal: RecordRefusal, place?: Place): never {
  refuse({ by: 'record', refusal }, place);
}

/** Adds to the place of whatever is refused in `work`. What is known more closely stays. */
export function within<T>(place: Place | (() => Place), work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof ThrownFault)
      thrown.error = { ...(typeof place === 'function' ? place() : place), ...thrown.error };
    throw thrown;
  }
}

export function attempt<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof ThrownFault) return { error: thrown.error };
    throw thrown;
  }
}
