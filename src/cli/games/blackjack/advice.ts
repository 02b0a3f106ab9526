/** What `advise` says about blackjack: a record's open question, or a hand given by flags. */

import { type Advice, adviseBlackjack } from '../../../analysis/advice.ts';
import { pointsName } from '../../../analysis/chart.ts';
import { adviseHand, type HandRefusal } from '../../../analysis/hand-advice.ts';
import { handAt } from '../../../blackjack/felt.ts';
import { blackjack } from '../../../blackjack/game.ts';
import { questionFor } from '../../../blackjack/next.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import type { Player } from '../../../core/game.ts';
import { known } from '../../../core/lists.ts';
import { FRANC } from '../../../core/money.ts';
import type { Named } from '../../../record/notation/cards.ts';
import { pointsIn, type WrittenHand } from '../../../record/notation/hands.ts';
import type { BlackjackReplay } from '../../../record/replay/blackjack.ts';
import { withAnySuits } from '../../../record/replay/suitless.ts';
import type { BlackjackSetup } from '../../../record/setup.ts';
import { adviseTotal } from '../../../review/blackjack/total.ts';
import { counted } from '../../../text/en/grammar.ts';
import { rulesRefusalText } from '../../../text/index.ts';
import { chf } from '../../../text/language.ts';
import { headingOf, signed } from '../../odds-text.ts';
import { columns } from '../../output.ts';
import type { Said } from '../parts.ts';

export interface Unanswered {
  readonly error: { readonly code: string; readonly message: string };
}

function valuesText({ move, values, exact, stake }: Pick<Advice, 'move' | 'values' | 'exact'> & { stake?: number }) {
  const rows = Object.entries(values)
    .sort(([, a], [, b]) => b - a)
    .map(([name, value]) => [name, signed(value, 6), ...(stake ? [signed((value * stake) / FRANC, 2)] : [])]);
  const table = columns([['Move', 'Per unit', ...(stake ? [`On ${chf(stake)}`] : [])], ...rows]);
  return `Best: ${move}\n\n${table}${exact ? '' : '\n\nThe shoe could run out in this deal, so these are estimates.'}`;
}

const TOPICS = { hand: '', insurance: ', insurance', houseMoney: ', House Money', follow: ', as co-player' } as const;

export function adviceOn({ state }: BlackjackReplay, player: Player): Said {
  const { felt } = state;
  const question = known(questionFor(felt, player), 'question');
  const advice = known(adviseBlackjack(blackjack.view(withAnySuits(state), player)), 'advice');
  const { topic, move, values, stake, exact } = advice;
  const cards = `${handAt(felt, question).cards.join(' ')} against ${felt.dealer[0]}`;
  return {
    json: { player, topic, move, values, stake, exact },
    text: `${player} on box ${question.box}${TOPICS[topic]}: ${cards}\n${valuesText(advice)}`,
  };
}

function refusalText(refusal: HandRefusal): string {
  const cards = (count: number, points: number): string =>
    `${counted(count, 'card', 'cards')} of ${pointsName(points)}`;
  switch (refusal.code) {
    case 'badPoints':
      return 'A card counts from 1 to 10 points.';
    case 'badShoe':
      return 'A shoe is ten whole numbers.';
    case 'handTooShort':
      return 'A hand has at least two cards.';
    case 'handIsBust':
      return `With ${refusal.points} points the hand is bust, so there is nothing to decide.`;
    case 'shoeTooLarge':
      return `No shoe holds ${cards(refusal.count, refusal.points)}: eight decks have ${refusal.most}.`;
    case 'notInShoe':
      return `Hand and upcard need ${cards(refusal.count, refusal.points)}, but the shoe holds ${refusal.most}.`;
    case 'shoeCouldRunOut':
      return `The shoe could run out in this hand: without hand and upcard its cards add up to ${refusal.pips} points, with aces as 1, and it takes ${refusal.needed} to be sure.`;
    case 'dealerMustHaveBlackjack':
      return 'Every unseen card gives the dealer blackjack, so the peek would have ended the deal.';
    default:
      return rulesRefusalText(refusal, 'en');
  }
}

/** Points alone would let five kings or two aces of hearts come from one deck. */
function checkCopies({ decks }: BlackjackRules, cards: readonly Named[]): Unanswered | null {
  const copies = (card: Named): number => cards.filter((each) => each.startsWith(card)).length;
  const most = (card: Named): number => (card === 'T' ? 16 : card.length === 1 ? 4 : 1) * decks;
  const card = cards.find((each) => copies(each) > most(each));
  if (!card) return null;
  const message = `Hand and upcard need ${copies(card)} cards of ${card}, but the shoe holds ${most(card)}.`;
  return { error: { code: 'notInShoe', message } };
}

export function adviseOnHand(
  setup: BlackjackSetup,
  hand: WrittenHand,
  dealer: Named,
  shoe: readonly number[] | undefined,
): Said | Unanswered {
  const tooMany = shoe || 'total' in hand ? null : checkCopies(setup.rules, [...hand.cards, dealer]);
  if (tooMany) return tooMany;
  const upcard = pointsIn(dealer);
  const advice =
    'total' in hand
      ? adviseTotal(setup.rules, hand.total, upcard, shoe)
      : adviseHand(setup.rules, { hand: hand.cards.map(pointsIn), upcard, shoe });
  if ('code' in advice) return { error: { code: advice.code, message: refusalText(advice) } };
  const { move, values, exact } = advice;
  const held = 'total' in hand ? `${hand.total.soft ? 'soft' : 'hard'} ${hand.total.points}` : hand.cards.join(' ');
  const note =
    'total' in hand ? '\n\nThese are means over the hands with this total. Name the cards for their own values.' : '';
  return {
    json: { move, values, exact },
    text: `${headingOf(setup)}: ${held} against ${dealer}\n${valuesText(advice)}${note}`,
  };
}
