import cards from '../../../text/fr/cards.ts';
import type en from '../en/rule-card.ts';

export default {
  trumps: 'Atouts',
  order: (deck) =>
    `As, Bälli, roi, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ${cards.rank('T', deck)} et ainsi de suite. Le Bälli, le 7 de ${cards.suit('d', deck)}, est toujours atout.`,
  before: 'Avant de jouer',
  blind: 'À tour de rôle, jusqu’à ce que quelqu’un le fasse : échanger toute sa main contre le Blind, sans le voir.',
  blindMustPlay: 'Qui le prend doit jouer.',
  exchange: 'Le donneur peut échanger une carte contre la carte retournée ; deux contre deux si c’est le Bälli.',
  notBoth: 'Pas après avoir pris le Blind.',
  inOrOut: 'Puis chacun dit s’il joue ou s’il passe.',
  tricks: 'Cinq plies',
  follow: 'Fournis la couleur. Sinon coupe, et surcoupe si tu peux.',
  overtrumpOnTrumpLead: 'Sur une entame à l’atout aussi, bats le meilleur atout si tu peux.',
  leadTrumpAce: 'Qui entame en premier doit jouer l’as d’atout, s’il l’a.',
  secondTrick: 'Entame la deuxième plie à l’atout, si tu en as.',
  slate: 'Ardoise',
  strokes: (target) => `Une coche par plie. À ${target}, choisis une saucisse et efface tes coches.`,
  keepSurplus: 'Les coches en trop restent.',
  glass: 'Verre',
  fines: (fine) => `${fine} pour jouer sans faire de plie, pour couper le jeu et pour une question.`,
  houseRule: 'Règle maison',
} satisfies typeof en;
