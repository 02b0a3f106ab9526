/** Turns a deal that the engine has played into the dealer's steps. Every right answer is read off its events. */
import type { BlackjackEvent } from '../../../../blackjack/events.ts';
import { handAt, raisedStake, stakeOf } from '../../../../blackjack/felt.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import { isNatural, totalOf } from '../../../../blackjack/hand.ts';
import { openQuestions } from '../../../../blackjack/next.ts';
import { refundsExtras } from '../../../../blackjack/settlement.ts';
import type { BlackjackState, Felt, HandPlace, Place } from '../../../../blackjack/state.ts';
import { known } from '../../../../core/lists.ts';
import { FRANC, type Rappen } from '../../../../core/money.ts';
import { type Random, shuffled } from '../../../../core/random.ts';
import type { Turn } from '../../../games/blackjack/guests/deal.ts';
import { paymentOf, type Settling } from '../../../games/blackjack/paying/payment.ts';
import { samePlace } from '../../../games/blackjack/table/reading.ts';
import { requestsBefore } from './requests.ts';
import type { Call, CardReason, Step, Task } from './tasks.ts';

const CHOICES = 4;

/** The right number among likely slips, in rising order. */
function among(random: Random, right: number, slips: readonly number[]): number[] {
  const wrong = shuffled(random, [...new Set(slips)]).filter((slip) => slip > 0 && slip !== right);
  return [right, ...wrong.slice(0, CHOICES - 1)].sort((a, b) => a - b);
}

function totalTask(random: Random, felt: Felt, of: Place): Task {
  const { points } = totalOf(of === 'dealer' ? felt.dealer : handAt(felt, of).cards);
  const slips = [-10, -3, -2, -1, 1, 2, 3, 10].map((slip) => points + slip).filter((slip) => slip > 3 && slip < 31);
  return { kind: 'total', of, right: points, options: among(random, points, slips) };
}

function sumTask(random: Random, felt: Felt, event: BlackjackEvent & { type: 'added' | 'insured' }): Task {
  const { player, box, amount } = event;
  const stake = raisedStake(known(stakeOf(felt, player, box), 'stake'));
  const right = event.type === 'added' ? stake + amount : amount;
  const slips = [-10, -5, -1, -0.5, 0.5, 1, 5, 10].map((francs) => right + francs * FRANC);
  const about = event.type === 'added' ? 'added' : 'insurance';
  return { kind: 'sum', about, player, at: { box, hand: 0 }, stake, right, options: among(random, right, slips) };
}

function reasonForCard(felt: Felt, to: Place): CardReason {
  if (felt.phase === 'dealing') return 'opening';
  if (to === 'dealer') {
    return felt.boxes.some(({ hands }) => hands.some(({ status }) => status === 'stood')) ? 'draws' : 'oneCard';
  }
  const { cards, doubled } = handAt(felt, to);
  return doubled ? 'double' : cards.length === 1 ? 'split' : 'hit';
}

const SAYINGS = { hit: 'hit', stood: 'stand', doubled: 'double', split: 'split', surrendered: 'surrender' } as const;

function callOf(felt: Felt, event: BlackjackEvent): Call | null {
  const call = (box: number, says: Call['says'], amount: Rappen = 0): Call | null =>
    'player' in event ? { player: event.player, box, says, amount } : null;
  switch (event.type) {
    case 'hit':
    case 'stood':
    case 'doubled':
    case 'split':
    case 'surrendered':
      return call(event.box, SAYINGS[event.type]);
    case 'added':
      return call(event.box, event.amount > 0 ? 'add' : 'cash', event.amount);
    case 'insured':
      return call(
        event.box,
        event.amount > 0 ? 'insure' : 'decline',
        felt.rules.insurance === 'half' ? 0 : event.amount,
      );
    case 'followed':
      return call(known(felt.raise, 'raise').box, event.amount > 0 ? 'follow' : 'decline');
    default:
      return null;
  }
}

