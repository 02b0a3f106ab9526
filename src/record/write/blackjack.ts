import type { Bet } from '../../blackjack/state.ts';
import type { Rappen } from '../../core/money.ts';
import type { Named } from '../notation/cards.ts';
import { type Roster, rosterOf } from '../notation/roster.ts';
import { BLACKJACK_NOTATION, makeAmount } from '../notation/verbs.ts';
import type { BlackjackDeal, BlackjackRecord, Funds } from '../record.ts';
import { moveText } from './moves.ts';
import { blockList, blockMap, type Field, flowList, flowMap, text, wrappedList } from './yaml.ts';

const CARDS_ON_A_LINE = 32;

function cardLines(cards: readonly Named[]): Field[1] {
  if (cards.length <= CARDS_ON_A_LINE) return cards.join(' ') || '[]';
  return Array.from({ length: Math.ceil(cards.length / CARDS_ON_A_LINE) }, (_, line) =>
    cards.slice(line * CARDS_ON_A_LINE, (line + 1) * CARDS_ON_A_LINE).join(' '),
  );
}

const fundsText = (funds: readonly Funds[]): string =>
  flowMap(funds.map(({ player, balance }) => [player, balance === null ? 'null' : makeAmount(balance)]));

function bankrollText(funds: readonly Funds[]): string | null {
  const balance = funds[0]?.balance ?? null;
  if (funds.some((each) => each.balance !== balance)) return fundsText(funds);
  return balance === null ? null : makeAmount(balance);
}

const sideBet = (stake: Rappen): string | null => (stake > 0 ? makeAmount(stake) : null);

const betText = ({ player, box, stake, perfectPairs, houseMoney }: Bet): string =>
  flowMap([
    ['player', text(player)],
    ['box', String(box)],
    ['stake', makeAmount(stake)],
    ['perfectPairs', sideBet(perfectPairs)],
    ['houseMoney', sideBet(houseMoney)],
  ]);

const dealLines = ({ leave, join, refill, shuffle, bets, cards, moves }: BlackjackDeal, roster: Roster): string[] =>
  blockMap([
    ['leave', leave.length > 0 ? flowList(leave.map(text)) : null],
    ['join', join.length > 0 ? fundsText(join) : null],
    ['refill', refill.length > 0 ? flowMap(refill.map(({ player, amount }) => [player, makeAmount(amount)])) : null],
    ['shuffle', shuffle === null ? null : String(shuffle)],
    ['bets', blockList(bets.map(({ input }) => [betText(input)]))],
    ['cards', cardLines(cards)],
    ['moves', wrappedList(moves.map(({ input }) => moveText(BLACKJACK_NOTATION, roster, input)))],
  ]);

export function blackjackFields({ players, start, deals }: BlackjackRecord): { head: Field[]; deals: string[][] } {
  const roster = rosterOf(players);
  const startLines = blockMap([
    ['deal', start.deal > 1 ? String(start.deal) : null],
    ['discards', start.discards && cardLines(start.discards)],
  ]);
  return {
    head: [
      ['bankroll', bankrollText(start.funds)],
      ['start', startLines],
    ],
    deals: deals.map((deal) => dealLines(deal, roster)),
  };
}
