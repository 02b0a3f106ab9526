/** Lets the real engine play the cards that the simulator has dealt. */
import { addsHouseMoney } from '../../../src/analysis/chart.ts';
import { indexMove } from '../../../src/analysis/counting/indices.ts';
import { multipleAt } from '../../../src/analysis/counting/spread.ts';
import { tagsOf } from '../../../src/analysis/counting/tags.ts';
import { handMoves } from '../../../src/blackjack/answers.ts';
import { allStakes, boxAt, handAt, netOfStake, raisedStake } from '../../../src/blackjack/felt.ts';
import { blackjack } from '../../../src/blackjack/game.ts';
import { blackjackWin, pointsOf, totalOf } from '../../../src/blackjack/hand.ts';
import { shuffleDue, unseenCards } from '../../../src/blackjack/shoe.ts';
import { DECK } from '../../../src/core/cards.ts';
import { step } from '../../../src/core/game.ts';
import { sumOf } from '../../../src/core/lists.ts';

/** The count of a player who has watched the felt, worked out from the cards that they have not seen. */
function countOn(felt, tags, unseen = unseenCards(felt)) {
  const sum = (cards) => sumOf(cards, (card) => tags[pointsOf(card) - 1]);
  const running = (1 + felt.shoe.extraDecks) * sum(DECK) - sum(unseen);
  const count = sum(DECK) === 0 ? (running * 52) / Math.max(1, unseen.length) : running;
  return Math.max(-99, Math.min(99, Math.floor(count))) + 0;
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

  get count() {
    return this.play.counting ? countOn(this.state.felt, tagsOf(this.play.counting.count)) : 0;
  }

  send(input) {
    const done = step(blackjack, this.state, input);
    if ('code' in done) throw new Error(`The engine refuses ${JSON.stringify(input)}: ${JSON.stringify(done)}`);
    this.state = done.state;
    for (const event of done.events) this.met.add(event.what ?? event.outcome ?? event.type);
  }

  answer(question) {
    const { felt } = this.state;
    const { chart, addAgainst, counting } = this.play;
    const { cards } = handAt(felt, question);
    const [first, second] = cards.map(pointsOf);
    const upcard = pointsOf(felt.dealer[0]);
    if (question.topic === 'houseMoney') return addsHouseMoney(addAgainst, first, second, upcard) ? 'add' : 'cash';
    if (question.topic === 'insurance') {
      return this.count >= (counting?.insureFrom ?? Number.POSITIVE_INFINITY) ? 'insure' : 'decline';
    }
    const pair = cards.length === 2 && first === second ? first : null;
    const [hand, allowed] = [{ total: totalOf(cards), pair }, handMoves(felt, question)];
    const move = indexMove(chart, counting?.indices ?? [], hand, upcard, allowed, this.count);
    if (move !== indexMove(chart, [], hand, upcard, allowed, 0)) this.met.add('index');
    return move;
  }

  /** Takes one deal's cards off the front of `cards`. A deal that is sat out is played for one stake, and costs nothing. */
  deal(cards) {
    const { boxes, perfectPairs, houseMoney, counting } = this.play;
    if (this.shuffleDue) this.send({ type: 'shuffle' });
    const count = this.count;
    const multiple = counting ? multipleAt(counting, count) : 1;
    const stake = this.play.stake * (multiple || 1);
    for (let box = 1; box <= boxes; box++) this.send({ type: 'bet', player, box, stake, perfectPairs, houseMoney });
    this.send({ type: 'deal' });
    for (let next = blackjack.next(this.state); next.kind !== 'bets'; next = blackjack.next(this.state)) {
      if (next.kind === 'shuffle') this.send({ type: 'shuffle' });
      else if (next.kind === 'card') this.send({ type: 'card', card: cards.shift() });
      else this.send({ type: this.answer(next.questions[0]), player });
    }
    if (multiple === 0) this.met.add('satOut');
    return { count, stake, satOut: multiple === 0, ...moneyOf(this.state.felt) };
  }
}

function moneyOf({ rules, last: layout }) {
  const total = (amount) => sumOf(allStakes(layout), amount);
  const sideBet = (stake, name) => stake.sideBets.find(({ bet }) => bet === name)?.net ?? 0;
  const hands = (stake) =>
    netOfStake(layout, stake) - sumOf(stake.sideBets, ({ net }) => net) - (stake.insuranceNet ?? 0);
  const wonBlackjack = ({ box }) => boxAt(layout, box).hands[0].wagers[0].result.outcome === 'blackjack';
  const main = (stake) =>
    wonBlackjack(stake) ? blackjackWin(rules, stake.stake) : (hands(stake) * stake.stake) / raisedStake(stake);
  return {
    staked: total(({ stake }) => stake),
    insured: total(({ insurance }) => insurance ?? 0),
    main: total(main),
    insurance: total(({ insuranceNet }) => insuranceNet ?? 0),
    perfectPairs: total((stake) => sideBet(stake, 'perfectPairs')),
    houseMoney: total((stake) => sideBet(stake, 'houseMoney') + hands(stake) - main(stake)),
    insuranceOnStake: total((stake) => ((stake.insuranceNet ?? 0) * stake.stake) / raisedStake(stake)),
    net: total((stake) => netOfStake(layout, stake)),
  };
}
