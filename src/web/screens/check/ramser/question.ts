/** A Ramser deal as far as it has been tapped in, and the address that holds it. */
import { type Card, isCard } from '../../../../core/cards.ts';
import { BAELLI } from '../../../../ramser/cards.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, RAMSER_RULES, TRICKS } from '../../../../ramser/rules.ts';
import type { RamserSaying } from '../../../../record/notation/verbs.ts';
import type { SeenDeal } from '../../../../review/ramser/seen-deal.ts';
import { detailsIn, detailsText, ruleDetails, setupIn } from '../address.ts';

export const NO_DEAL: SeenDeal = {
  rules: RAMSER_RULES,
  players: FEWEST_PLAYERS,
  place: 1,
  hand: [],
  turned: [],
  blind: [],
  moves: [],
};

/** With the Bälli up, a second card is turned. */
export const turnedNeeded = ({ turned }: SeenDeal): number => (turned[0] === BAELLI ? 2 : 1);

export const isDealt = (deal: SeenDeal): boolean =>
  deal.hand.length === TRICKS && deal.turned.length === turnedNeeded(deal);

const PLAIN_MOVES = ['blind', 'keep', 'in', 'out'] as const;

/** A played card stands for itself, and `x` with or without cards is the dealer's exchange. */
function moveText(move: RamserSaying): string {
  if (move.type === 'play') return move.card;
  return move.type === 'exchange' ? `x${move.cards.join('')}` : move.type;
}

function cardsIn(text = ''): Card[] | null {
  const cards: string[] = text.match(/..?/g) ?? [];
  return cards.every(isCard) ? cards : null;
}

function moveIn(text: string): RamserSaying | null {
  const type = PLAIN_MOVES.find((each) => each === text);
  if (type) return { type };
  if (isCard(text)) return { type: 'play', card: text };
  const cards = text.startsWith('x') ? cardsIn(text.slice(1)) : null;
  return cards && { type: 'exchange', cards, ...(cards.length === 0 && { unknown: true }) };
}

export const addressOf = ({ rules, players, place, hand, turned, blind, moves }: SeenDeal): string =>
  `/check/ramser/${detailsText({
    players: players !== NO_DEAL.players && String(players),
    place: place !== NO_DEAL.place && String(place),
    hand: hand.join(''),
    turned: turned.join(''),
    blind: blind.join(''),
    moves: moves.map(moveText).join(','),
    ...ruleDetails({ game: 'ramser', rules }),
  })}`;

/** `null` for an address that is damaged. */
export function dealAt(address: string): SeenDeal | null {
  const details = detailsIn(address);
  const setup = setupIn('ramser', details);
  const [players, place] = [Number(details.get('players') ?? NO_DEAL.players), Number(details.get('place') ?? 1)];
  const [hand, turned, blind] = ['hand', 'turned', 'blind'].map((name) => cardsIn(details.get(name)));
  const moves = (details.get('moves')?.split(',') ?? []).map(moveIn);
  const seated =
    [FEWEST_PLAYERS, MOST_PLAYERS].includes(players) && Number.isInteger(place) && place >= 1 && place <= players;
  if (setup?.game !== 'ramser' || !seated || !hand || !turned || !blind || !moves.every((move) => move !== null))
    return null;
  const deal = { rules: setup.rules, players, place, hand, turned, blind, moves };
  return hand.length > TRICKS || blind.length > TRICKS || turned.length > turnedNeeded(deal) ? null : deal;
}
