/** Why a move at blackjack is refused. */
import type { AmountRange } from '../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import { BOXES } from '../../blackjack/rules.ts';
import { formatFrancs, MOST_MONEY } from '../../core/money.ts';
import { chf, type Sentences, SIDE_BETS } from '../language.ts';
import cards from './cards.ts';
import { allOf, oneOf } from './grammar.ts';
import names from './names.ts';

const QUESTIONS = {
  houseMoney: 'Zuerst geht es um den Gewinn aus House Money: dazulegen oder auszahlen.',
  insurance: 'Der Dealer zeigt ein Ass, also geht es zuerst um die Versicherung: versichern oder verzichten.',
  hand: 'Jetzt wird die Hand gespielt: Karte, stehen oder, wo erlaubt, verdoppeln, splitten, aufgeben.',
  follow: 'Für die Box entscheidet der Boxeninhaber. Mitspieler gehen mit oder verzichten.',
};

const between = ({ min, max }: Pick<AmountRange, 'min' | 'max'>): string =>
  min === max ? `genau ${chf(max)}` : `${chf(min)} bis ${formatFrancs(max)}`;

const refusals: Sentences<BlackjackRefusal> = {
  unknownPlayer: ({ player }, name) => `${name(player)} ist nicht am Tisch und muss zuerst dazukommen.`,
  alreadySeated: ({ player }, name) => `${name(player)} ist schon am Tisch.`,
  seatTaken: ({ box, by }, name) => `An Box ${box} sitzt ${name(by)}. Nimm einen anderen Platz.`,
  badAmount: () => `Der Betrag muss über null liegen und darf ${chf(MOST_MONEY)} nicht übersteigen.`,
  betsClosed: () => 'Nichts geht mehr. Warte, bis dieses Spiel zu Ende ist.',
  noBets: () => 'Ohne Einsatz gibt es keine Karten. Setze zuerst auf eine Box.',
  dealNotStarted: () => 'Die Karten sind noch nicht verteilt. Zuerst wird gesetzt.',
  noCardDue: () => 'Jetzt ist keine Karte fällig.',
  noShuffleDue: () => 'Mitten im Spiel wird nur gemischt, wenn der Schlitten leer ist.',
  cardNotInShoe: ({ card, copies }) =>
    `Im Schlitten ist keine Karte ${cards.card(card)} mehr: Es gibt sie nur ${copies}-mal.`,
  noSuchBox: ({ box }) => `Box ${box} gibt es nicht. Wähle eine von 1 bis ${BOXES}.`,
  noBetThere: ({ box }) => `Auf Box ${box} liegt kein eigener Einsatz, der sich zurücknehmen liesse.`,
  boxReserved: ({ box, owner }, name) =>
    `Box ${box} gehört ${name(owner)}. Mitsetzen geht erst, wenn dort ein Einsatz liegt.`,
  boxFull: ({ box, coPlayers }) =>
    coPlayers === 0
      ? `Box ${box} ist besetzt, und an diesem Tisch gibt es keine Mitspieler. Nimm eine freie Box.`
      : `Box ${box} ist voll: Sie hat Platz für ${coPlayers} Mitspieler. Nimm eine andere Box.`,
  notInSteps: ({ step }) => `Gesetzt wird in Schritten von ${chf(step)}.`,
  belowMinimum: ({ minBet }) => `Jeder Einsatz muss das Minimum von ${chf(minBet)} erreichen.`,
  aboveMaximum: ({ box, maxBet, total }) =>
    `Auf Box ${box} lägen ${chf(total)}, das Maximum pro Box ist ${chf(maxBet)}. Setze weniger.`,
  sideBetNotOffered: ({ bet }) => `${SIDE_BETS[bet]} gibt es an diesem Tisch nicht. Lass die Zusatzchance weg.`,
  perfectPairsStake: ({ stakes }) => `Auf Perfect Pairs setzt man genau CHF ${oneOf(stakes.map(formatFrancs))}.`,
  houseMoneyOwnerOnly: () => 'Auf House Money setzt nur der Boxeninhaber. Lass die Zusatzchance weg.',
  houseMoneyStake: (range) => `Auf House Money setzt man ${between(range)}.`,
  cannotPay: ({ cost, balance }) => `Das kostet ${chf(cost)}, das Guthaben reicht aber nur für ${chf(balance)}.`,
  notAsked: ({ waitingFor }, name) => {
    if (waitingFor.length === 0) return 'Der Dealer ist dran.';
    return `Der Tisch wartet zuerst auf ${allOf(waitingFor.map(name))}.`;
  },
  wrongAnswer: ({ topic }) => QUESTIONS[topic],
  addAmount: ({ range }) =>
    `Dazulegen lassen sich ${between(range)}, in Schritten von ${formatFrancs(range.step)}: höchstens Einsatz und Gewinn aus House Money.`,
  insuranceAmount: ({ range }) => `Die Versicherung kostet ${between(range)} und nie mehr als den halben Einsatz.`,
  firstTwoCardsOnly: ({ move }) =>
    `${names.blackjackMoves[move]} geht nur mit den ersten zwei Karten. Nimm eine Karte oder bleib stehen.`,
  doubleTotal: ({ doubleOn }) => `Verdoppeln geht hier nur mit harten ${doubleOn.replace('-', ' bis ')} Punkten.`,
  noDoubleAfterSplit: () => 'Nach dem Splitten wird hier nicht verdoppelt.',
  splitAceStands: () => 'Ein gesplittetes Ass erhält hier nur eine Karte. Splitte nochmals oder bleib stehen.',
  notAPair: () => 'Splitten geht nur mit zwei gleichwertigen Karten.',
  noResplitAces: () => 'Asse werden hier nur einmal gesplittet.',
  tooManyHands: ({ maxHands }) => `Auf einer Box liegen hier höchstens ${maxHands} Hände. Spiele diese ohne Split.`,
  noSurrender: () => 'Aufgeben gibt es an diesem Tisch nicht. Spiele die Hand.',
  noSurrenderAgainstAce: () => 'An diesem Tisch wird gegen ein Ass nicht aufgegeben. Spiele die Hand.',
  noSurrenderAfterSplit: () => 'Nach dem Splitten wird nicht aufgegeben. Spiele die Hand.',
};

export default refusals;
