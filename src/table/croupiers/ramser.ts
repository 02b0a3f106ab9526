import { z } from 'zod';
import type { Player } from '../../core/game.ts';
import { tidyName } from '../../core/names.ts';
import { packFor } from '../../ramser/cards.ts';
import { dealPack } from '../../ramser/dealing.ts';
import { everyoneOf, placeOnBoard, playersInTurn, playersOf, roundIsFresh } from '../../ramser/evening.ts';
import { initialState, questionId, type RamserTypes, ramser } from '../../ramser/game.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { checkRamserRules, FEWEST_PLAYERS, MOST_PLAYERS } from '../../ramser/rules.ts';
import type { RamserState, RamserView } from '../../ramser/state.ts';
import type { TableState } from '../log/state.ts';
import { activeHumans, activeMembers, type Member, memberById, type Room, seatedMembers } from '../people/room.ts';
import { addBot, reseat, seatHolderFor, takeSeatOf, waitingMembers } from '../people/seating.ts';
import { isBlackjackMove, refusalFor, text } from '../protocol/messages.ts';
import type { TableRefusal } from '../protocol/protocol.ts';
import type { Croupier, GameCommand } from './croupier.ts';
import { changeSettlement, exemptBots, type RamserDraft } from './ramser-settlement.ts';

const MOST_SAUSAGES = 20;
const larder = z.array(z.object({ name: text.transform(tidyName), price: z.number() })).max(MOST_SAUSAGES);

/** A fifth player needs a fourth sausage. */
const seats = ({ evening }: RamserState): number =>
  evening.over ? 0 : Math.min(MOST_PLAYERS, evening.larder.length + 1);

const betweenDeals = ({ mat, evening }: RamserState): boolean => !mat && evening.reached.length === 0 && !evening.over;

const TOO_FEW: TableRefusal = { code: 'tooFewPlayers', needed: FEWEST_PLAYERS };

const checkPlayerCount = (room: Room): TableRefusal | null =>
  seatedMembers(room).length < FEWEST_PLAYERS ? TOO_FEW : null;

function makeMove(draft: RamserDraft, player: Player, move: RamserMove): TableRefusal | null {
  const { board } = draft.game.evening;
  // The engine bills any price that it is given, as a scorer needs. Here it may only tell two namesakes apart.
  if (move.type === 'pick' && move.price !== undefined) {
    if (board[placeOnBoard(board, move.sausage, move.price)]?.price !== move.price) {
      return { code: 'noSuchSausage', name: move.sausage, left: board.map(({ name }) => name) };
    }
  }
  return draft.play({ ...move, player });
}

function obey(draft: RamserDraft, { id: player, seat }: Member, command: GameCommand): TableRefusal | null {
  const { evening } = draft.game;
  switch (command.type) {
    case 'move':
      return isBlackjackMove(command.move) ? { code: 'notInThisGame' } : makeMove(draft, player, command.move);
    case 'cut':
    case 'ask':
      if (seat === null) return { code: 'notSeated' };
      // While too few are seated, the slate may still list somebody who has left, and must not change.
      return (evening.seats.length > 0 && checkPlayerCount(draft.room)) || draft.play({ type: command.type, player });
    case 'buyer':
    case 'owe':
    case 'lockSettlement':
    case 'payForBots':
      return changeSettlement(draft, player, command);
    case 'dawn':
      return draft.play(command);
    case 'newEvening':
      if (!evening.over) return { code: 'eveningNotOver' };
      draft.beginEvening();
      return null;
    default:
      return { code: 'notInThisGame' };
  }
}

