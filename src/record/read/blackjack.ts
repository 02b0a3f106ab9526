import type { Bet } from '../../blackjack/state.ts';
import type { Player } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import { fail } from '../errors.ts';
import { parseNamedCards } from '../notation/cards.ts';
import type { Roster } from '../notation/roster.ts';
import { BLACKJACK_NOTATION } from '../notation/verbs.ts';
import type { BlackjackDeal, BlackjackRecord, Funds, Step } from '../record.ts';
import {
  amountOf,
  balanceOf,
  byPlayer,
  type Context,
  cardsOf,
  eachOf,
  type Fields,
  fieldsOf,
  playerOf,
  playersOf,
  switchOf,
  wholeOf,
} from './fields.ts';
import { moveOf } from './moves.ts';
import { isNothing, type Node } from './node.ts';

type Bankroll = (player: Player) => Rappen | null;

const limitOf = (node: Node): Rappen | null => (isNothing(node) ? null : balanceOf(node));

/** One amount for all, or one for each. */
function bankrollOf(node: Node | undefined, roster: Roster): Bankroll {
  if (node?.shape !== 'map') {
    const balance = node ? balanceOf(node) : null;
    return () => balance;
  }
  const balances = byPlayer(node, roster, limitOf);
  return (player) =>
    balances.has(player) ? (balances.get(player) ?? null) : fail({ code: 'noBankroll', player }, node);
}

function joinersOf(node: Node | undefined, roster: Roster, bankroll: Bankroll): Funds[] {
  if (node?.shape === 'map') {
    return [...byPlayer(node, roster, limitOf)].map(([player, balance]) => ({ player, balance }));
  }
  return playersOf(node, roster).map((player) => ({ player, balance: bankroll(player) }));
}

function betOf(node: Node, roster: Roster): Step<Bet> {
  const fields = fieldsOf(node, ['player', 'box', 'stake', 'perfectPairs', 'houseMoney']);
  const sideBet = (stake: Node | undefined): Rappen => (stake ? amountOf(stake) : 0);
  const input = {
    player: playerOf(fields.required('player'), roster),
    box: wholeOf(fields.required('box')),
    stake: amountOf(fields.required('stake')),
    perfectPairs: sideBet(fields.optional('perfectPairs')),
    houseMoney: sideBet(fields.optional('houseMoney')),
  };
  return { input, line: node.line };
}

function dealOf(node: Node, context: Context, bankroll: Bankroll): BlackjackDeal {
  const { roster } = context;
  const fields = fieldsOf(node, ['bets', 'cards', 'moves', 'leave', 'join', 'refill', 'shuffle']);
  const shuffle = fields.optional('shuffle');
  return {
    line: node.line,
    leave: playersOf(fields.optional('leave'), roster),
    join: joinersOf(fields.optional('join'), roster, bankroll),
    refill: [...byPlayer(fields.optional('refill'), roster, amountOf)].map(([player, amount]) => ({ player, amount })),
    shuffle: shuffle ? switchOf(shuffle) : null,
    bets: eachOf(fields.required('bets'), 'bet', (bet) => betOf(bet, roster)),
    cards: cardsOf(fields.required('cards'), parseNamedCards, context),
    cardsLine: fields.required('cards').line,
    moves: eachOf(fields.optional('moves'), 'move', (move) => moveOf(BLACKJACK_NOTATION, context, move)),
  };
}

/** Those who join before they ever leave. */
function latecomers(deals: readonly BlackjackDeal[]): Set<Player> {
  const [late, gone] = [new Set<Player>(), new Set<Player>()];
  for (const { leave, join } of deals) {
    for (const player of leave) gone.add(player);
    for (const { player } of join) if (!gone.has(player)) late.add(player);
  }
  return late;
}

export function readBlackjack(
  fields: Fields<'bankroll' | 'start' | 'deals'>,
  context: Context,
): Pick<BlackjackRecord, 'start' | 'deals'> {
  const { roster } = context;
  const bankroll = bankrollOf(fields.optional('bankroll'), roster);
  const start = fieldsOf(fields.optional('start'), ['deal', 'discards']);
  const [first, discards] = [start.optional('deal'), start.optional('discards')];
  const deals = eachOf(fields.optional('deals'), 'deal', (deal) => dealOf(deal, context, bankroll));
  const late = latecomers(deals);
  return {
    start: {
      line: discards?.line,
      deal: first ? wholeOf(first, 1) : 1,
      funds: [...roster.values()]
        .filter((player) => !late.has(player))
        .map((player) => ({ player, balance: bankroll(player) })),
      discards: discards ? cardsOf(discards, parseNamedCards, context) : null,
    },
    deals,
  };
}
