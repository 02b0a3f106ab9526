/** What the network makes of each move at a glance, before any search. */
import { plainBit, trumpBit } from '../kernel/masks.ts';
import { Stage } from '../kernel/open-deal.ts';
import type { Choice } from '../kernel/rollout.ts';
import { wantsTurned } from '../kernel/style.ts';
import { trainedNetwork } from '../network/trained.ts';
import type { Position } from './position.ts';

/** The network is not asked whether to take the turned card. These are the costs of not doing the usual. */
const ODD_KEEP = 0.7;
const ODD_EXCHANGE = 0.1;

/** In strokes below the best: 0 for that, and less for the others. */
export function hunchesOf({ now, hand: { plain, trumps } }: Position, choices: readonly Choice[]): number[] {
  const network = trainedNetwork();
  const belowBest = (values: number[]): number[] => values.map((value) => value - Math.max(...values));
  // The network is never asked about a call that is no choice.
  if (now.stage === Stage.inOrOut && now.inAnyway) return choices.map(({ yes }) => (yes ? 0 : -1));
  if (now.stage === Stage.blind || now.stage === Stage.inOrOut) {
    const value = network.valueCall(now, plain, trumps);
    return belowBest(choices.map(({ yes }) => (yes ? value : 0)));
  }
  const best = network.valueOfCard(network.valueCards(now, plain, trumps));
  const worthOf = (choice: Choice): number => {
    const given = (card: number): boolean => ((plainBit(card) & choice.plain) | (trumpBit(card) & choice.trumps)) !== 0;
    return network.cards
      .subarray(0, network.count)
      .reduce((total, card, index) => (given(card) ? total + network.valueOfCard(index) - best : total), 0);
  };
  if (now.stage === Stage.play) return choices.map(worthOf);
  const exchanges = Math.max(...choices.filter(({ yes }) => yes).map(worthOf));
  const keeping = exchanges + (wantsTurned(now, plain, trumps) ? -ODD_KEEP : ODD_EXCHANGE);
  return belowBest(choices.map((choice) => (choice.yes ? worthOf(choice) : keeping)));
}
