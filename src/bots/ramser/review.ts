/** A player's decisions in a deal, each judged by what they could know at the time. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { RamserEvent, RamserSeen } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserMove, Topic } from '../../ramser/moves.ts';
import type { RamserState, RamserView } from '../../ramser/state.ts';
import { ADVICE_SAMPLES, adviseRamser, type MoveValue } from './advice.ts';
import { cardsOf } from './question.ts';
import type { Company } from './styles/levels.ts';

export interface ReviewedDecision {
  /** Where the move stands in the deal's events. */
  readonly eventIndex: number;
  readonly topic: Topic;
  readonly made: MoveValue;
  readonly best: MoveValue;
  /** In strokes. */
  readonly cost: number;
  /** The standard error of `cost`. */
  readonly costError: number;
  /** Whether the cost is more than the sampling error can explain, and enough to matter. */
  readonly marked: boolean;
}

/** More than the usual two standard errors, as the best of several moves tends to be the one that was lucky. */
const ERRORS_TO_MARK = 3;
/** A smaller cost is within the error of the model of the other players, however many deals are sampled. */
const LEAST_COST = 0.03;
/** With fewer samples, the error itself is too uncertain. */
const LEAST_SAMPLES = 20;

function moveIn(event: RamserEvent | RamserSeen): RamserMove | null {
  switch (event.type) {
    case 'tookBlind':
      return { type: 'blind' };
    case 'keptHand':
    case 'leftTurned':
      return { type: 'keep' };
    case 'exchanged':
      return { type: 'exchange', cards: event.cards };
    case 'wentIn':
      return event.forced ? null : { type: 'in' };
    case 'wentOut':
      return { type: 'out' };
    case 'played':
      return { type: 'play', card: event.card };
    default:
      return null;
  }
}

const sameMove = (a: RamserMove, b: RamserMove): boolean =>
  a.type === b.type && cardsOf(a).every((card) => cardsOf(b).includes(card));

/** Judges the viewer's move in this event; `null` if it is none of theirs, or they had no choice. */
export function reviewMove(
  view: RamserView,
  event: RamserEvent | RamserSeen,
  seed: number,
  wanted = ADVICE_SAMPLES,
  company: Company = [],
): Omit<ReviewedDecision, 'eventIndex'> | null {
  const move = 'player' in event && event.player === view.viewer ? moveIn(event) : null;
  if (!move || ramser.legal(view).length < 2) return null;
  const { topic, options, samples } = adviseRamser(view, seed, wanted, company);
  const made = known(
    options.find((option) => sameMove(option.move, move)),
    'move',
  );
  const { cost, costError } = made;
  const marked = samples >= LEAST_SAMPLES && cost >= LEAST_COST && cost > ERRORS_TO_MARK * costError;
  return { topic, made, best: cost === 0 ? made : known(options[0], 'move'), cost, costError, marked };
}

/** `start` is the state before `events`. Lists, in order, the moves in which the player had a choice. */
export function reviewDeal(
  start: RamserState,
  events: readonly RamserEvent[],
  player: Player,
  seed: number,
  samples = ADVICE_SAMPLES,
  company: Company = [],
): ReviewedDecision[] {
  const decisions: ReviewedDecision[] = [];
  let view = ramser.view(start, player);
  for (const [eventIndex, event] of events.entries()) {
    const decision = reviewMove(view, event, seed, samples, company);
    if (decision) decisions.push({ eventIndex, ...decision });
    view = ramser.follow(view, ramser.see(event, player));
  }
  return decisions;
}
