/** A whole deal among guests, played by the engine before anything is shown. */
import type { Chart } from '../../../../analysis/chart.ts';
import type { BlackjackEvent } from '../../../../blackjack/events.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import type { BlackjackInput } from '../../../../blackjack/moves.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { cardsToShuffle } from '../../../../blackjack/shoe.ts';
import type { BlackjackState } from '../../../../blackjack/state.ts';
import type { Card } from '../../../../core/cards.ts';
import { step } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { type Random, shuffled } from '../../../../core/random.ts';
import { answerOf, betsOf, type Company, GUESTS } from './guests.ts';

/** One input, with the state that it met and all that followed from it. */
export interface Turn {
  readonly before: BlackjackState;
  readonly input: BlackjackInput;
  readonly events: readonly BlackjackEvent[];
}

export function playDeal(random: Random, rules: BlackjackRules, chart: Chart, company: Company): Turn[] {
  const turns: Turn[] = [];
  let state = blackjack.start(rules);
  let shoe: Card[] = [];
  function play(input: BlackjackInput): void {
    const result = step(blackjack, state, input);
    if ('code' in result) throw new Error(`A guest's ${input.type} was refused: ${result.code}`);
    if (input.type !== 'join') turns.push({ before: state, input, events: result.events });
    state = result.state;
  }
  for (const player of GUESTS) play({ type: 'join', player, seat: null, balance: null });
  for (const bet of betsOf(random, rules, company)) play(bet);
  play({ type: 'deal' });
  for (let next = blackjack.next(state); next.kind !== 'bets'; next = blackjack.next(state)) {
    if (next.kind === 'shuffle') {
      shoe = shuffled(random, cardsToShuffle(state.felt));
      play({ type: 'shuffle' });
    } else if (next.kind === 'card') {
      play({ type: 'card', card: known(shoe.pop(), 'card') });
    } else {
      const question = known(next.questions[0], 'question');
      play({ ...answerOf(random, chart, state.felt, question), player: question.player });
    }
  }
  return turns;
}
