import { allStakes, boxAt, costOf, fundsOf, purseOf } from '../../blackjack/felt.ts';
import { type BlackjackTypes, blackjack, initialState } from '../../blackjack/game.ts';
import { openQuestions, questionId } from '../../blackjack/next.ts';
import { type BlackjackRules, BOXES, checkBlackjackRules } from '../../blackjack/rules.ts';
import { cardsToShuffle, shuffleDue } from '../../blackjack/shoe.ts';
import type { Felt, Stake } from '../../blackjack/state.ts';
import type { Player } from '../../core/game.ts';
import { known, sumOf } from '../../core/lists.ts';
import { FRANC, type Rappen } from '../../core/money.ts';
import type { Draft } from '../log/draft.ts';
import { isAwaited } from '../people/readiness.ts';
import { isBot, type Member, memberById, seatedMembers } from '../people/room.ts';
import { reseat } from '../people/seating.ts';
import { isBlackjackMove } from '../protocol/messages.ts';
import type { TableRefusal } from '../protocol/protocol.ts';
import type { Croupier, GameCommand } from './croupier.ts';

type BlackjackDraft = Draft<BlackjackTypes>;

const FROM_THE_MIDDLE = [4, 3, 5, 2, 6, 1, 7];

const bankroll = (rules: BlackjackRules): Rappen => Math.max(1000 * FRANC, 50 * rules.minBet);

const stakesOf = (felt: Felt, player: Player): Stake[] => allStakes(felt).filter((stake) => stake.player === player);

function withdrawAll(draft: BlackjackDraft, player: Player): void {
  for (const { box } of stakesOf(draft.game.felt, player)) draft.insist({ type: 'withdraw', player, box });
}

function refill(draft: BlackjackDraft, player: Player): TableRefusal | null {
  const { felt } = draft.game;
  if (felt.phase !== 'betting') return { code: 'betsClosed' };
  const amount = bankroll(felt.rules) - fundsOf(felt, player) - sumOf(stakesOf(felt, player), costOf);
  return amount > 0 ? draft.play({ type: 'refill', player, amount }) : { code: 'noRefillNeeded' };
}

function obey(draft: BlackjackDraft, { id: player, ready }: Member, command: GameCommand): TableRefusal | null {
  if (!purseOf(draft.game.felt, player)) return { code: 'notSeated' };
  const betting = draft.game.felt.phase === 'betting';
  switch (command.type) {
    case 'move':
      if (!isBlackjackMove(command.move)) return { code: 'notInThisGame' };
      // Whoever changes a bet is no longer ready, so that no deal starts under their fingers.
      if (betting && ready) draft.note({ type: 'ready', member: player, value: false });
      if (command.move.type === 'bet' && memberById(draft.room, player)?.sittingOut) {
        draft.note({ type: 'sittingOut', member: player, value: false });
      }
      return draft.play({ ...command.move, player });
    case 'sitOut':
      draft.note({ type: 'sittingOut', member: player, value: command.out });
      if (command.out && ready) draft.note({ type: 'ready', member: player, value: false });
      if (command.out && betting) withdrawAll(draft, player);
      return null;
    case 'refill':
      return refill(draft, player);
    default:
      return { code: 'notInThisGame' };
  }
}

function seatPlayers(draft: BlackjackDraft): void {
  const taken = (box: number): number => (boxAt(draft.game.felt, box) ? 1 : 0);
  reseat(
    draft,
    FROM_THE_MIDDLE.toSorted((a, b) => taken(a) - taken(b)),
    BOXES,
  );
  for (const { player, seat } of draft.game.felt.purses) {
    if (memberById(draft.room, player)?.seat !== seat) draft.insist({ type: 'leave', player });
  }
  for (const { id: player, seat } of seatedMembers(draft.room)) {
    const { felt } = draft.game;
    if (!purseOf(felt, player)) draft.insist({ type: 'join', player, seat, balance: bankroll(felt.rules) });
  }
}

function betForBots(draft: BlackjackDraft): void {
  const { minBet } = draft.game.felt.rules;
  for (const { id: player, seat } of seatedMembers(draft.room).filter(isBot)) {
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
}

function begin(draft: BlackjackDraft): TableRefusal | null {
  // A bet that somebody left lying unconfirmed would only hold up the deal.
  for (const member of seatedMembers(draft.room)) {
    if (!isBot(member) && !member.ready && !isAwaited(draft, member)) withdrawAll(draft, member.id);
  }
  return draft.play({ type: 'deal' });
}

export const blackjackCroupier: Croupier<BlackjackTypes> = {
  game: blackjack,
  initialState,
  chooseRules(usual, changes) {
    const rules = { ...usual, ...changes };
    return checkBlackjackRules(rules) ?? rules;
  },
  seats: () => BOXES,
  dealsFinished: ({ felt }) => felt.deal - 1,
  dealOf: ({ felt }) => felt.deal,
  betweenDeals: ({ felt }) => felt.phase === 'betting',
  waitingFor: ({ felt }) => openQuestions(felt).map(({ player }) => player),
  questionId: ({ felt }, player) => questionId(felt, player),
  obey,
  checkRemoval: () => null,
  begin,
  tend,
  situation: (view) => ({ game: 'blackjack', view }),
  timeoutMove(view) {
    const offered = blackjack.legal(view).map(({ type }) => type);
    return { type: (['stand', 'cash'] as const).find((type) => offered.includes(type)) ?? 'decline' };
  },
};
