/** A chart, laid out as the rows of a card. */
import type { Answer } from '../../../../analysis/advice.ts';
import type { Analysis } from '../../../../analysis/analyse.ts';
import { type ChartCode, type ChartRows, POINTS_NAMES, twoCardsName } from '../../../../analysis/chart.ts';
import type { StartingHand } from '../../../../analysis/starts.ts';
import { bestMove, type Decision, type Values } from '../../../../analysis/values.ts';
import { addPoints, NO_CARDS } from '../../../../blackjack/hand.ts';

export type Code = ChartCode | 'add' | 'cash';
export type Kind = 'hard' | 'soft' | 'pairs' | 'houseMoney';

export interface Row {
  readonly kind: Kind;
  /** The totals or the two cards that it stands for: `13`, `8,8`, `A,T`. */
  readonly keys: readonly string[];
  readonly codes: readonly Code[];
}

export function labelOf({ keys }: Pick<Row, 'keys'>): string {
  const label = keys.length > 1 ? `${keys[0]}–${keys.at(-1)}` : keys.join('');
  return label.replaceAll('T', '10');
}

/** Neighbouring totals that are played alike share a row. */
function merged(kind: Kind, totals: ChartRows): Row[] {
  const rows: Row[] = [];
  for (const [total, codes] of Object.entries(totals)) {
    const same = String(rows.at(-1)?.codes) === String(codes) ? rows.pop() : undefined;
    rows.push({ kind, keys: [...(same?.keys ?? []), total], codes });
  }
  return rows;
}

export function rowsOf({ chart, addAgainst = {} }: Analysis): Record<Kind, Row[]> {
  return {
    hard: merged('hard', chart.hard),
    soft: merged('soft', chart.soft),
    pairs: [...POINTS_NAMES].map((name) => ({
      kind: 'pairs',
      keys: [`${name},${name}`],
      codes: chart.pairs[name] ?? [],
    })),
    houseMoney: Object.entries(addAgainst).map(([cards, upcards]) => ({
      kind: 'houseMoney',
      keys: [cards],
      codes: chart.upcards.map((upcard) => (upcards.includes(upcard) ? 'add' : 'cash')),
    })),
  };
}

/** The row of the chart in which two first cards are looked up. */
export function placeOf({ cards }: StartingHand, asPair = cards[0] === cards[1]): { kind: Kind; key: string } {
  if (asPair) return { kind: 'pairs', key: twoCardsName(...cards) };
  const { points, soft } = cards.reduce(addPoints, NO_CARDS);
  return { kind: soft ? 'soft' : 'hard', key: String(points) };
}

export const hasMoves = ({ values }: StartingHand): boolean => 'stand' in values;

/** The two-card hands of a row. Pairs count for a total only where nothing else makes it. */
export function handsIn({ kind, keys }: Row, starts: readonly StartingHand[]): StartingHand[] {
  if (kind === 'houseMoney') return starts.filter(({ cards }) => keys.includes(twoCardsName(...cards)));
  const placed = (asPair?: false) =>
    starts.filter((start) => {
      const place = placeOf(start, asPair);
      return hasMoves(start) && place.kind === kind && keys.includes(place.key);
    });
  return placed().length > 0 ? placed() : placed(false);
}

export function decisionOn(kind: Kind, { values, worth, chances }: StartingHand): Decision<Answer> {
  const { split, ...unsplit } = values;
  const open: Values<Answer> = kind === 'houseMoney' ? { cash: 0, add: worth } : kind === 'pairs' ? values : unsplit;
  return { move: bestMove(open), values: open, chances };
}
