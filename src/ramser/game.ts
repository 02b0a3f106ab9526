import type { Card } from '../core/cards.ts';
import { type Game, isRefusal, type Player, type Viewer, withConsequences } from '../core/game.ts';
import { known } from '../core/lists.ts';
import { nameKey } from '../core/names.ts';
import { applyToHolding, applyToOpen, type Open } from './bookkeeping.ts';
import { checkDistribution, type Distribution, type HeldCards, turnUp } from './dealing.ts';
import { checkPause, judgeEvening, mayPick, playersInTurn, playersOf } from './evening.ts';
import type { RamserEvent, RamserSeen } from './events.ts';
import type { RamserInput, RamserMove, RamserNext } from './moves.ts';
import { answer, consequences, movesFor, questionOn } from './play.ts';
import type { RamserRefusal } from './refusals.ts';
import { checkRamserRules, type RamserRules } from './rules.ts';
import type { Evening, RamserState, RamserView } from './state.ts';

export interface RamserTypes {
  rules: RamserRules;
  state: RamserState;
  next: RamserNext;
  input: RamserInput;
  move: RamserMove;
  offer: RamserMove;
  event: RamserEvent;
  refusal: RamserRefusal;
  view: RamserView;
  seen: RamserSeen;
}

type Verdict = RamserEvent[] | RamserRefusal;

const NO_CARDS = { hands: [], discards: [], blind: [] } as const;

/** The state of an evening between two deals. */
export const resumeEvening = (evening: Evening): RamserState => ({ evening, mat: null, ...NO_CARDS });

function start(rules: RamserRules): RamserState {
  const refusal = checkRamserRules(rules);
  if (refusal) throw new RangeError(`These Ramser rules cannot be played: ${JSON.stringify(refusal)}`);
  return initialState(rules);
}

/** The start for rules that were checked when they were stored. */
export function initialState(rules: RamserRules): RamserState {
  return resumeEvening({
    rules,
    seats: [],
    dealer: null,
    round: 0,
    deals: 0,
    larder: rules.sausages,
    board: [],
    reached: [],
    orderKnown: true,
    stretches: [],
    owed: [],
    buyer: null,
    over: false,
  });
}

/** Works on a state and on any view of it. */
export function nextInRamser({ evening, mat }: Open): RamserNext {
  if (mat) {
    // A view that follows events one by one also passes the moment in which a trick is complete and nobody is asked.
    const question = questionOn(evening.rules, mat);
    return { kind: 'moves', topic: question?.topic ?? 'play', players: question ? [question.player] : [] };
  }
  if (evening.reached.length > 0) return { kind: 'moves', topic: 'pick', players: mayPick(evening) };
  if (evening.over) return { kind: 'over' };
  return { kind: evening.seats.length === 0 ? 'round' : 'deal' };
}

/** Names what a player is being asked, so that a late or repeated answer can be told from a new one. */
export function questionId(open: Open, player: Player): string | null {
  const next = nextInRamser(open);
  if (next.kind !== 'moves' || !next.players.includes(player)) return null;
  return `${open.evening.deals}:${next.topic}:${open.mat?.tricks.length ?? 0}`;
}

const cardsOf = (held: readonly HeldCards[], viewer: Viewer): readonly Card[] =>
  held.find(({ player }) => player === viewer)?.cards ?? [];

function see(event: RamserEvent, viewer: Viewer): RamserSeen {
  switch (event.type) {
    case 'dealt': {
      const { inTurn, turned, trump } = event;
      return { type: 'dealt', inTurn, turned, trump, hand: cardsOf(event.hands, viewer) };
    }
    case 'tookBlind':
    case 'exchanged':
      return { type: event.type, player: event.player, cards: event.player === viewer ? event.cards : [] };
    default:
      return event;
  }
}

function follow(view: RamserView, seen: RamserSeen): RamserView {
  const { viewer } = view;
  const { evening, mat } = applyToOpen(view, seen);
  if (seen.type === 'dealt') return { viewer, evening, mat, hand: seen.hand, discards: [] };
  if (!mat) return { viewer, evening, mat, hand: [], discards: [] };
  const { hand, discards } = 'player' in seen && seen.player === viewer ? applyToHolding(view, seen, mat) : view;
  return { viewer, evening, mat, hand, discards };
}

