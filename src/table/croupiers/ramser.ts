import { z } from 'zod';
import { tidyName } from '../../core/names.ts';
import { packFor } from '../../ramser/cards.ts';
import { dealPack } from '../../ramser/dealing.ts';
import { everyoneOf, playersInTurn, playersOf, roundIsFresh } from '../../ramser/evening.ts';
import { initialState, questionId, type RamserTypes, ramser } from '../../ramser/game.ts';
import { checkRamserRules, FEWEST_PLAYERS, MOST_PLAYERS } from '../../ramser/rules.ts';
import type { RamserState } from '../../ramser/state.ts';
import type { Draft } from '../log/draft.ts';
import type { TableState } from '../log/state.ts';
import { activeHumans, activeMembers, isBot, type Member, seatedMembers } from '../people/room.ts';
import { addBot, lastSeatedBot, reseat, waitingMembers } from '../people/seating.ts';
import { isBlackjackMove, refusalFor, text } from '../protocol/messages.ts';
import type { TableRefusal } from '../protocol/protocol.ts';
import type { Croupier, GameCommand } from './croupier.ts';

type RamserDraft = Draft<RamserTypes>;

const MOST_SAUSAGES = 20;
const larder = z.array(z.object({ name: text.transform(tidyName), price: z.number() })).max(MOST_SAUSAGES);

/** A fifth player needs a fourth sausage. */
const seats = ({ evening }: RamserState): number =>
  evening.over ? 0 : Math.min(MOST_PLAYERS, evening.larder.length + 1);

const betweenDeals = ({ mat, evening }: RamserState): boolean => !mat && evening.reached.length === 0 && !evening.over;

const TOO_FEW: TableRefusal = { code: 'tooFewPlayers', needed: FEWEST_PLAYERS };

function obey(draft: RamserDraft, { id: player, seat }: Member, command: GameCommand): TableRefusal | null {
  switch (command.type) {
    case 'move':
      return isBlackjackMove(command.move) ? { code: 'notInThisGame' } : draft.play({ ...command.move, player });
    case 'cut':
    case 'ask':
      return seat === null ? { code: 'notSeated' } : draft.play({ type: command.type, player });
    case 'buyer':
    case 'owe':
    case 'dawn':
      return draft.play(command);
    default:
      return { code: 'notInThisGame' };
  }
}

/** While nothing has been won in a round, anyone can come or go. */
function seatForRound(draft: RamserDraft): void {
  const places = Array.from({ length: seats(draft.game) }, (_, index) => index + 1);
  reseat(draft, places, FEWEST_PLAYERS);
  if (draft.room.started && activeHumans(draft.room).length > 0) {
    while (activeMembers(draft.room).length < FEWEST_PLAYERS) addBot(draft);
    reseat(draft, places, FEWEST_PLAYERS);
  }
  const players = seatedMembers(draft.room).map(({ id }) => id);
  if (players.length >= FEWEST_PLAYERS && players.join() !== playersOf(draft.game.evening).join()) {
    draft.insist({ type: 'round', players });
  }
}

/** In mid-round a newcomer can only carry on for a bot. Somebody with an account of their own waits for the round. */
function takeOverBots(draft: RamserDraft): void {
  for (const member of waitingMembers(draft.room)) {
    const bot = lastSeatedBot(draft.room);
    if (!bot || isBot(member) || everyoneOf(draft.game.evening).includes(member.id)) continue;
    draft.note({ type: 'tookOver', member: member.id, bot: bot.id });
  }
}

function tend(draft: RamserDraft): void {
  if (draft.game.mat) return;
  draft.revealShuffles();
  if (!betweenDeals(draft.game)) return;
  if (roundIsFresh(draft.game.evening)) seatForRound(draft);
  else takeOverBots(draft);
}

function begin(draft: RamserDraft): TableRefusal | null {
  if (seatedMembers(draft.room).length < FEWEST_PLAYERS) return TOO_FEW;
  const inTurn = playersInTurn(draft.game.evening);
  const pack = packFor(inTurn.length);
  draft.shuffle(pack);
  draft.insist({ type: 'deal', ...dealPack(draft.draw(pack.length), inTurn) });
  return null;
}

function checkRemoval({ room, game }: TableState<RamserTypes>, member: Member): TableRefusal | null {
  if (!isBot(member) || member.seat === null) return null;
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
  begin,
  tend,
  situation: (view, level) => ({ game: 'ramser', view, level }),
  timeoutMove: () => null,
};
