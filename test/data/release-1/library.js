// A program of release 1, which calls every export of its library and prints what it got as JSON.
import { readFileSync } from 'node:fs';
import * as core from 'spieltisch';
import { adviseBlackjack, adviseHand, analyse, simulate } from 'spieltisch/analysis';
import * as bj from 'spieltisch/blackjack';
import * as bots from 'spieltisch/bots';
import * as jass from 'spieltisch/ramser';
import { recordErrorText, recordText, replay, stateAfter, verify } from 'spieltisch/record';

const { step, shuffled, seededRandom } = core;
const { blackjack, PRESETS } = bj;
const { ramser } = jass;
const random = seededRandom(7);
const shapeOf = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, typeof value]));

function table(game, rules) {
  const kept = { state: game.start(rules), events: [] };
  kept.play = (input) => {
    const result = step(game, kept.state, input);
    if ('code' in result) throw new Error(result.code);
    kept.state = result.state;
    kept.events.push(...result.events);
  };
  return kept;
}

function playBlackjack(game, rules, side) {
  const at = table(blackjack, rules);
  const start = at.state;
  let shoe = [];
  at.play({ type: 'join', player: 'anna', seat: 1, balance: 1000_00, note: 'a field of the caller' });
  for (let deal = 0; deal < 25; deal++) {
    at.play({ type: 'bet', player: 'anna', box: 1, stake: 10_50, ...side });
    at.play({ type: 'deal' });
    for (let next = blackjack.next(at.state); next.kind !== 'bets'; next = blackjack.next(at.state)) {
      if (next.kind === 'shuffle') {
        shoe = shuffled(random, bj.cardsToShuffle(at.state.felt));
        at.play({ type: 'shuffle' });
      } else if (next.kind === 'card') at.play({ type: 'card', card: shoe.pop() });
      else at.play({ ...bots.blackjackBot(blackjack.view(at.state, 'anna')), player: 'anna' });
    }
  }
  const refusal = blackjack.decide(at.state, { type: 'bet', player: 'anna', box: 9, stake: 10_00 });
  const followed = at.events.map((event) => blackjack.see(event, 'anna')).reduce(blackjack.follow, blackjack.view(start, 'anna'));
  return {
    purses: followed.felt.purses,
    last: at.state.felt.last,
    legal: blackjack.legal(followed),
    refusal: [refusal, core.isRefusal(refusal), typeof bj.blackjackRefusalText(refusal, 'de')],
    replayed: replay(recordText({ game, start, events: at.events })),
  };
}

function playRamser() {
  const at = table(ramser, { ...jass.RAMSER_RULES, target: 8 });
  const start = at.state;
  let asked;
  at.play({ type: 'round', players: ['anna', 'beat', 'cleo', 'dani'] });
  while (at.state.evening.round === 1) {
    const next = ramser.next(at.state);
    if (next.kind === 'deal') {
      at.play({ type: 'deal', ...jass.dealPack(shuffled(random, jass.packFor(4)), jass.playersInTurn(at.state.evening)) });
    } else {
      const view = ramser.view(at.state, next.players[0]);
      if (ramser.legal(view).some(({ type }) => type === 'in')) asked = view;
      at.play({ ...bots.baselineBot(view), player: next.players[0] });
    }
  }
  // A stronger bot may choose and value otherwise, so only the shapes of its answers count.
  return {
    evening: at.state.evening,
    settlement: jass.settle(at.state.evening),
    replayed: replay(recordText({ game: 'ramser', start, events: at.events })),
    refusal: typeof jass.ramserRefusalText(ramser.decide(at.state, { type: 'in', player: 'anna' })),
    moves: [bots.ramserBot(asked, 1, 20), bots.randomBot(asked, 1)].map(({ type }) => ['in', 'out'].includes(type)),
    advice: shapeOf(bots.adviseRamser(asked, 1, 20)),
    review: typeof bots.reviewDeal,
  };
}

const record = 'game: ragaz\nplayers: [anna]\ndeals:\n  - bets: [{ player: anna, box: 1, stake: 10 }]\n    cards: 6c Td 5h\n    moves: []\n';
const { error } = replay(record.replace('10', '5'));
// Written out in full, as a program that keeps its rules in a file has them.
const ownRules = {
  decks: 2, penetration: 0.5, holeCard: 'peek', dealerBlackjackTakes: 'all', dealerHitsSoft17: true, blackjackPays: '6:5',
  doubleOn: 'any', doubleAfterSplit: true, doubleFaceDown: false, maxHands: 2, resplitAces: false, hitSplitAces: false,
  surrender: 'late', insurance: 'half', perfectPairs: true, houseMoney: true, coPlayers: 0, minBet: 1000, maxBet: 50000,
};
const simulated = simulate({ rules: ownRules, deals: 20_000, seed: 1 });

console.log(JSON.stringify({
  core: [core.DECK.length, core.isCard('Th'), core.rankOf('Th'), core.suitOf('Th'), core.formatFrancs(123450), core.pick(random, core.DECK)],
  presets: [PRESETS, jass.RAMSER_RULES],
  checks: [bj.checkBlackjackRules({ ...ownRules, decks: 9 }), bj.checkBlackjackRules(ownRules), jass.checkRamserRules({ ...jass.RAMSER_RULES, target: 1 })],
  cards: [bj.totalOf(['Ah', '6d']), jass.BAELLI, jass.isTrump('7d', 's'), jass.beats('7d', 'Ks', 's')],
  ragaz: playBlackjack('ragaz', PRESETS.ragaz, { perfectPairs: 5_00, houseMoney: 5_00 }),
  classic: playBlackjack('classic', ownRules, {}),
  ramser: playRamser(),
  unfinished: replay(record),
  advice: adviseBlackjack(blackjack.view(stateAfter(record).state, 'anna')),
  error: [error.code, error.line, error.deal, typeof error.message, typeof recordErrorText(error, 'de')],
  verified: verify(readFileSync(new URL('exports/ragaz.yaml', import.meta.url))),
  analysis: analyse(ownRules),
  hand: adviseHand(ownRules, { hand: [8, 8], upcard: 10 }),
  simulated: [shapeOf(simulated), Math.abs(simulated.ev - analyse(ownRules).ev) < 5 * simulated.standardError],
  arena: shapeOf(bots.playArena({ players: 4, deals: 8, seed: 1, challenger: bots.baselineBot })),
  rounds: shapeOf(bots.playArenaRounds({ players: 4, rounds: 1, challenger: bots.baselineBot, rules: { target: 6 } })),
}));
