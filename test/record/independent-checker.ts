/** A checker that follows docs/fairness.md, and shares no code with the product. */
import { createCipheriv, createHash } from 'node:crypto';

const sha256 = (text) => createHash('sha256').update(text, 'utf8').digest();

const suited = (ranks) => [...'dhsc'].flatMap((suit) => [...ranks].map((rank) => rank + suit));
const DECK = suited('23456789TJQKA');
export const PACKS = { 4: suited('789TJQKA'), 5: suited('6789TJQKA').filter((card) => card !== '6s') };

export function shuffle(cards, { commitment, secret, entropy = [] }) {
  if (sha256(secret).toString('hex') !== commitment) throw new Error('wrong secret');
  const key = sha256(['spieltisch-shuffle-1', secret, ...entropy].join(':'));
  const stream = createCipheriv('chacha20', key, Buffer.alloc(16));
  const order = [...cards];
  for (let i = order.length - 1; i > 0; i--) {
    let word;
    do word = stream.update(Buffer.alloc(4)).readUInt32LE();
    while (word >= 2 ** 32 - (2 ** 32 % (i + 1)));
    const j = word % (i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

const cardsIn = (text = '') => text.split(/\s+/).filter(Boolean);

function checkRamser({ start = {}, players, deals, proofs }) {
  // An export lists the hands in turn.
  for (const [index, { hands, blind, stock }] of deals.entries()) {
    const piles = [...Object.values(hands), blind].map(cardsIn);
    const dealt = [...piles.flatMap((pile) => pile.slice(0, 3)), ...piles.flatMap((pile) => pile.slice(3))];
    const proof = proofs.find(({ deal }) => deal === (start.deal ?? 1) + index);
    const order = shuffle(PACKS[(start.players ?? players).length], proof);
    if (order.join() !== [...dealt, ...cardsIn(stock)].join()) throw new Error('wrong card');
  }
  return deals.length;
}

function checkBlackjack({ game, rules = {}, start = {}, deals, proofs }) {
  const { decks = 6, penetration = game === 'ragaz' ? 0 : 0.8 } = rules;
  const full = Array(decks).fill(DECK).flat();
  const waiting = [...proofs];
  const next = (cards) => (waiting[0].secret === null ? null : shuffle(cards, waiting.shift()));
  let discards = cardsIn(start.discards);
  let shoe = start.discards ? next(full) : null;
  if (shoe && shoe.splice(0, discards.length).sort().join() !== discards.toSorted().join())
    throw new Error('wrong discards');
  for (const [index, deal] of deals.entries()) {
    if (deal.shuffle || penetration === 0) [shoe, discards] = [next(full), []];
    if (!shoe) return index;
    for (const card of cardsIn(deal.cards)) {
      if (shoe.length === 0) {
        shoe = next(discards.length > 0 ? discards.sort((a, b) => DECK.indexOf(a) - DECK.indexOf(b)) : DECK);
        discards = [];
      }
      if (shoe.shift() !== card) throw new Error('wrong card');
    }
    discards.push(...cardsIn(deal.cards));
  }
  return deals.length;
}

/** How many deals of a parsed export are verified. Throws on a flaw. */
export const verifiedDeals = (record) => (record.game === 'ramser' ? checkRamser(record) : checkBlackjack(record));
