/** The value of every answer to what a player is asked, from that player's view alone. */
import { offersFor } from '../blackjack/answers.ts';
import { boxAt, fundsOf, handAt, houseMoneyWon, ownerOf, stakeOf, wagerOf } from '../blackjack/felt.ts';
import { pointsOf } from '../blackjack/hand.ts';
import { type BlackjackOffer, HAND_MOVES, type Question } from '../blackjack/moves.ts';
import { insuranceRange, questionFor } from '../blackjack/next.ts';
import { unseenCards } from '../blackjack/shoe.ts';
import type { BlackjackView, Felt, Hand } from '../blackjack/state.ts';
import { known } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import { type Counts, countCards, fullShoe, pipsOf, plus } from './counts.ts';
import { addedWorth, startOf } from './exact/column.ts';
import { type Demand, handDemand, type OpenSplit } from './exact/run-out.ts';
import { splitsLeft } from './exact/split.ts';
import {
  blackjackChance,
  HandOdds,
  insuranceValue,
  mightRunOut,
  mostDrawn,
  type OtherHands,
  type Position,
} from './position.ts';
import { bestMove, type Chances, type Values } from './values.ts';

export type Answer = Exclude<BlackjackOffer['type'], 'bet' | 'withdraw'>;

export interface Advice {
  readonly topic: Question['topic'];
  readonly move: Answer;
  /**
   * For each legal move, the expected result for each unit of `stake`. `add` and `insure` mean the largest amount,
   * and count only what they gain over `cash` and `decline`.
   */
  readonly values: Values<Answer>;
  /** What the player has on the hand. */
  readonly stake: Rappen;
  readonly chances: Chances;
  /** False where the shoe could run out in this deal: the values are then estimates. */
  readonly exact: boolean;
}

const pointsIn = ({ cards }: Hand): number[] => cards.flatMap((card) => (card ? [pointsOf(card)] : []));

function positionOf(felt: Felt, question: Question): Position {
  const box = known(boxAt(felt, question.box), 'box');
  const hand = handAt(felt, question);
  const cards = pointsIn(hand);
  return {
    rules: felt.rules,
    unseen: countCards(unseenCards(felt)),
    // While co-players are asked, a split pair already lies apart.
    cards: felt.raise?.move === 'split' ? [...cards, ...cards] : cards,
    upcard: pointsOf(known(felt.dealer[0], 'upcard')),
    hands: box.hands.length,
    place: question.hand,
    stakes: Math.floor(fundsOf(felt, ownerOf(box)) / wagerOf(hand, ownerOf(box))),
  };
}

/** What the table's other hands may still draw. */
function otherHands(felt: Felt, question: Question): OtherHands {
  const splits: OpenSplit[] = [];
  const hands: Demand[] = [];
  for (const box of felt.boxes) {
    for (const hand of box.hands.filter((each) => each !== handAt(felt, question))) {
      const [points = 0, second = points, third] = pointsIn(hand);
      const made = hand.cards.length;
      if (hand.cards.includes(null) || hand.status === 'drawing') hands.push({ hands: 1, room: 0, oneCard: true });
      else if (hand.status !== 'open') continue;
      else if (points !== second || third !== undefined) hands.push(handDemand(pointsIn(hand)));
      else {
        const left = splitsLeft(felt.rules, points, box.hands.length + made - 1);
        splits.push({ points, waiting: { hands: made, splits: left, stakes: Number.POSITIVE_INFINITY } });
      }
    }
  }
  return { splits, hands };
}

/** The unseen cards, with what the dealer would shuffle in if they are too few for this hand alone. */
function enoughCards(felt: Felt, unseen: Counts, needed: number): Counts {
  if (pipsOf(unseen) > needed) return unseen;
  const refilled = plus(unseen, countCards(felt.shoe.discards));
  return pipsOf(refilled) > needed ? refilled : plus(refilled, fullShoe(1));
}

function valuesFor(felt: Felt, question: Question, odds: HandOdds, blackjack: number): Values<Answer> {
  const { player, topic, box } = question;
  const stake = known(stakeOf(felt, player, box), 'stake');
  const wager = wagerOf(handAt(felt, question), player);
  switch (topic) {
    case 'hand': {
      const offered = offersFor(felt, question);
      return odds.values(HAND_MOVES.filter((move) => offered.some(({ type }) => type === move)));
    }
    case 'follow':
      return felt.raise?.move === 'split' ? odds.followSplit() : odds.followDouble();
    case 'insurance': {
      const { max } = known(insuranceRange(felt, stake), 'insurance');
      return { decline: 0, insure: (max / wager) * insuranceValue(blackjack) };
    }
    case 'houseMoney': {
      // Doubles and splits must match the raised stake, so adding can put them out of reach.
      const worthWith = (added: Rappen): number =>
        (wager + added) * odds.outright(Math.floor((fundsOf(felt, player) - added) / (wager + added)));
      const [first = 0, second = 0] = pointsIn(handAt(felt, question));
      const gain = worthWith(houseMoneyWon(stake)) - worthWith(0);
      return { cash: 0, add: addedWorth(felt.rules, startOf(first, second), gain) / wager };
    }
  }
}

/** `null` if the viewer is asked nothing, or only for a bet. */
export function adviseBlackjack({ viewer, felt }: BlackjackView): Advice | null {
  const question = viewer === null ? undefined : questionFor(felt, viewer);
  if (!question) return null;
  const { topic, player } = question;
  const seen = positionOf(felt, question);
  const splitting = seen.cards.length === 2 && seen.cards[0] === seen.cards[1] && felt.raise?.move !== 'double';
  const needed = mostDrawn(seen, splitting);
  const unseen = enoughCards(felt, seen.unseen, needed);
  const odds = new HandOdds({ ...seen, unseen });
  // A hole card is already dealt, so nothing that happens to the shoe can change it.
  const holeCardDecides = topic === 'insurance' && felt.rules.holeCard === 'peek';
  const blackjack = blackjackChance(holeCardDecides ? seen.unseen : unseen, seen.upcard);
  const values = valuesFor(felt, question, odds, blackjack);
  return {
    topic,
    move: bestMove(values),
    values,
    stake: wagerOf(handAt(felt, question), player),
    chances: felt.phase === 'play' ? odds.chances() : { bust: 0, dealerBust: 0, dealerBlackjack: blackjack },
    exact: holeCardDecides || !mightRunOut(seen, splitting, otherHands(felt, question)),
  };
}
