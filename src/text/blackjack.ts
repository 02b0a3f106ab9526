/** Blackjack in words: moves, outcomes, side bets, and why a move is refused. */
import type { AmountRange, BlackjackMove, Question } from '../blackjack/moves.ts';
import type { BlackjackRefusal } from '../blackjack/refusals.ts';
import { BOXES } from '../blackjack/rules.ts';
import type { HouseMoneyLine, PerfectPairsLine } from '../blackjack/side-bets.ts';
import type { Outcome, SideBetResult } from '../blackjack/state.ts';
import { formatFrancs, MOST_MONEY } from '../core/money.ts';
import { cardName } from './cards.ts';
import { allOf, type Both, chf, counted, type Language, type NameOf, oneOf, type Sentences, say } from './language.ts';

export const BLACKJACK_MOVES: Readonly<Record<BlackjackMove['type'], Both>> = {
  bet: { de: 'Setzen', en: 'Bet' },
  withdraw: { de: 'Zurücknehmen', en: 'Take back' },
  add: { de: 'Dazulegen', en: 'Add to stake' },
  cash: { de: 'Auszahlen', en: 'Cash' },
  insure: { de: 'Versichern', en: 'Insure' },
  decline: { de: 'Verzichten', en: 'Decline' },
  follow: { de: 'Mitgehen', en: 'Follow' },
  hit: { de: 'Karte', en: 'Hit' },
  stand: { de: 'Stehen', en: 'Stand' },
  double: { de: 'Verdoppeln', en: 'Double' },
  split: { de: 'Splitten', en: 'Split' },
  surrender: { de: 'Aufgeben', en: 'Surrender' },
};

export const OUTCOMES: Readonly<Record<Outcome, Both>> = {
  blackjack: { de: 'Black Jack', en: 'Blackjack' },
  win: { de: 'Gewonnen', en: 'Win' },
  standOff: { de: 'Stand-off', en: 'Stand-off' },
  lose: { de: 'Verloren', en: 'Loss' },
  bust: { de: 'Überkauft', en: 'Bust' },
  surrender: { de: 'Aufgegeben', en: 'Surrendered' },
  refund: { de: 'Einsatz zurück', en: 'Refunded' },
};

/** The same in both languages. */
export const SIDE_BETS: Readonly<Record<SideBetResult['bet'], string>> = {
  perfectPairs: 'Perfect Pairs',
  houseMoney: 'House Money',
};

export const SIDE_BET_LINES: Readonly<Record<PerfectPairsLine | HouseMoneyLine, Both>> = {
  mixedPair: { de: 'Mixed Pair', en: 'Mixed pair' },
  colouredPair: { de: 'Coloured Pair', en: 'Coloured pair' },
  perfectPair: { de: 'Perfect Pair', en: 'Perfect pair' },
  straight: { de: 'Strasse', en: 'Straight' },
  pair: { de: 'Paar', en: 'Pair' },
  straightFlush: { de: 'Straight Flush', en: 'Straight flush' },
  royalFlush: { de: 'Royal Flush', en: 'Royal flush' },
};

const QUESTIONS: Readonly<Record<Question['topic'], Both>> = {
  houseMoney: {
    de: 'Zuerst geht es um den Gewinn aus House Money: dazulegen oder auszahlen.',
    en: 'The House Money win comes first: add it to the stake, or cash it.',
  },
  insurance: {
    de: 'Der Dealer zeigt ein Ass, also geht es zuerst um die Versicherung: versichern oder verzichten.',
    en: 'The dealer shows an ace, so insurance comes first: insure or decline.',
  },
  hand: {
    de: 'Jetzt wird die Hand gespielt: Karte, stehen oder, wo erlaubt, verdoppeln, splitten, aufgeben.',
    en: 'The hand is being played: hit, stand or, where allowed, double, split or surrender.',
  },
  follow: {
    de: 'Für die Box entscheidet der Boxeninhaber. Mitspieler gehen mit oder verzichten.',
    en: 'The owner decides for the box. A co-player can follow or decline.',
  },
};

const between = ({ min, max }: Pick<AmountRange, 'min' | 'max'>): Both =>
  min === max
    ? { de: `genau ${chf(max)}`, en: `exactly ${chf(max)}` }
    : { de: `${chf(min)} bis ${formatFrancs(max)}`, en: `from ${chf(min)} to ${formatFrancs(max)}` };

