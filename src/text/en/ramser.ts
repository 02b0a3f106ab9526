/** Why a move at Ramser is refused. */
import type { Duty } from '../../ramser/duties.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, TRICKS } from '../../ramser/rules.ts';
import type { Sentences } from '../language.ts';
import cards from './cards.ts';
import { counted, oneOf, quoted } from './grammar.ts';
import rules from './rules.ts';

/** `suit` is the one that the duty demands. */
const DUTIES: Readonly<Record<Duty, (suit: string) => string>> = {
  leadTrumpAce: (suit) =>
    `The first trick is led with the ace of trumps, if the leader holds it. Play the ace of ${suit}.`,
  leadTrump: (suit) => `The second trick must be led with a trump. Play ${suit} or the Bälli.`,
  followSuit: (suit) => `Whoever can follow suit must, and may not trump. Play ${suit}.`,
  followTrump: (suit) => `A trump lead must be followed, even with a bare Bälli. Play ${suit} or the Bälli.`,
  trump: (suit) => `Whoever cannot follow suit must trump. Play ${suit} or the Bälli.`,
  overtrump: () => 'Whoever can overtrump must. Play a trump above the best in the trick.',
};

const QUESTIONS = {
  blind: 'The Blind is on offer: take it (blind) or keep the hand (keep).',
  exchange: 'The dealer is offered the turned card: exchange or keep.',
  inOrOut: 'Everyone now says in turn whether they play: in or out.',
  play: 'The tricks are under way: play a card.',
  pick: 'A sausage must be picked first.',
};

const wrongSize = (pile: string, { size, needed }: { size: number; needed: number }): string =>
  `${pile} must have ${needed} cards, not ${size}.`;

const refusals: Sentences<RamserRefusal> = {
  tooFewSausages: rules.tooFewSausages,
  badSausage: rules.badSausage,
  unknownPlayer: ({ player }, name) => `${name(player)} is not playing in this round.`,
  playerCount: ({ players }) => `Ramser is for ${FEWEST_PLAYERS} or ${MOST_PLAYERS} players, not ${players}.`,
  playerTwice: () => 'A player appears twice. Name each only once.',
  noRoundYet: () => 'No round has begun. The players must sit down first.',
  dealInPlay: () => 'That can be done only between deals. Finish this one first.',
  noDealInPlay: () => 'No deal is in play. The cards must be dealt again first.',
  eveningOver: () => 'Dawn has come and the evening is over. Start a new one.',
  pickAwaited: ({ player }, name) => `${name(player)} has reached the target, and must pick a sausage first.`,
  handSize: (refusal, name) => wrongSize(name(refusal.player), refusal),
  blindSize: (refusal) => wrongSize('The Blind', refusal),
  stockSize: (refusal) => wrongSize('The stock', refusal),
  cardNotInPack: ({ card, players }, _, deck) =>
    `The ${cards.card(card, deck)} is not in the pack for ${players} players, which runs from the ${players === FEWEST_PLAYERS ? 'sevens to the aces' : `sixes to the aces, without the ${cards.card('6s', deck)}`}.`,
  cardTwice: ({ card }, _, deck) => `The ${cards.card(card, deck)} appears twice. The pack holds each card once.`,
  cardNotHeld: ({ card }, _, deck) => `The ${cards.card(card, deck)} is not in the hand. Choose a card that is.`,
  notYourTurn: ({ waitingFor }, name) => `Out of turn: the table is waiting for ${name(waitingFor)}.`,
  wrongMove: ({ topic }) => QUESTIONS[topic],
  exchangeCount: ({ needed }) =>
    `One card is discarded for each that is turned. Choose exactly ${counted(needed, 'card', 'cards')}.`,
  duty: ({ duty, suit }, _, deck) => DUTIES[duty](cards.suit(suit, deck)),
  trickCount: ({ player }, name) => `${name(player)} can take only 0 to ${TRICKS} tricks.`,
  trickTotal: ({ total }) => `The tricks must add up to ${TRICKS}, not ${total}. Count them again.`,
  noSausageDue: ({ player }, name) =>
    `${name(player)} has no sausage to pick. That takes reaching the target before the last one is gone.`,
  noSuchSausage: ({ name, left }) =>
    `${quoted(name)} is not among the sausages left. Pick ${oneOf([...new Set(left)])}.`,
  owesTooMuch: ({ player }, name) => `${name(player)} cannot owe the glass more than their fines come to.`,
};

export default refusals;
