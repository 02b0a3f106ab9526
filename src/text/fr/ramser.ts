/** Why a move at Ramser is refused. */
import type { Duty } from '../../ramser/duties.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, TRICKS } from '../../ramser/rules.ts';
import type { Sentences } from '../language.ts';
import cards from './cards.ts';
import { counted, de, oneOf, quoted, theCard } from './grammar.ts';
import rules from './rules.ts';

/** `suit` is the one that the duty demands. */
const DUTIES: Readonly<Record<Duty, (suit: string) => string>> = {
  leadTrumpAce: (suit) => `Qui a l’as d’atout entame la première plie avec lui. Joue l’as de ${suit}.`,
  leadTrump: (suit) => `La deuxième plie s’entame à l’atout. Joue ${suit} ou le Bälli.`,
  followSuit: (suit) => `Qui peut fournir doit le faire, et ne peut pas couper. Joue ${suit}.`,
  followTrump: (suit) => `Il faut fournir à l’atout, même avec le Bälli sec. Joue ${suit} ou le Bälli.`,
  trump: (suit) => `Qui ne peut pas fournir doit couper. Joue ${suit} ou le Bälli.`,
  overtrump: () => 'Qui peut surcouper doit le faire. Joue un atout plus fort que le meilleur de la plie.',
};

const QUESTIONS = {
  blind: 'Le Blind est proposé : prends-le ou garde ta main.',
  exchange: 'La carte retournée est proposée au donneur : échanger ou garder.',
  inOrOut: 'Chacun dit maintenant à son tour s’il joue ou s’il passe.',
  play: 'On joue les plies : pose une carte.',
  pick: 'Il faut d’abord choisir une saucisse.',
};

const wrongSize = (pile: string, { size, needed }: { size: number; needed: number }): string =>
  `${pile} doit avoir ${needed} cartes, pas ${size}.`;

const refusals: Sentences<RamserRefusal> = {
  tooFewSausages: rules.tooFewSausages,
  badSausage: rules.badSausage,
  unknownPlayer: ({ player }, name) => `${name(player)} ne joue pas dans cette manche.`,
  playerCount: ({ players }) => `Le Ramser se joue à ${FEWEST_PLAYERS} ou à ${MOST_PLAYERS}, pas à ${players}.`,
  playerTwice: () => 'Quelqu’un figure deux fois. Ne nomme chacun qu’une fois.',
  noRoundYet: () => 'Aucune manche n’a commencé. Les joueurs doivent d’abord s’asseoir.',
  dealInPlay: () => 'Cela ne se fait qu’entre deux donnes. Terminez d’abord celle-ci.',
  noDealInPlay: () => 'Aucune donne n’est en cours. Il faut d’abord redistribuer.',
  eveningOver: () => 'L’aube est là et la soirée est finie. Commences-en une nouvelle.',
  pickAwaited: ({ player }, name) => `${name(player)} a assez de coches et choisit d’abord une saucisse.`,
  handSize: (refusal, name) => wrongSize(name(refusal.player), refusal),
  blindSize: (refusal) => wrongSize('Le Blind', refusal),
  stockSize: (refusal) => wrongSize('Le talon', refusal),
  cardNotInPack: ({ card, players }, _, deck) =>
    `Il n’y a pas ${de(cards.card(card, deck))} dans le jeu à ${players}, qui va ${players === FEWEST_PLAYERS ? 'du sept à l’as' : `du six à l’as, sans le ${cards.card('6s', deck)}`}.`,
  cardTwice: ({ card }, _, deck) =>
    `On trouve deux fois ${theCard(cards.card(card, deck))}. Chaque carte n’existe qu’une fois.`,
  cardNotHeld: ({ card }, _, deck) =>
    `La main ne contient pas ${theCard(cards.card(card, deck))}. Choisis une de ses cartes.`,
  notYourTurn: ({ waitingFor }, name) => `C’est d’abord à ${name(waitingFor)} de jouer.`,
  wrongMove: ({ topic }) => QUESTIONS[topic],
  exchangeCount: ({ needed }) =>
    `On écarte une carte par carte retournée. Choisis exactement ${counted(needed, 'carte', 'cartes')}.`,
  duty: ({ duty, suit }, _, deck) => DUTIES[duty](cards.suit(suit, deck)),
  trickCount: ({ player }, name) => `${name(player)} ne peut faire que de 0 à ${TRICKS} plies.`,
  trickTotal: ({ total }) => `Le total des plies doit faire ${TRICKS}, pas ${total}. Recompte-les.`,
  noSausageDue: ({ player }, name) =>
    `${name(player)} n’a pas de saucisse à choisir. Il faut assez de coches avant que la dernière ne parte.`,
  noSuchSausage: ({ name, left }) => `${quoted(name)} n’est pas sur la planche. Choisis ${oneOf([...new Set(left)])}.`,
  owesTooMuch: ({ player }, name) => `${name(player)} ne peut pas devoir au verre plus que le total de ses amendes.`,
};

export default refusals;
