import { type Game, isRefusal, withConsequences } from '../core/game.ts';
import { isMoney } from '../core/money.ts';
import { answer, offersFor } from './answers.ts';
import { bettingOffers, join, leave, placeBet, withdraw } from './betting.ts';
import { applyToFelt } from './bookkeeping.ts';
import { dealerSteps } from './dealer.ts';
import type { BlackjackEvent, BlackjackSeen } from './events.ts';
import { purseOf } from './felt.ts';
import type { BlackjackInput, BlackjackMove, BlackjackNext, BlackjackOffer } from './moves.ts';
import { nextOn, openQuestions, questionFor } from './next.ts';
import type { BlackjackRefusal } from './refusals.ts';
import { type BlackjackRules, checkBlackjackRules } from './rules.ts';
import { checkDraw, resumeShoe, shuffleDue, shuffleEvent } from './shoe.ts';
import type { BlackjackState, BlackjackView, Felt } from './state.ts';

export interface BlackjackTypes {
  rules: BlackjackRules;
  state: BlackjackState;
  next: BlackjackNext;
  input: BlackjackInput;
  move: BlackjackMove;
  offer: BlackjackOffer;
  event: BlackjackEvent;
  refusal: BlackjackRefusal;
  view: BlackjackView;
  seen: BlackjackSeen;
}

type Verdict = BlackjackEvent[] | BlackjackRefusal;

function start(rules: BlackjackRules): BlackjackState {
  const refusal = checkBlackjackRules(rules);
  if (refusal) throw new RangeError(`These blackjack rules cannot be played: ${JSON.stringify(refusal)}`);
  return initialState(rules);
}

/** The start for rules that were checked when they were stored. */
export function initialState(rules: BlackjackRules): BlackjackState {
  const shoe = { discards: [], left: 0, extraDecks: 0, ranOut: false };
  return {
    felt: { rules, purses: [], deal: 1, phase: 'betting', boxes: [], dealer: [], raise: null, shoe, last: null },
    faceDown: [],
  };
}

const see = (event: BlackjackEvent): BlackjackSeen =>
  event.type === 'cardFaceDown' ? { type: 'cardFaceDown', to: event.to } : event;

function apply({ felt, faceDown }: BlackjackState, event: BlackjackEvent): BlackjackState {
  const after = applyToFelt(felt, see(event));
  if (event.type === 'cardFaceDown') {
    return { felt: after, faceDown: [...faceDown, { place: event.to, card: event.card }] };
  }
  // Cards are turned up in the order in which they were dealt.
  return { felt: after, faceDown: event.type === 'turnedUp' ? faceDown.slice(1) : faceDown };
}

function judgeWhileBetting(felt: Felt, input: BlackjackInput): Verdict {
  switch (input.type) {
    case 'join':
      return join(felt, input.player, input.seat, input.balance, input.net);
    case 'leave':
      return leave(felt, input.player);
    case 'refill': {
      const { player, amount } = input;
      return isMoney(amount) && amount > 0 ? [{ type: 'refilled', player, amount }] : { code: 'badAmount' };
    }
    case 'bet': {
      const { player, box, stake, perfectPairs = 0, houseMoney = 0 } = input;
      return placeBet(felt, { player, box, stake, perfectPairs, houseMoney });
    }
    case 'withdraw':
      return withdraw(felt, input.player, input.box);
    case 'deal':
      if (felt.boxes.length === 0) return { code: 'noBets' };
      return [{ type: 'betsClosed' }, { type: 'phase', phase: shuffleDue(felt) ? 'shuffle' : 'dealing' }];
    case 'shuffle':
      return [shuffleEvent(felt)];
    case 'resumeShoe':
      return resumeShoe(felt, input.discards);
    case 'card':
      return { code: 'noCardDue' };
    default:
      return { code: 'dealNotStarted' };
  }
}

function judgeInDeal(state: BlackjackState, input: BlackjackInput): Verdict {
  const { felt } = state;
  switch (input.type) {
    case 'join':
    case 'leave':
    case 'refill':
    case 'bet':
    case 'withdraw':
    case 'deal':
    case 'resumeShoe':
      return { code: 'betsClosed' };
    case 'shuffle':
      if (nextOn(felt).kind !== 'shuffle') return { code: 'noShuffleDue' };
      return felt.phase === 'shuffle'
        ? [shuffleEvent(felt), { type: 'phase', phase: 'dealing' }]
        : [shuffleEvent(felt)];
    case 'card': {
      const due = nextOn(felt);
      if (due.kind !== 'card') return { code: 'noCardDue' };
      const { card } = input;
      return checkDraw(state, card) ?? [{ type: due.faceDown ? 'cardFaceDown' : 'card', to: due.to, card }];
    }
    default: {
      const question = questionFor(felt, input.player);
      if (question) return answer(felt, question, input);
      return { code: 'notAsked', waitingFor: openQuestions(felt).map(({ player }) => player) };
    }
  }
}

function decide(state: BlackjackState, input: BlackjackInput): Verdict {
  const { felt } = state;
  if ('player' in input && input.type !== 'join' && !purseOf(felt, input.player)) {
    return { code: 'unknownPlayer', player: input.player };
  }
  const verdict = felt.phase === 'betting' ? judgeWhileBetting(felt, input) : judgeInDeal(state, input);
  return isRefusal(verdict) ? verdict : withConsequences(state, verdict, apply, dealerSteps);
}

function legal({ viewer, felt }: BlackjackView): BlackjackOffer[] {
  if (viewer === null || !purseOf(felt, viewer)) return [];
  if (felt.phase === 'betting') return bettingOffers(felt, viewer);
  const question = questionFor(felt, viewer);
  return question ? offersFor(felt, question) : [];
}

/** Both blackjack games: `PRESETS` holds their rules. */
export const blackjack: Game<BlackjackTypes> = {
  start,
  next: ({ felt }) => nextOn(felt),
  legal,
  decide,
  apply,
  view: ({ felt }, viewer) => ({ viewer, felt }),
  see,
  follow: ({ viewer, felt }, seen) => ({ viewer, felt: applyToFelt(felt, seen) }),
};