const isSettling = (event: BlackjackEvent): event is Settling =>
  event.type === 'settled' || event.type === 'sideBetSettled' || event.type === 'insuranceSettled';

/** The last step has no task, and shows the deal as it ended. */
export function stepsOf(random: Random, turns: readonly Turn[], withRequests: boolean): Step[] {
  const steps: Step[] = [];
  const all = turns.flatMap(({ events }) => events);
  const settledEarly = new Set<BlackjackEvent>();
  let state: BlackjackState = known(turns[0], 'turn').before;
  let call: Call | null = null;
  let houseStands = false;
  let moved: Step['moved'] = null;

  function add(task: Task | null): void {
    steps.push({ felt: state.felt, moved, task, call });
    moved = null;
  }

  function apply(event: BlackjackEvent): void {
    state = blackjack.apply(state, event);
    if ('to' in event || event.type === 'split') moved = blackjack.see(event, null);
  }

  function settle(event: Settling): void {
    const at = { box: event.box, hand: event.type === 'settled' ? event.hand : 0 };
    add({ kind: 'settle', player: event.player, at, payment: paymentOf(state.felt, event) });
    apply(event);
  }

  /** The engine books a bust with the rest, and a dealer takes it at once, unless some of it may yet come back. */
  function takeBust(place: HandPlace): void {
    if (refundsExtras(state.felt.rules)) return;
    for (const event of all) {
      if (event.type !== 'settled' || !samePlace(event, place)) continue;
      settle(event);
      settledEarly.add(event);
    }
  }

  /** The house has finished when the engine first does anything else than draw for it or turn up its card. */
  function standOnce(): void {
    if (houseStands || state.felt.phase !== 'dealer') return;
    houseStands = true;
    call = null;
    add({ kind: 'say', phrase: 'stand' });
    const { dealer } = state.felt;
    if (dealer.length > 1 && !isNatural(dealer)) add(totalTask(random, state.felt, 'dealer'));
  }

  function follow(event: BlackjackEvent): void {
    if (settledEarly.has(event)) return;
    const forHouse = 'to' in event || (event.type === 'turnedUp' && event.at === 'dealer');
    if (!forHouse && event.type !== 'shuffled') standOnce();
    if (isSettling(event)) settle(event);
    else if (event.type === 'dealEnded') add(null);
    else play(event);
  }

  function play(event: BlackjackEvent): void {
    const { felt } = state;
    if (event.type === 'betsClosed') add({ kind: 'say', phrase: 'noMoreBets' });
    if (event.type === 'peeked') add({ kind: 'say', phrase: 'peek' });
    if (event.type === 'turnedUp') {
      add({ kind: 'card', to: event.at, reason: event.at === 'dealer' ? 'holeCard' : 'faceDown' });
    }
    if ('to' in event) add({ kind: 'card', to: event.to, reason: reasonForCard(felt, event.to) });
    const said = callOf(felt, event);
    if (said || 'to' in event || event.type === 'peeked') call = said;
    if (event.type === 'added' && event.amount > 0) add(sumTask(random, felt, event));
    if (event.type === 'insured' && event.amount > 0 && felt.rules.insurance === 'half') {
      add(sumTask(random, felt, event));
    }
    apply(event);

    // A call that a card answers stays in sight until that card falls; any other gets a moment of its own.
    const answeredByCard = said && ['hit', 'double', 'split'].includes(said.says) && !state.felt.raise;
    if (said && !answeredByCard) add(null);
    if (event.type === 'card' && felt.phase === 'play') add(totalTask(random, state.felt, event.to));
    if (event.type === 'handClosed' && event.status === 'bust') takeBust(event);
    if (event.type === 'phase' && event.phase === 'insurance' && openQuestions(state.felt).length > 0) {
      call = null;
      add({ kind: 'say', phrase: 'insurance' });
    }
  }

  for (const turn of turns) {
    for (const request of withRequests ? requestsBefore(random, turn) : []) {
      call = null;
      add(request);
    }
    for (const event of turn.events) follow(event);
  }
  return steps;
}
