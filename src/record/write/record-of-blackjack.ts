/** From the engine's events to a record. */
import { answerIn } from '../../blackjack/answer-in.ts';
import type { BlackjackEvent } from '../../blackjack/events.ts';
import { allStakes, costOf } from '../../blackjack/felt.ts';
import { blackjack } from '../../blackjack/game.ts';
import type { Felt, Purse } from '../../blackjack/state.ts';
import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { type BlackjackHistory, type Naming, naming } from '../history.ts';
import type { BlackjackDeal, BlackjackRecord, Funds } from '../record.ts';

/** A balance with the bets that stand before the deal taken back. */
function fundsIn(felt: Felt, { player, balance }: Purse, { nameOf }: Naming): Funds {
  const staked = sumOf(allStakes(felt), (stake) => (stake.player === player ? costOf(stake) : 0));
  return { player: nameOf(player), balance: balance === null ? null : balance + staked };
}

/** The coming, going and refilling before a deal, without what undoes itself. */
function changesIn(
  events: readonly BlackjackEvent[],
  { nameOf }: Naming,
): Pick<BlackjackDeal, 'leave' | 'join' | 'refill'> {
  const leave: Player[] = [];
  const join = new Map<Player, Rappen | null>();
  const refill = new Map<Player, Rappen>();
  for (const event of events) {
    if (event.type === 'joined') join.set(event.player, event.balance);
    if (event.type === 'refilled') refill.set(event.player, (refill.get(event.player) ?? 0) + event.amount);
    if (event.type === 'left') {
      refill.delete(event.player);
      if (!join.delete(event.player)) leave.push(event.player);
    }
  }
  return {
    leave: leave.map(nameOf),
    join: [...join].map(([player, balance]) => ({ player: nameOf(player), balance })),
    refill: [...refill].map(([player, amount]) => ({ player: nameOf(player), amount })),
  };
}

interface Played {
  /** As the bets closed. */
  readonly felt: Felt;
  readonly before: readonly BlackjackEvent[];
  readonly during: readonly BlackjackEvent[];
}

function finishedDeals({ start, events }: BlackjackHistory): Played[] {
  const deals: Played[] = [];
  let [state, felt, from, closedAt] = [start, start.felt, 0, 0];
  for (const [index, event] of events.entries()) {
    if (event.type === 'betsClosed') [felt, closedAt] = [state.felt, index];
    if (event.type === 'dealEnded') {
      deals.push({ felt, before: events.slice(from, closedAt), during: events.slice(closedAt, index) });
      from = index + 1;
    }
    state = blackjack.apply(state, event);
  }
  return deals;
}

const hasNewShoe = ({ felt, during }: Played): boolean =>
  felt.shoe.discards.length === 0 || during.some((event) => event.type === 'shuffled' && event.what === 'shoe');

function dealOf(played: Played, names: Naming): BlackjackDeal {
  const { felt, before, during } = played;
  return {
    ...changesIn(before, names),
    shuffle: (felt.rules.penetration > 0 && hasNewShoe(played)) || null,
    bets: allStakes(felt).map(({ player, box, stake, perfectPairs, houseMoney }) => ({
      input: { player: names.nameOf(player), box, stake, perfectPairs, houseMoney },
    })),
    cards: during.flatMap((event): Card[] =>
      event.type === 'card' || event.type === 'cardFaceDown' ? [event.card] : [],
    ),
    moves: during
      .flatMap((event) => answerIn(event) ?? [])
      .map((answer) => ({ input: { ...answer, player: names.nameOf(answer.player) } })),
  };
}

export function recordOfBlackjack(history: BlackjackHistory): BlackjackRecord {
  const names = naming(history);
  const played = finishedDeals(history);
  const [first] = played;
  // What happened before the first deal's bets closed is simply how the record starts.
  const felt = first?.felt ?? history.events.reduce(blackjack.apply, history.start).felt;
  const funds = felt.purses.map((purse) => fundsIn(felt, purse, names));
  const deals = played.map((deal) => dealOf(deal === first ? { ...deal, before: [] } : deal, names));
  const start = { deal: felt.deal, funds, discards: first && !hasNewShoe(first) ? felt.shoe.discards : null };
  const proofs = history.proofs ?? [];
  return { game: history.game, rules: felt.rules, players: names.used(), start, deals, proofs };
}
