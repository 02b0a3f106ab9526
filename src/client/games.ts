/** The client's list of games. */
import type { BlackjackSeen } from '../blackjack/events.ts';
import { blackjack } from '../blackjack/game.ts';
import type { BlackjackMove, BlackjackOffer } from '../blackjack/moves.ts';
import type { BlackjackView } from '../blackjack/state.ts';
import type { RamserSeen } from '../ramser/events.ts';
import { ramser } from '../ramser/game.ts';
import type { RamserMove } from '../ramser/moves.ts';
import type { RamserView } from '../ramser/state.ts';
import type { Command, GameName, MemberView, Question } from '../table/protocol/protocol.ts';

export type TableView = BlackjackView | RamserView;
export type TableMove = BlackjackMove | RamserMove;

/** Its methods take this game's views and events only, which the table's `game` vouches for. */
interface ClientGame {
  follow(view: TableView, seen: BlackjackSeen | RamserSeen): TableView;
  isOver(view: TableView): boolean;
  /** What a seat must still do before it can be ready for a deal. */
  preparation(question: Question | null, me: MemberView): Command | null;
}

/** The smallest bet, on the seat's own box if it is free. */
function leastBet(question: Question | null, { seat }: MemberView): Command | null {
  const offers = (question?.legal ?? []) as readonly BlackjackOffer[];
  if (offers.some(({ type }) => type === 'withdraw')) return null;
  const bets = offers.filter((offer) => offer.type === 'bet');
  const own = bets.filter(({ behind }) => !behind);
  const bet = own.find(({ box }) => box === seat) ?? own[0] ?? bets[0];
  if (!question || !bet) return { type: 'refill' };
  return { type: 'move', question: question.id, move: { type: 'bet', box: bet.box, stake: bet.stake.min } };
}

const BLACKJACK: ClientGame = { follow: blackjack.follow, isOver: () => false, preparation: leastBet };

export const GAMES: Readonly<Record<GameName, ClientGame>> = {
  ragaz: BLACKJACK,
  classic: BLACKJACK,
  ramser: { follow: ramser.follow, isOver: ({ evening }: RamserView) => evening.over, preparation: () => null },
};
