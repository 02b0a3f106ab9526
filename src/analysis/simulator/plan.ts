/** What to simulate: the options as they are given, their check, and the form in which the kernels read them. */
import { placeBet } from '../../blackjack/betting.ts';
import { blackjack } from '../../blackjack/game.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import { type BlackjackRules, type BlackjackRulesRefusal, BOXES, checkBlackjackRules } from '../../blackjack/rules.ts';
import { isRefusal } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { checkOptions, type OptionKind } from '../../core/options.ts';
import { strategyFor } from '../analyse.ts';
import { type AddAgainst, addsHouseMoney, type Chart } from '../chart.ts';
import { type HandTables, handTables, POINTS } from './hand-tables.ts';

export interface HiLo {
  /** Multiples of the stake: the first for a true count of 0 or less, then for 1, 2 and so on; the last for all above. */
  readonly spread: readonly number[];
  /** The lowest true count at which insurance is taken; `null` is never. */
  readonly insureFrom: number | null;
}

/** How the player bets and plays. Every box gets the same bets, and a side bet of 0 is none. */
export interface Play {
  readonly rules: BlackjackRules;
  /** Default: 1. */
  readonly boxes?: number;
  /** Default: the table's minimum. */
  readonly stake?: Rappen;
  readonly perfectPairs?: Rappen;
  readonly houseMoney?: Rappen;
  /** Where House Money winnings are added to the stake; `{}` always cashes. Default: wherever the hand is worth it. */
  readonly addAgainst?: AddAgainst;
  /** Default: the best chart for the rules. */
  readonly chart?: Chart;
  /** Default: a flat bet, and no insurance. */
  readonly hiLo?: HiLo;
}

export type PlayRefusal =
  | { readonly of: 'rules' | 'options'; readonly refusal: BlackjackRulesRefusal }
  | { readonly of: 'bet'; readonly refusal: BlackjackRefusal };

/** All the cards left are high, or all are low. */
export const MOST_TRUE_COUNT = 52;

const PLAY_OPTIONS = {
  boxes: { kind: 'whole', min: 1, max: BOXES },
  spread: { kind: 'whole', min: 1, max: Number.MAX_SAFE_INTEGER },
  insureFrom: { kind: 'whole', min: -MOST_TRUE_COUNT, max: MOST_TRUE_COUNT, nullable: true },
} as const satisfies Record<string, OptionKind>;

const FLAT: HiLo = { spread: [1], insureFrom: null };

/** The engine judges each bet that the player may come to make. */
export function checkPlay(play: Play): PlayRefusal | null {
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs = 0, houseMoney = 0, hiLo = FLAT } = play;
  const badRule = checkBlackjackRules(rules);
  if (badRule) return { of: 'rules', refusal: badRule };
  const player = 'player';
  const seated = blackjack.apply(blackjack.start(rules), { type: 'joined', player, seat: null, balance: null });
  // An empty spread is refused like a multiple of 0.
  for (const multiple of hiLo.spread.length > 0 ? hiLo.spread : [0]) {
    const badOption = checkOptions(PLAY_OPTIONS, { boxes, spread: multiple, insureFrom: hiLo.insureFrom });
    if (badOption) return { of: 'options', refusal: badOption };
    const verdict = placeBet(seated.felt, { player, box: 1, stake: stake * multiple, perfectPairs, houseMoney });
    if (isRefusal(verdict)) return { of: 'bet', refusal: verdict };
  }
  return null;
}

/** Plain data, which can be sent to a worker. */
export interface Plan {
  readonly rules: BlackjackRules;
  readonly boxes: number;
  /** From the lowest true count to the highest, or one entry for a flat bet. */
  readonly stakes: readonly Rappen[];
  readonly insureFrom: number | null;
  readonly perfectPairs: Rappen;
  readonly houseMoney: Rappen;
  /** At `openingAt`: 1 where House Money is added. */
  readonly adds: Uint8Array;
  readonly hands: HandTables;
}

export const openingAt = (first: number, second: number, upcard: number): number =>
  (first << 8) | (second << 4) | upcard;

function byTrueCount(spread: readonly number[]): readonly number[] {
  if (spread.length === 1) return spread;
  return Array.from({ length: 2 * MOST_TRUE_COUNT + 1 }, (_, at) =>
    known(spread[Math.max(0, Math.min(spread.length - 1, at - MOST_TRUE_COUNT))], 'multiple'),
  );
}

export function planOf(play: Play): Plan {
  const refused = checkPlay(play);
  if (refused) throw new RangeError(`This cannot be simulated: ${JSON.stringify(refused.refusal)}`);
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs = 0, houseMoney = 0, hiLo = FLAT } = play;
  const addAgainst = houseMoney > 0 ? (play.addAgainst ?? strategyFor(rules).addAgainst ?? {}) : {};
  const adds = new Uint8Array(openingAt(16, 0, 0));
  for (const first of POINTS) {
    for (const second of POINTS) {
      for (const upcard of POINTS) {
        adds[openingAt(first, second, upcard)] = Number(addsHouseMoney(addAgainst, first, second, upcard));
      }
    }
  }
  return {
    rules,
    boxes,
    stakes: byTrueCount(hiLo.spread).map((multiple) => stake * multiple),
    insureFrom: hiLo.insureFrom,
    perfectPairs,
    houseMoney,
    adds,
    hands: handTables(rules, play.chart ?? strategyFor(rules).chart),
  };
}