function apply(state: RamserState, event: RamserEvent): RamserState {
  const { evening, mat } = applyToOpen(state, see(event, null));
  if (!mat) return resumeEvening(evening);
  if (event.type === 'dealt') {
    const discards = event.hands.map(({ player }) => ({ player, cards: [] }));
    return { evening, mat, hands: event.hands, discards, blind: event.blind };
  }
  const { hands, discards, blind } = state;
  if (event.type !== 'tookBlind' && event.type !== 'exchanged' && event.type !== 'played') {
    return { evening, mat, hands, discards, blind };
  }
  const { player } = event;
  const after = applyToHolding({ hand: cardsOf(hands, player), discards: cardsOf(discards, player) }, event, mat);
  const replaced = (held: readonly HeldCards[], cards: readonly Card[]): HeldCards[] =>
    held.map((each) => (each.player === player ? { player, cards } : each));
  return {
    evening,
    mat,
    hands: replaced(hands, after.hand),
    discards: replaced(discards, after.discards),
    blind: event.type === 'tookBlind' ? [] : blind,
  };
}

function deal(evening: Evening, dealt: Distribution): Verdict {
  if (evening.seats.length === 0) return { code: 'noRoundYet' };
  const refusal = checkPause(evening) ?? checkDistribution(playersOf(evening), dealt);
  if (refusal) return refusal;
  const inTurn = playersInTurn(evening);
  const hands = inTurn.map((player) => ({ player, cards: cardsOf(dealt.hands, player) }));
  return [{ type: 'dealt', inTurn, ...turnUp(dealt.stock), hands, blind: dealt.blind, stock: dealt.stock }];
}

function judge({ evening, mat, hands, blind }: RamserState, input: RamserInput): Verdict {
  switch (input.type) {
    case 'deal':
      return mat ? { code: 'dealInPlay' } : deal(evening, input);
    case 'round':
    case 'replace':
    case 'tricks':
    case 'dawn':
      return mat ? { code: 'dealInPlay' } : judgeEvening(evening, input);
    case 'cut':
    case 'ask':
    case 'pick':
    case 'owe':
    case 'buyer':
    case 'exempt':
      return judgeEvening(evening, input);
    default: {
      const { player } = input;
      if (!evening.seats.some((seat) => seat.player === player)) return { code: 'unknownPlayer', player };
      if (!mat) return checkPause(evening) ?? { code: 'noDealInPlay' };
      const question = known(questionOn(evening.rules, mat), 'question');
      if (question.player !== player) return { code: 'notYourTurn', waitingFor: question.player };
      return answer(evening.rules, mat, question, { hand: cardsOf(hands, player), blind }, input);
    }
  }
}

function decide(state: RamserState, input: RamserInput): Verdict {
  const verdict = judge(state, input);
  if (isRefusal(verdict)) return verdict;
  // What follows by itself depends on open cards only.
  return withConsequences<Open, RamserEvent>(
    state,
    verdict,
    (open, event) => applyToOpen(open, see(event, null)),
    ({ evening, mat }) => (mat ? consequences(evening, mat) : []),
  );
}

/** `cut` and `ask` answer no question, and are not listed. */
function legal(view: RamserView): RamserMove[] {
  const { viewer, evening, mat, hand } = view;
  const next = nextInRamser(view);
  if (viewer === null || next.kind !== 'moves' || !next.players.includes(viewer)) return [];
  if (next.topic !== 'pick') return movesFor(evening.rules, known(mat, 'deal'), next.topic, hand);
  return evening.board
    .filter(({ name }, place) => evening.board.findIndex((other) => nameKey(other.name) === nameKey(name)) === place)
    .map(({ name }) => ({ type: 'pick', sausage: name }));
}

export const ramser: Game<RamserTypes> = {
  start,
  next: nextInRamser,
  legal,
  decide,
  apply,
  view: ({ evening, mat, hands, discards }, viewer) => ({
    viewer,
    evening,
    mat,
    hand: cardsOf(hands, viewer),
    discards: cardsOf(discards, viewer),
  }),
  see,
  follow,
};
