/** Why a move at blackjack is refused. */
import type { AmountRange } from '../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import { BOXES } from '../../blackjack/rules.ts';
import { formatFrancs, MOST_MONEY } from '../../core/money.ts';
import { chf, type Sentences, SIDE_BETS } from '../language.ts';
import cards from './cards.ts';
import { allOf, counted, de, oneOf } from './grammar.ts';

const QUESTIONS = {
  houseMoney: 'Le gain de House Money passe en premier : ajoute-le à la mise ou encaisse-le.',
  insurance: 'Le croupier montre un as, l’assurance passe donc en premier : assure ou refuse.',
  hand: 'La main se joue : tire, reste ou, si c’est permis, double, sépare ou abandonne.',
  follow: 'Le titulaire décide pour la case. Un co-joueur peut suivre ou refuser.',
};

const between = ({ min, max }: Pick<AmountRange, 'min' | 'max'>): string =>
  min === max ? `exactement ${chf(max)}` : `de ${chf(min)} à ${formatFrancs(max)}`;

const refusals: Sentences<BlackjackRefusal> = {
  unknownPlayer: ({ player }, name) => `${name(player)} n’est pas à la table et doit d’abord s’y asseoir.`,
  alreadySeated: ({ player }, name) => `${name(player)} est déjà à la table.`,
  seatTaken: ({ box, by }, name) => `${name(by)} occupe la case ${box}. Prends une autre place.`,
  badAmount: () => `Le montant doit être supérieur à zéro et ne pas dépasser ${chf(MOST_MONEY)}.`,
  betsClosed: () => 'Rien ne va plus. Attends la fin de cette donne.',
  noBets: () => 'Sans mise, pas de cartes. Mise d’abord sur une case.',
  dealNotStarted: () => 'Les cartes ne sont pas encore distribuées. On mise d’abord.',
  noCardDue: () => 'Aucune carte n’est attendue maintenant.',
  noShuffleDue: () => 'Pendant une donne, on ne mélange que si le sabot est vide.',
  cardNotInShoe: ({ card, copies }) =>
    `Il ne reste plus ${de(cards.card(card))} dans le sabot, qui n’a que ${counted(copies, 'exemplaire', 'exemplaires')} de chaque carte.`,
  noSuchBox: ({ box }) => `La case ${box} n’existe pas. Choisis-en une de 1 à ${BOXES}.`,
  noBetThere: ({ box }) => `Tu n’as aucune mise à reprendre sur la case ${box}.`,
  boxReserved: ({ box, owner }, name) =>
    `La case ${box} est à ${name(owner)}. On ne peut miser derrière qu’une fois sa mise posée.`,
  boxFull: ({ box, coPlayers }) =>
    coPlayers === 0
      ? `La case ${box} est prise, et on ne mise pas derrière à cette table. Prends une case libre.`
      : `La case ${box} est pleine : elle accueille ${counted(coPlayers, 'co-joueur', 'co-joueurs')}. Prends une autre case.`,
  notInSteps: ({ step }) => `On mise par tranches de ${chf(step)}.`,
  belowMinimum: ({ minBet }) => `Chaque mise doit atteindre le minimum de ${chf(minBet)}.`,
  aboveMaximum: ({ box, maxBet, total }) =>
    `Il y aurait ${chf(total)} sur la case ${box}, et le maximum par case est de ${chf(maxBet)}. Mise moins.`,
  sideBetNotOffered: ({ bet }) => `Cette table ne propose pas ${SIDE_BETS[bet]}. Laisse cette mise annexe de côté.`,
  perfectPairsStake: ({ stakes }) => `Sur Perfect Pairs, on mise exactement CHF ${oneOf(stakes.map(formatFrancs))}.`,
  houseMoneyOwnerOnly: () => 'Seul le titulaire de la case mise sur House Money. Laisse cette mise annexe de côté.',
  houseMoneyStake: (range) => `Sur House Money, on mise ${between(range)}.`,
  cannotPay: ({ cost, balance }) => `Cela coûte ${chf(cost)}, et le solde n’est que de ${chf(balance)}.`,
  notAsked: ({ waitingFor }, name) =>
    waitingFor.length === 0 ? 'C’est au croupier de jouer.' : `La table attend d’abord ${allOf(waitingFor.map(name))}.`,
  wrongAnswer: ({ topic }) => QUESTIONS[topic],
  addAmount: ({ range }) =>
    `Ajoute ${between(range)}, par tranches de ${formatFrancs(range.step)} : au plus la mise de House Money et son gain.`,
  insuranceAmount: ({ range }) => `L’assurance coûte ici ${between(range)}, et jamais plus de la moitié de la mise.`,
  firstTwoCardsOnly: ({ move }) =>
    `On ne peut ${{ double: 'doubler', split: 'séparer', surrender: 'abandonner' }[move]} que sur les deux premières cartes. Tire ou reste.`,
  doubleTotal: ({ doubleOn }) => `À cette table, on ne double que sur un total dur de ${doubleOn.replace('-', ' à ')}.`,
  noDoubleAfterSplit: () => 'À cette table, on ne double pas après avoir séparé.',
  splitAceStands: () => 'À cette table, un as séparé ne reçoit qu’une carte. Sépare encore ou reste.',
  notAPair: () => 'On ne sépare que deux cartes de même valeur.',
  noResplitAces: () => 'À cette table, on ne sépare les as qu’une fois.',
  tooManyHands: ({ maxHands }) =>
    `À cette table, une case porte au plus ${maxHands} mains. Joue celle-ci sans séparer.`,
  noSurrender: () => 'Cette table ne permet pas l’abandon. Joue la main.',
  noSurrenderAgainstAce: () => 'À cette table, on n’abandonne pas contre un as. Joue la main.',
  noSurrenderAfterSplit: () => 'On n’abandonne pas après avoir séparé. Joue la main.',
};

export default refusals;