const BLACKJACK_SENTENCES: Sentences<BlackjackRefusal> = {
  unknownPlayer: ({ player }, name) => ({
    de: `${name(player)} ist nicht am Tisch und muss zuerst dazukommen.`,
    en: `${name(player)} is not at the table, and must join first.`,
  }),
  alreadySeated: ({ player }, name) => ({
    de: `${name(player)} ist schon am Tisch.`,
    en: `${name(player)} is at the table already.`,
  }),
  seatTaken: ({ box, by }, name) => ({
    de: `An Box ${box} sitzt ${name(by)}. Nimm einen anderen Platz.`,
    en: `${name(by)} sits at box ${box}. Take another seat.`,
  }),
  badAmount: () => ({
    de: `Der Betrag muss über null liegen und darf ${chf(MOST_MONEY)} nicht übersteigen.`,
    en: `The amount must be above zero and at most ${chf(MOST_MONEY)}.`,
  }),
  betsClosed: () => ({
    de: 'Nichts geht mehr. Warte, bis dieses Spiel zu Ende ist.',
    en: 'No more bets. Wait until this deal is over.',
  }),
  noBets: () => ({
    de: 'Ohne Einsatz gibt es keine Karten. Setze zuerst auf eine Box.',
    en: 'No cards are dealt without a stake. Bet on a box first.',
  }),
  dealNotStarted: () => ({
    de: 'Die Karten sind noch nicht verteilt. Zuerst wird gesetzt.',
    en: 'The cards have not been dealt yet. Bets come first.',
  }),
  noCardDue: () => ({ de: 'Jetzt ist keine Karte fällig.', en: 'No card is due now.' }),
  noShuffleDue: () => ({
    de: 'Mitten im Spiel wird nur gemischt, wenn der Schlitten leer ist.',
    en: 'During a deal the cards are shuffled only if the shoe runs out.',
  }),
  cardNotInShoe: ({ card, copies }) => ({
    de: `Im Schlitten ist keine Karte ${cardName(card, 'de')} mehr: Es gibt sie nur ${copies}-mal.`,
    en: `No ${cardName(card, 'en')} is left in the shoe, which holds only ${counted(copies, 'copy', 'copies')} of each card.`,
  }),
  noSuchBox: ({ box }) => ({
    de: `Box ${box} gibt es nicht. Wähle eine von 1 bis ${BOXES}.`,
    en: `There is no box ${box}. Choose one from 1 to ${BOXES}.`,
  }),
  noBetThere: ({ box }) => ({
    de: `Auf Box ${box} liegt kein eigener Einsatz, der sich zurücknehmen liesse.`,
    en: `You have no bet on box ${box} to take back.`,
  }),
  boxReserved: ({ box, owner }, name) => ({
    de: `Box ${box} gehört ${name(owner)}. Mitsetzen geht erst, wenn dort ein Einsatz liegt.`,
    en: `Box ${box} belongs to ${name(owner)}. Others can bet behind only once its owner has a stake there.`,
  }),
  boxFull: ({ box, coPlayers }) =>
    coPlayers === 0
      ? {
          de: `Box ${box} ist besetzt, und an diesem Tisch gibt es keine Mitspieler. Nimm eine freie Box.`,
          en: `Box ${box} is taken, and nobody bets behind at this table. Take a free box.`,
        }
      : {
          de: `Box ${box} ist voll: Sie hat Platz für ${coPlayers} Mitspieler. Nimm eine andere Box.`,
          en: `Box ${box} is full: it has room for ${counted(coPlayers, 'co-player', 'co-players')}. Take another box.`,
        },
  notInSteps: ({ step }) => ({
    de: `Gesetzt wird in Schritten von ${chf(step)}.`,
    en: `Stakes go in steps of ${chf(step)}.`,
  }),
  belowMinimum: ({ minBet }) => ({
    de: `Jeder Einsatz muss das Minimum von ${chf(minBet)} erreichen.`,
    en: `Each stake must meet the minimum of ${chf(minBet)}.`,
  }),
  aboveMaximum: ({ box, maxBet, total }) => ({
    de: `Auf Box ${box} lägen ${chf(total)}, das Maximum pro Box ist ${chf(maxBet)}. Setze weniger.`,
    en: `The stakes on box ${box} would come to ${chf(total)}, and the maximum for a box is ${chf(maxBet)}. Bet less.`,
  }),
  sideBetNotOffered: ({ bet }) => ({
    de: `${SIDE_BETS[bet]} gibt es an diesem Tisch nicht. Lass die Zusatzchance weg.`,
    en: `This table does not offer ${SIDE_BETS[bet]}. Leave the side bet out.`,
  }),
  perfectPairsStake: ({ stakes }) => ({
    de: `Auf Perfect Pairs setzt man genau CHF ${oneOf(stakes.map(formatFrancs)).de}.`,
    en: `A stake on Perfect Pairs is exactly CHF ${oneOf(stakes.map(formatFrancs)).en}.`,
  }),
  houseMoneyOwnerOnly: () => ({
    de: 'Auf House Money setzt nur der Boxeninhaber. Lass die Zusatzchance weg.',
    en: 'Only the owner of a box may bet on House Money. Leave the side bet out.',
  }),
  houseMoneyStake: (range) => ({
    de: `Auf House Money setzt man ${between(range).de}.`,
    en: `A stake on House Money is ${between(range).en}.`,
  }),
  cannotPay: ({ cost, balance }) => ({
    de: `Das kostet ${chf(cost)}, das Guthaben reicht aber nur für ${chf(balance)}.`,
    en: `That costs ${chf(cost)}, and the balance is only ${chf(balance)}.`,
  }),
  notAsked: ({ waitingFor }, name) => {
    if (waitingFor.length === 0) return { de: 'Der Dealer ist dran.', en: "It is the dealer's turn." };
    const { de, en } = allOf(waitingFor.map(name));
    return { de: `Der Tisch wartet zuerst auf ${de}.`, en: `Out of turn: the table is waiting for ${en}.` };
  },
  wrongAnswer: ({ topic }) => QUESTIONS[topic],
  addAmount: ({ range }) => ({
    de: `Dazulegen lassen sich ${between(range).de}, in Schritten von ${formatFrancs(range.step)}: höchstens Einsatz und Gewinn aus House Money.`,
    en: `Add ${between(range).en}, in steps of ${formatFrancs(range.step)}: at most the House Money stake and its winnings.`,
  }),
  insuranceAmount: ({ range }) => ({
    de: `Die Versicherung kostet ${between(range).de} und nie mehr als den halben Einsatz.`,
    en: `Insurance costs ${between(range).en} here, and never more than half the stake.`,
  }),
  firstTwoCardsOnly: ({ move }) => ({
    de: `${BLACKJACK_MOVES[move].de} geht nur mit den ersten zwei Karten. Nimm eine Karte oder bleib stehen.`,
    en: `A hand may ${move} only on its first two cards. Hit or stand.`,
  }),
  doubleTotal: ({ doubleOn }) => ({
    de: `Verdoppeln geht hier nur mit harten ${doubleOn.replace('-', ' bis ')} Punkten.`,
    en: `At this table a hand may double only on a hard ${doubleOn.replace('-', ' to ')}.`,
  }),
  noDoubleAfterSplit: () => ({
    de: 'Nach dem Splitten wird hier nicht verdoppelt.',
    en: 'At this table a hand may not double after a split.',
  }),
  splitAceStands: () => ({
    de: 'Ein gesplittetes Ass erhält hier nur eine Karte. Splitte nochmals oder bleib stehen.',
    en: 'At this table a split ace gets only one card. Split again or stand.',
  }),
  notAPair: () => ({
    de: 'Splitten geht nur mit zwei gleichwertigen Karten.',
    en: 'Only two cards of equal points may be split.',
  }),
  noResplitAces: () => ({
    de: 'Asse werden hier nur einmal gesplittet.',
    en: 'At this table aces may be split only once.',
  }),
  tooManyHands: ({ maxHands }) => ({
    de: `Auf einer Box liegen hier höchstens ${maxHands} Hände. Spiele diese ohne Split.`,
    en: `At this table a box holds at most ${maxHands} hands. Play this one without a split.`,
  }),
  noSurrender: () => ({
    de: 'Aufgeben gibt es an diesem Tisch nicht. Spiele die Hand.',
    en: 'This table does not offer surrender. Play the hand.',
  }),
  noSurrenderAfterSplit: () => ({
    de: 'Nach dem Splitten wird nicht aufgegeben. Spiele die Hand.',
    en: 'A hand may not surrender after a split. Play it out.',
  }),
};

export const blackjackRefusalText = (refusal: BlackjackRefusal, language: Language, nameOf?: NameOf): string =>
  say(BLACKJACK_SENTENCES, refusal, language, nameOf);
