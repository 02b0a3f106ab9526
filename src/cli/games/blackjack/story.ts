/** A blackjack record told deal by deal, for `replay`. */

import type { BlackjackEvent } from '../../../blackjack/events.ts';
import { allStakes, boxAt, handAt, purseOf } from '../../../blackjack/felt.ts';
import { isNatural, totalOf } from '../../../blackjack/hand.ts';
import { shuffleDue } from '../../../blackjack/shoe.ts';
import type { Felt, Hand, HandPlace, Stake } from '../../../blackjack/state.ts';
import { formatFrancs, type Rappen } from '../../../core/money.ts';
import { attempt } from '../../../record/errors.ts';
import type { BlackjackRecord } from '../../../record/record.ts';
import { type BlackjackReplay, replayBlackjack } from '../../../record/replay/blackjack.ts';
import NAMES from '../../../text/en/names.ts';
import { SIDE_BETS } from '../../../text/language.ts';
import { columns, indented } from '../../output.ts';
import { accepted } from '../../records.ts';
import { dealHeading, type Story } from '../parts.ts';

const signed = (amount: Rappen): string => `${amount > 0 ? '+' : ''}${formatFrancs(amount)}`;

function handText(cards: Hand['cards'], split = false): string {
  const shown = cards.map((card) => card ?? '??').join(' ');
  const { points, soft } = totalOf(cards);
  if (cards.length < 2 || cards.includes(null)) return shown;
  if (isNatural(cards) && !split) return `${shown} (blackjack)`;
  return `${shown} (${soft && points < 21 ? 'soft ' : ''}${points}${points > 21 ? ', bust' : ''})`;
}

const isSplit = (felt: Felt, box: number): boolean => (boxAt(felt, box)?.hands.length ?? 0) > 1;

const placeText = (felt: Felt, { box, hand }: HandPlace): string =>
  `Box ${box}${isSplit(felt, box) ? `, hand ${hand + 1}` : ''}`;

const cardsAt = (felt: Felt, place: HandPlace): string => handText(handAt(felt, place).cards, isSplit(felt, place.box));

function betText(stake: Stake, behind: boolean): string {
  const sideBets = (['perfectPairs', 'houseMoney'] as const)
    .filter((bet) => stake[bet] > 0)
    .map((bet) => `, ${SIDE_BETS[bet]} ${formatFrancs(stake[bet])}`);
  return `Box ${stake.box}: ${stake.player} bets ${formatFrancs(stake.stake)}${behind ? ' behind' : ''}${sideBets.join('')}`;
}

const openingCards = (felt: Felt): string[] => [
  ...felt.boxes.map(({ box }) => `Box ${box} is dealt ${cardsAt(felt, { box, hand: 0 })}`),
  `The dealer shows ${felt.dealer[0]}`,
];

/** A row for each hand, side bet and insurance of one stake. */
function resultRows(felt: Felt, stake: Stake): string[][] {
  const { player, box, insurance, insuranceNet } = stake;
  const row = (place: string, what: string, amount: Rappen, outcome: string, net: Rappen): string[] => [
    player,
    place,
    what,
    formatFrancs(amount),
    outcome,
    signed(net),
  ];
  const hands = (boxAt(felt, box)?.hands ?? []).flatMap(({ wagers }, hand) => {
    const { amount = 0, result } = wagers.find((wager) => wager.player === player) ?? {};
    const place = { box, hand };
    return result
      ? [row(placeText(felt, place), cardsAt(felt, place), amount, NAMES.outcomes[result.outcome], result.net)]
      : [];
  });
  const sideBets = stake.sideBets.map(({ bet, line, net }) =>
    row(`Box ${box}`, SIDE_BETS[bet], stake[bet], line ? NAMES.sideBetLines[line] : NAMES.outcomes.lose, net),
  );
  const insured =
    insurance && insuranceNet !== null
      ? [row(`Box ${box}`, 'Insurance', insurance, NAMES.outcomes[insuranceNet > 0 ? 'win' : 'lose'], insuranceNet)]
      : [];
  return [...hands, ...sideBets, ...insured];
}

const startsShoe = (felt: Felt): boolean => felt.shoe.discards.length === 0 || shuffleDue(felt);

