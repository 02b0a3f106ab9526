/** What to simulate: the options as they are given, their check, and the form in which the kernel reads them. */
import { placeBet } from '../../blackjack/betting.ts';
import { blackjack } from '../../blackjack/game.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import { type BlackjackRules, type BlackjackRulesRefusal, BOXES, checkBlackjackRules } from '../../blackjack/rules.ts';
import { isRefusal } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import { checkOptions, type OptionKind } from '../../core/options.ts';
import { strategyFor } from '../analyse.ts';
import type { AddAgainst, Chart } from '../chart.ts';
import type { Index } from '../counting/indices.ts';
import { multipleAt, type Spread } from '../counting/spread.ts';
import { COUNTS, type CountName, MOST_COUNT, type Tags, tagsOf } from '../counting/tags.ts';
import { type Tables, tablesFor } from './tables.ts';

export interface HiLo {
  /** Multiples of the stake: the first for a count of 0 or less, then for 1, 2 and so on; the last for all above. */
  readonly spread: readonly number[];
  /** The lowest count at which insurance is taken; `null` is never. */
  readonly insureFrom: number | null;
}

/** How a counter bets and plays. */
export interface Counting extends Spread {
  readonly count: CountName | Tags;
  /** The lowest count at which insurance is taken. Default: `null`, which is never. */
  readonly insureFrom?: number | null;
  /** Default: none, so that the chart decides every move. */
  readonly indices?: readonly Index[];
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
  readonly counting?: Counting;
  /** Short for `counting` with the count `hi-lo`. */
  readonly hiLo?: HiLo;
}

export type PlayRefusal =
  | { readonly of: 'rules' | 'options'; readonly refusal: BlackjackRulesRefusal }
  | { readonly of: 'bet'; readonly refusal: BlackjackRefusal };

const COUNT = { kind: 'whole', min: -MOST_COUNT, max: MOST_COUNT } as const;

const PLAY_OPTIONS = {
  boxes: { kind: 'whole', min: 1, max: BOXES },
  spread: { kind: 'whole', min: 1, max: Number.MAX_SAFE_INTEGER },
  spreadFrom: COUNT,
  insureFrom: { ...COUNT, nullable: true },
} as const satisfies Record<string, OptionKind>;

const countingOf = ({ counting, hiLo }: Play): Counting | undefined =>
  counting ?? (hiLo && { count: 'hi-lo', ...hiLo });

/** The engine judges each bet that the player may come to make. */
export function checkPlay(play: Play): PlayRefusal | null {
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs = 0, houseMoney = 0 } = play;
  const { spread = [1], spreadFrom = 0, insureFrom = null } = countingOf(play) ?? {};
  const badRule = checkBlackjackRules(rules);
  if (badRule) return { of: 'rules', refusal: badRule };
  const player = 'player';
  const seated = blackjack.apply(blackjack.start(rules), { type: 'joined', player, seat: null, balance: null });
  const betting = spread.filter((multiple) => multiple !== 0);
  // A spread that never bets is refused for its 0.
  for (const multiple of betting.length > 0 ? betting : [0]) {
    const badOption = checkOptions(PLAY_OPTIONS, { boxes, spread: multiple, spreadFrom, insureFrom });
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
  readonly perfectPairs: Rappen;
  readonly houseMoney: Rappen;
  /** `null` for a flat bet. */
  readonly counter: { readonly tags: Tags; readonly insureFrom: number | null } | null;
  readonly tables: Tables;
}

export function planOf(play: Play): Plan {
  const refused = checkPlay(play);
  if (refused) throw new RangeError(`This cannot be simulated: ${JSON.stringify(refused.refusal)}`);
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs = 0, houseMoney = 0 } = play;
  const counting = countingOf(play);
  const counter = counting ? { tags: tagsOf(counting.count), insureFrom: counting.insureFrom ?? null } : null;
  const addAgainst = houseMoney > 0 ? (play.addAgainst ?? strategyFor(rules).addAgainst ?? {}) : {};
  const tables = tablesFor(rules, {
    chart: play.chart ?? strategyFor(rules).chart,
    indices: counting?.indices ?? [],
    tags: counter?.tags ?? COUNTS['hi-lo'],
    stakeAt: (count) => stake * (counting ? multipleAt(counting, count) : 1),
    addAgainst: perfectPairs + houseMoney > 0 ? addAgainst : null,
  });
  return { rules, boxes, perfectPairs, houseMoney, counter, tables };
}
