import { expect, test } from 'vitest';
import { step } from '../../src/core/game.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { dealPack } from '../../src/ramser/dealing.ts';
import { ramser } from '../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { playerAt, standingOf } from '../../src/review/ramser/seen-deal.ts';

const SWITCHES = ['blindMustPlay', 'dealerMayTakeBoth', 'overtrumpOnTrumpLead', 'leadTrumpAce'];

test('a legal deal is never refused for what one player did not see, and that player has their true view', () => {
  const random = seededRandom(16);
  for (let run = 0; run < Number(process.env.SPIELTISCH_PROPERTY_RUNS ?? 20); run++) {
    const rules = { ...RAMSER_RULES, ...Object.fromEntries(SWITCHES.map((name) => [name, below(random, 2) === 0])) };
    const players = Array.from({ length: 4 + below(random, 2) }, (_, at) => playerAt(at + 1));
    const pack = shuffled(random, packFor(players.length));
    const top = 5 * (players.length + 1);
    // Every fourth deal turns the Bälli.
    if (run % 4 === 0) [pack[pack.indexOf('7d')], pack[top]] = [pack[top], '7d'];
    const dealt = dealPack(pack, players);
    const place = 1 + below(random, players.length);
    const me = playerAt(place);
    let { state } = step(ramser, step(ramser, ramser.start(rules), { type: 'round', players }).state, {
      type: 'deal',
      ...dealt,
    });
    const seen = {
      rules,
      players: players.length,
      place,
      hand: dealt.hands[place - 1].cards,
      turned: state.mat.turned,
      blind: [],
      moves: [],
    };
    let view;
    while (state.mat) {
      const [player] = ramser.next(state).players;
      const legal = ramser.legal(ramser.view(state, player));
      const move = legal[0].type === 'in' && below(random, 4) > 0 ? legal[0] : pick(random, legal);
      if (move.type === 'blind' && player === me) seen.blind = dealt.blind;
      seen.moves.push(
        move.type === 'exchange' && player !== me ? { type: 'exchange', cards: [], unknown: true } : move,
      );
      view = ramser.view(state, me);
      state = step(ramser, state, { ...move, player }).state;
    }
    expect(standingOf({ ...seen, moves: seen.moves.slice(0, -1) }).view).toEqual(view);
    expect(standingOf(seen)).toMatchObject({ fault: null, question: null, played: seen.moves.length });
  }
});