const SHUFFLES = {
  discards: 'The shoe is empty, and the discards are shuffled',
  freshDeck: 'The shoe is empty, and a fresh deck is added',
} as const;

const VERBS = { hit: 'hits', stood: 'stands on', surrendered: 'surrenders', doubled: 'doubles', split: 'splits' };

/** What there is to say of an event. `felt` is as it was before. */
function sentences(event: BlackjackEvent, felt: Felt): string[] {
  switch (event.type) {
    case 'joined':
      return [`${event.player} sits down${event.balance === null ? '' : ` with ${formatFrancs(event.balance)}`}`];
    case 'left':
      return [`${event.player} leaves`];
    case 'refilled':
      return [`${event.player} refills ${formatFrancs(event.amount)}`];
    case 'shoeResumed':
      return [`The shoe has ${event.left} cards left`];
    case 'shuffled':
      return event.what === 'shoe' ? [] : [SHUFFLES[event.what]];
    case 'betsClosed':
      return [
        ...(felt.rules.penetration > 0 && startsShoe(felt) ? ['The shoe is freshly shuffled'] : []),
        ...felt.boxes.flatMap(({ stakes }) => stakes.map((stake, index) => betText(stake, index > 0))),
      ];
    case 'phase':
      return event.phase === 'houseMoney' ? openingCards(felt) : [];
    case 'card':
    case 'cardFaceDown':
      if (felt.phase === 'dealing' || event.to === 'dealer') return [];
      return [`${placeText(felt, event.to)} gets ${event.type === 'card' ? event.card : 'a card face down'}`];
    case 'added':
      return [
        event.amount > 0
          ? `Box ${event.box}: ${event.player} adds ${formatFrancs(event.amount)} of House Money to the stake`
          : `Box ${event.box}: ${event.player} cashes the House Money`,
      ];
    case 'insured': {
      const choice = event.amount > 0 ? `insures for ${formatFrancs(event.amount)}` : 'declines insurance';
      return [`Box ${event.box}: ${event.player} ${choice}`];
    }
    case 'peeked':
      return [`The dealer peeks and has ${event.blackjack ? 'blackjack' : 'no blackjack'}`];
    case 'hit':
    case 'stood':
    case 'surrendered':
    case 'doubled':
    case 'split':
      return [`${placeText(felt, event)}: ${event.player} ${VERBS[event.type]} ${cardsAt(felt, event)}`];
    case 'followed':
      return [
        `Box ${felt.raise?.box}: ${event.player} ${event.amount > 0 ? 'follows' : 'declines'} the ${felt.raise?.move}`,
      ];
    case 'dealEnded': {
      const results = allStakes(felt).flatMap((stake) => resultRows(felt, stake));
      return [`The dealer has ${handText(felt.dealer)}`, indented(columns(results, 'lllrlr'))];
    }
    default:
      return [];
  }
}

function summaryOf({ players, net, state: { felt } }: BlackjackReplay): string {
  const limited = felt.purses.some(({ balance }) => balance !== null);
  const balanceText = (player: string): string => {
    const purse = purseOf(felt, player);
    if (!purse) return 'has left';
    return purse.balance === null ? 'no limit' : formatFrancs(purse.balance);
  };
  const rows = players.map((player) => [player, signed(net.get(player) ?? 0), limited ? balanceText(player) : '']);
  const title = felt.phase === 'betting' ? 'Result in francs' : 'Result of the finished deals in francs';
  return `${title}\n${indented(columns([['', 'Net', limited ? 'Balance' : ''], ...rows]))}`;
}

export function storyOf(record: BlackjackRecord): Story {
  const lines: string[] = [];
  let told = 0;
  function watch(event: BlackjackEvent, { felt }: { felt: Felt }): void {
    const said = sentences(event, felt);
    if (said.length > 0 && felt.deal > told) {
      told = felt.deal;
      lines.push('', dealHeading(told, record.start.deal));
    }
    lines.push(...said.map(indented));
  }
  const replay = accepted(attempt(() => replayBlackjack(record, watch)));
  lines.push('', summaryOf(replay));
  return { lines, next: replay.next };
}