/** While nothing has been won in a round, anyone can come or go. */
function seatForRound(draft: RamserDraft): void {
  const places = Array.from({ length: seats(draft.game) }, (_, index) => index + 1);
  for (const { id, fillsIn } of draft.room.members) {
    if (fillsIn && activeMembers(draft.room).length > FEWEST_PLAYERS) draft.note({ type: 'left', member: id });
  }
  // Before the first deal no bot is added, but one that made way for a passer-by comes back.
  for (const { id, displaced } of draft.room.started ? [] : draft.room.members) {
    if (displaced && activeMembers(draft.room).length < FEWEST_PLAYERS) draft.note({ type: 'resumed', member: id });
  }
  reseat(draft, places, FEWEST_PLAYERS);
  if (draft.room.started && activeHumans(draft.room).length > 0) {
    while (activeMembers(draft.room).length < FEWEST_PLAYERS) addBot(draft);
    reseat(draft, places, FEWEST_PLAYERS);
  }
  const { evening } = draft.game;
  const seated = seatedMembers(draft.room);
  const players = seated.map(({ id }) => id);
  if (players.length < FEWEST_PLAYERS || players.join() === playersOf(evening).join()) return;
  // The turn to deal stays with the seat.
  const dealer = seated.find(({ seat }) => seat === memberById(draft.room, evening.dealer)?.lastSeat)?.id;
  draft.insist({ type: 'round', players, ...(dealer !== undefined && { dealer }) });
}

/** In mid-round the seats stay as they are, with their strokes, and only change hands. */
function replacePlayers(draft: RamserDraft): void {
  const replace = (holder: Member, member: Member): void => {
    takeSeatOf(draft, member, holder);
    draft.insist({ type: 'replace', player: holder.id, by: member.id });
  };
  for (const member of waitingMembers(draft.room)) {
    const holder = seatHolderFor(draft.room, member);
    if (holder) replace(holder, member);
  }
  for (const holder of seatedMembers(draft.room).filter(({ left }) => left)) {
    const bot = addBot(draft);
    draft.note({ type: 'fillsIn', member: bot.id });
    replace(holder, bot);
  }
}

function tend(draft: RamserDraft): void {
  if (draft.game.mat) return;
  draft.revealShuffles();
  if (!betweenDeals(draft.game)) return;
  if (roundIsFresh(draft.game.evening)) seatForRound(draft);
  else replacePlayers(draft);
  exemptBots(draft);
}

function begin(draft: RamserDraft): void {
  const inTurn = playersInTurn(draft.game.evening);
  const pack = packFor(inTurn.length);
  draft.shuffle(pack);
  draft.insist({ type: 'deal', ...dealPack(draft.draw(pack.length), inTurn) });
}

/** The bill grows all evening and has no bearing on a move, so a bot's thread is not sent it. */
function withoutBill(view: RamserView): RamserView {
  const stretches = view.evening.stretches.slice(-1).map(({ accounts }) => ({ accounts, won: [] }));
  return { ...view, evening: { ...view.evening, stretches, owed: [] } };
}

function checkRemoval({ room, game }: TableState<RamserTypes>, member: Member): TableRefusal | null {
  if (!member.bot || member.seat === null) return null;
  if (!betweenDeals(game) || !roundIsFresh(game.evening)) return { code: 'seatInUse' };
  return room.started && activeMembers(room).length <= FEWEST_PLAYERS ? TOO_FEW : null;
}

export const ramserCroupier: Croupier<RamserTypes> = {
  game: ramser,
  initialState,
  chooseRules(usual, changes) {
    const sausages = larder.safeParse(changes.sausages ?? usual.sausages);
    if (!sausages.success) return refusalFor(sausages.error, 'rules.sausages');
    const rules = { ...usual, ...changes, sausages: sausages.data };
    return checkRamserRules(rules) ?? rules;
  },
  seats,
  addsSeatsAfter: 'round',
  accountHolders: ({ evening }) => everyoneOf(evening),
  protocolOf: ({ type }) => (type === 'replaced' || type === 'exempted' ? 2 : 1),
  dealsFinished: ({ evening }) => evening.deals,
  // What happens between two deals, such as picking a sausage, belongs to the one before.
  dealOf: ({ evening, mat }, event) => evening.deals + (mat || event.type === 'dealt' ? 1 : 0),
  betweenDeals,
  waitingFor(state) {
    const next = ramser.next(state);
    return next.kind === 'moves' ? next.players : [];
  },
  questionId,
  obey,
  checkRemoval,
  clearAway: () => {},
  checkBegin: ({ room }) => checkPlayerCount(room),
  begin,
  tend,
  situation: (view, level) => ({ game: 'ramser', view: withoutBill(view), level }),
  timeoutMove: () => null,
};
