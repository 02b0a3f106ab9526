/** Who or what a deal is waiting for. */
import type { Player } from '../core/game.ts';
import { known } from '../core/lists.ts';
import { allStakes, boxAt, fundsOf, handAt, handInPlay, houseMoneyWon, ownerOf, raisedStake } from './felt.ts';
import { totalOf } from './hand.ts';
import type { AmountRange, BlackjackNext, Question } from './moves.ts';
import type { Felt, Place, Stake } from './state.ts';

/** The place of the next of the opening cards, until all are dealt. */
export function openingPlace({ boxes, dealer, rules }: Felt): Place | null {
  const holding = (count: number): Place | undefined => {
    const box = boxes.find(({ hands }) => hands[0]?.cards.length === count)?.box;
    return box === undefined ? undefined : { box, hand: 0 };
  };
  if (dealer.length === 0) return holding(0) ?? 'dealer';
  return holding(1) ?? (dealer.length === 1 && rules.holeCard === 'peek' ? 'dealer' : null);
}

/** What a stake may be insured for, or `null` if its player cannot pay. */
export function insuranceRange(felt: Felt, stake: Stake): AmountRange | null {
  const half = raisedStake(stake) / 2;
  const min = felt.rules.insurance === 'half' ? half : 1;
  const max = Math.min(half, fundsOf(felt, stake.player));
  return max >= min ? { min, max, step: 1 } : null;
}

/** One player's own questions come in box order, so only the first of each is open. */
const firstOfEach = (stakes: readonly Stake[], topic: Question['topic']): Question[] =>
  stakes
    .filter((stake, index) => stakes.findIndex(({ player }) => player === stake.player) === index)
    .map(({ player, box }) => ({ player, topic, box, hand: 0 }));

function playQuestions(felt: Felt): Question[] {
  if (felt.raise) {
    const { box, hand, waiting } = felt.raise;
    return waiting.map((player) => ({ player, topic: 'follow', box, hand }));
  }
  const place = handInPlay(felt);
  if (!place) return [];
  const { doubled, status, cards } = handAt(felt, place);
  if (doubled || status === 'drawing' || cards.length < 2 || totalOf(cards).points >= 21) return [];
  return [{ player: ownerOf(known(boxAt(felt, place.box), 'box')), topic: 'hand', ...place }];
}

export function openQuestions(felt: Felt): Question[] {
  switch (felt.phase) {
    case 'houseMoney':
      return firstOfEach(
        allStakes(felt).filter((stake) => stake.added === null && houseMoneyWon(stake) > 0),
        'houseMoney',
      );
    case 'insurance':
      if (felt.dealer[0]?.[0] !== 'A') return [];
      return firstOfEach(
        allStakes(felt).filter((stake) => stake.insurance === null && insuranceRange(felt, stake)),
        'insurance',
      );
    case 'play':
      return playQuestions(felt);
    default:
      return [];
  }
}

export const questionFor = (felt: Felt, player: Player): Question | undefined =>
  openQuestions(felt).find((question) => question.player === player);

function cardDue(felt: Felt): BlackjackNext {
  if (felt.phase === 'dealing') {
    const to = known(openingPlace(felt), 'place for a card');
    return { kind: 'card', to, faceDown: to === 'dealer' && felt.dealer.length === 1 };
  }
  const place = handInPlay(felt);
  if (!place) return { kind: 'card', to: 'dealer', faceDown: false };
  return { kind: 'card', to: place, faceDown: felt.rules.doubleFaceDown && handAt(felt, place).doubled };
}

export function nextOn(felt: Felt): BlackjackNext {
  if (felt.phase === 'betting') return { kind: 'bets' };
  const questions = openQuestions(felt);
  if (questions.length > 0) return { kind: 'moves', questions };
  return felt.phase === 'shuffle' || felt.shoe.left === 0 ? { kind: 'shuffle' } : cardDue(felt);
}

/** An id for what a player is being asked, so that a late or repeated answer can be told from a new one. */
export function questionId(felt: Felt, player: Player): string | null {
  if (felt.phase === 'betting') return `${felt.deal}:bets`;
  const question = questionFor(felt, player);
  if (!question) return null;
  const { topic, box, hand } = question;
  const progress = `${boxAt(felt, box)?.hands.length}:${handAt(felt, question).cards.length}`;
  return `${felt.deal}:${topic}:${box}:${hand}:${progress}`;
}
