import { boxAt, costOf, fundsOf, purseOf } from '../../blackjack/felt.ts';
import { type BlackjackTypes, blackjack, initialState } from '../../blackjack/game.ts';
import type { BlackjackMove } from '../../blackjack/moves.ts';
import { openQuestions, questionId } from '../../blackjack/next.ts';
import { BOXES, checkBlackjackRules } from '../../blackjack/rules.ts';
import { cardsToShuffle, shuffleDue } from '../../blackjack/shoe.ts';
import type { Player } from '../../core/game.ts';
import { known, sumOf } from '../../core/lists.ts';
import { type Member, memberById, seatedMembers } from '../people/room.ts';
import { reseat } from '../people/seating.ts';
import { isBlackjackMove } from '../protocol/messages.ts';
import { bankrollFor, type TableRefusal } from '../protocol/protocol.ts';
import {
  type BlackjackDraft,
  changeBet,
  repeatBets,
  returnIdleBets,
  settleWaitingBets,
  stakesOf,
  withdrawAll,
} from './blackjack-bets.ts';
import type { Croupier, GameCommand } from './croupier.ts';

const FROM_THE_MIDDLE = [4, 3, 5, 2, 6, 1, 7];

function refill(draft: BlackjackDraft, player: Player): TableRefusal | null {
  const { felt } = draft.game;
  if (felt.phase !== 'betting') return { code: 'betsClosed' };
  const amount = bankrollFor(felt.rules) - fundsOf(felt, player) - sumOf(stakesOf(felt, player), costOf);
  return amount > 0 ? draft.play({ type: 'refill', player, amount }) : { code: 'noRefillNeeded' };
}

function makeMove(draft: BlackjackDraft, { id: player, ready }: Member, move: BlackjackMove): TableRefusal | null {
  if (draft.game.felt.phase !== 'betting' || (move.type !== 'bet' && move.type !== 'withdraw')) {
    return draft.play({ ...move, player });
  }
  // Whoever changes a bet is no longer ready, so that no deal starts under their fingers.
  if (ready) draft.note({ type: 'ready', member: player, value: false });
  if (move.type === 'bet') sitIn(draft, player);
  return changeBet(draft, player, move);
}

function sitIn(draft: BlackjackDraft, player: Player): void {
  const member = memberById(draft.room, player);
  if (member?.sittingOut || member?.standIn) draft.note({ type: 'resumed', member: player });
}

function obey(draft: BlackjackDraft, member: Member, command: GameCommand): TableRefusal | null {
  const { id: player } = member;
  if (!purseOf(draft.game.felt, player)) return { code: 'notSeated' };
  switch (command.type) {
    case 'move':
      return isBlackjackMove(command.move) ? makeMove(draft, member, command.move) : { code: 'notInThisGame' };
    case 'repeatBets':
      sitIn(draft, player);
      return repeatBets(draft, player);
    case 'sitOut':
      draft.note({ type: 'sittingOut', member: player, value: command.out });
      if (command.out && member.ready) draft.note({ type: 'ready', member: player, value: false });
      if (command.out && draft.game.felt.phase === 'betting') withdrawAll(draft, player);
      return null;
    case 'refill':
      return refill(draft, player);
    default:
      return { code: 'notInThisGame' };
  }
}

/** Whoever gets up takes their money and their result along, and brings both back. */
function getUp(draft: BlackjackDraft, player: Player): void {
  withdrawAll(draft, player);
  const { balance, net } = known(purseOf(draft.game.felt, player), 'purse');
  draft.note({ type: 'purseKept', member: player, purse: { balance, net } });
  draft.insist({ type: 'leave', player });
}

function seatPlayers(draft: BlackjackDraft): void {
  const taken = (box: number): number => (boxAt(draft.game.felt, box) ? 1 : 0);
  reseat(
    draft,
    FROM_THE_MIDDLE.toSorted((a, b) => taken(a) - taken(b)),
    BOXES,
  );
  for (const { player, seat } of draft.game.felt.purses) {
    if (memberById(draft.room, player)?.seat !== seat) getUp(draft, player);
  }
  for (const { id: player, seat, purse } of seatedMembers(draft.room)) {
    const { felt } = draft.game;
    if (!purseOf(felt, player))
      draft.insist({ type: 'join', player, seat, balance: bankrollFor(felt.rules), ...purse });
  }
}

function betForBots(draft: BlackjackDraft): void {
  const { minBet } = draft.game.felt.rules;
  for (const { id: player, seat } of seatedMembers(draft.room).filter(({ bot }) => bot)) {
    const box = known(seat, 'seat');
    if (boxAt(draft.game.felt, box)) continue;
    // A bot keeps enough in hand for a few splits and doubles.
    if (fundsOf(draft.game.felt, player) < 5 * minBet) refill(draft, player);
    draft.insist({ type: 'bet', player, box, stake: minBet });
  }
}

function tend(draft: BlackjackDraft): void {
  for (let next = blackjack.next(draft.game); next.kind !== 'bets'; next = blackjack.next(draft.game)) {
    if (next.kind === 'moves') return;
    if (next.kind === 'shuffle') {
      draft.shuffle(cardsToShuffle(draft.game.felt));
      draft.insist({ type: 'shuffle' });
    } else draft.insist({ type: 'card', card: known(draft.draw(1)[0], 'card in the shoe') });
  }
  if (shuffleDue(draft.game.felt)) draft.revealShuffles();
  seatPlayers(draft);
  betForBots(draft);
  settleWaitingBets(draft, false);
}

export const blackjackCroupier: Croupier<BlackjackTypes> = {
  game: blackjack,
  initialState,
  chooseRules(usual, changes) {
    const rules = { ...usual, ...changes };
    return checkBlackjackRules(rules) ?? rules;
  },
  seats: () => BOXES,
  addsSeatsAfter: 'deal',
  accountHolders: ({ felt }) => felt.purses.map(({ player }) => player),
  protocolOf: () => 1,
  dealsFinished: ({ felt }) => felt.deal - 1,
  dealOf: ({ felt }) => felt.deal,
  betweenDeals: ({ felt }) => felt.phase === 'betting',
  waitingFor: ({ felt }) => openQuestions(felt).map(({ player }) => player),
  questionId: ({ felt }, player) => questionId(felt, player),
  obey,
  checkRemoval: () => null,
  clearAway: returnIdleBets,
  checkBegin: ({ game }) => (game.felt.boxes.length > 0 ? null : { code: 'noBets' }),
  begin(draft) {
    settleWaitingBets(draft, true);
    draft.insist({ type: 'deal' });
  },
  tend,
  situation: (view) => ({ game: 'blackjack', view }),
  timeoutMove(view) {
    const offered = blackjack.legal(view).map(({ type }) => type);
    return { type: (['stand', 'cash'] as const).find((type) => offered.includes(type)) ?? 'decline' };
  },
};
