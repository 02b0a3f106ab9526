/** Lets the real engine play the cards that the simulator has dealt. */
import { addsHouseMoney, chartMove } from '../../../src/analysis/chart.ts';
import { dealtAt, deckIndexOf, Shoe } from '../../../src/analysis/simulator/shoe.ts';
import { handMoves } from '../../../src/blackjack/answers.ts';
import { allStakes, handAt, netOfStake, raisedStake } from '../../../src/blackjack/felt.ts';
import { blackjack } from '../../../src/blackjack/game.ts';
import { pointsOf, totalOf } from '../../../src/blackjack/hand.ts';
import { shuffleDue, unseenCards } from '../../../src/blackjack/shoe.ts';
import { DECK } from '../../../src/core/cards.ts';
import { step } from '../../../src/core/game.ts';
import { sumOf } from '../../../src/core/lists.ts';

/** Only watches: it notes the cards before they are moved. */
export class WatchedShoe extends Shoe {
  cards = [];
  from = 0;

  note() {
    for (; this.from > this.left; this.from--) this.cards.push(DECK[deckIndexOf(dealtAt(this.from))]);
  }

  shuffle() {
    this.note();
    super.shuffle();
    this.from = this.left;
  }

  refill() {
    this.note();
    super.refill();
    this.from = this.left;
  }

  /** Those dealt since the last call. */
  takeCards() {
    this.note();
    return this.cards.splice(0);
  }
}

const hiLoOf = (card) => ('23456'.includes(card[0]) ? 1 : '789'.includes(card[0]) ? 0 : -1);

function trueCount(felt) {
  const unseen = unseenCards(felt);
  return Math.floor((-sumOf(unseen, hiLoOf) * 52) / unseen.length);
}

const player = 'anna';

export class EngineTable {
  /** What has come up, so that a test can show that it met the rare cases. */
  met = new Set();

  constructor(play, balance = null) {
    this.play = { boxes: 1, stake: play.rules.minBet, addAgainst: {}, ...play };
    this.state = blackjack.start(play.rules);
    this.send({ type: 'join', player, seat: null, balance });
  }

  get shuffleDue() {
    return shuffleDue(this.state.felt);
  }

  send(input) {
    const done = step(blackjack, this.state, input);
    if ('code' in done) throw new Error(`The engine refuses ${JSON.stringify(input)}: ${JSON.stringify(done)}`);
    this.state = done.state;
    for (const event of done.events) this.met.add(event.what ?? event.outcome ?? event.type);
  }

  answer(question) {
    const { felt } = this.state;
    const { chart, addAgainst, hiLo } = this.play;
    const { cards } = handAt(felt, question);
    const [first, second] = cards.map(pointsOf);
    const upcard = pointsOf(felt.dealer[0]);
    if (question.topic === 'houseMoney') return addsHouseMoney(addAgainst, first, second, upcard) ? 'add' : 'cash';
    if (question.topic === 'insurance') {
      return trueCount(felt) >= (hiLo?.insureFrom ?? Number.POSITIVE_INFINITY) ? 'insure' : 'decline';
    }
    const pair = cards.length === 2 && first === second ? first : null;
    return chartMove(chart, { total: totalOf(cards), pair }, upcard, handMoves(felt, question));
  }

  /** Takes one deal's cards off the front of `cards`. The result has the shape of the simulator's ledger. */
  deal(cards) {
    const { boxes, perfectPairs, houseMoney, hiLo } = this.play;
    const count = hiLo && !this.shuffleDue ? trueCount(this.state.felt) : 0;
    const stake = this.play.stake * (hiLo?.spread[Math.max(0, count)] ?? hiLo?.spread.at(-1) ?? 1);
    for (let box = 1; box <= boxes; box++) this.send({ type: 'bet', player, box, stake, perfectPairs, houseMoney });
    this.send({ type: 'deal' });
    for (let next = blackjack.next(this.state); next.kind !== 'bets'; next = blackjack.next(this.state)) {
      if (next.kind === 'shuffle') this.send({ type: 'shuffle' });
      else if (next.kind === 'card') this.send({ type: 'card', card: cards.shift() });
      else this.send({ type: this.answer(next.questions[0]), player });
    }
    return ledgerOf(this.state.felt.last);
  }
}

function ledgerOf(layout) {
  const total = (amount) => sumOf(allStakes(layout), amount);
  const sideBet = (stake, name) => stake.sideBets.find(({ bet }) => bet === name)?.net ?? 0;
  const hands = (stake) =>
    netOfStake(layout, stake) - sumOf(stake.sideBets, ({ net }) => net) - (stake.insuranceNet ?? 0);
  const main = (stake) => (hands(stake) * stake.stake) / raisedStake(stake);
  return {
    deals: 1,
    staked: total(({ stake }) => stake),
    insured: total(({ insurance }) => insurance ?? 0),
    main: total(main),
    insurance: total(({ insuranceNet }) => insuranceNet ?? 0),
    perfectPairs: total((stake) => sideBet(stake, 'perfectPairs')),
    houseMoney: total((stake) => sideBet(stake, 'houseMoney') + hands(stake) - main(stake)),
    squares: total((stake) => netOfStake(layout, stake)) ** 2,
  };
}
