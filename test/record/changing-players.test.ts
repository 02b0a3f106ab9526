import { describe, expect, it } from 'vitest';
import { step } from '../../src/core/game.ts';
import { recordText, replay, stateAfter } from '../../src/library/record.ts';
import { ramser } from '../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { settle } from '../../src/ramser/settlement.ts';
import { readEvening } from '../../src/record/read/evening.ts';
import { eveningText } from '../../src/record/write/write.ts';

const evening = (deals, top = '') => `game: ramser
${top}
rules: { target: 6, sausages: [Bratwurst 6, Bratwurst 8.40, Wurst 2 3.00] }
players: [Anna, Beat, Cleo, Dani, Edi]
start: { players: [Anna, Beat, Cleo, Dani] }
deals:
${deals.map(([tricks, moves = '']) => `  - { tricks: { ${tricks} }, moves: [${moves}] }`).join('\n')}
`;

const CHANGING = [
  ['Dani: 5, Anna: 0'],
  ['Dani: 5', 'Dani pick Bratwurst 8.40'],
  ['Dani: 4, Beat: 1'],
  ['', 'Dani ask, { replace: Dani, by: Edi }'],
];

describe('replace', () => {
  it('leaves the strokes and the turn to deal with the seat, and the past with the person', () => {
    expect(stateAfter(evening(CHANGING)).state.evening.dealer).toBe('Edi');
    expect(replay(evening([...CHANGING, ['Edi: 2, Beat: 3', 'Edi pick Bratwurst']]))).toMatchObject({
      strokes: { Beat: 4, Dani: 0, Edi: 0 },
      sausages: { Dani: ['Bratwurst'], Edi: ['Bratwurst'] },
      fines: { Dani: 50, Edi: 0 },
      settlement: { bill: 1440, shares: { Anna: 335, Beat: 335, Cleo: 335, Dani: 185, Edi: 150 } },
    });
  });

  it('lets somebody come back, to another seat and their old account', () => {
    const back = replay(evening([...CHANGING, ['Beat: 4, Edi: 1', '{ replace: Beat, by: Dani }, Dani cut']]));
    expect(back).toMatchObject({ strokes: { Beat: 0, Dani: 5, Edi: 5 }, fines: { Dani: 100 } });
  });

  it('needs no list of who sat there first', () => {
    expect(replay(evening(CHANGING).replace(/^start.*\n/m, ''))).toEqual(replay(evening(CHANGING)));
  });

  it.each([
    [[['', '{ replace: Edi, by: Dani }']], 'unknownPlayer'],
    [[['', '{ replace: Anna, by: Dani }']], 'playerTwice'],
    [[['', '{ replace: Anna }']], 'missingKey'],
    [[['', 'dawn, { replace: Anna, by: Edi }']], 'eveningOver'],
    [[['Anna: 5'], ['Anna: 5', '{ replace: Anna, by: Edi }']], 'pickAwaited'],
  ])('refuses %j', (deals, code) => expect(replay(evening(deals)).error).toMatchObject({ code, deal: deals.length }));
});

it.each([
  ['Bratwurst', 600, ['Bratwurst 840', 'Wurst 2 300']],
  ['bratwurst 8.40', 840, ['Bratwurst 600', 'Wurst 2 300']],
  ['Bratwurst CHF 7.-', 700, ['Bratwurst 840', 'Wurst 2 300']],
  ['Wurst 2', 300, ['Bratwurst 600', 'Bratwurst 840']],
  ['Wurst 2 0', 0, ['Bratwurst 600', 'Bratwurst 840']],
])('pick %s bills %i', (pick, bill, left) => {
  const after = stateAfter(evening([['Anna: 5'], ['Anna: 5', `Anna pick ${pick}`]])).state.evening;
  expect(settle(after).bill).toBe(bill);
  expect(after.board.map(({ name, price }) => `${name} ${price}`)).toEqual(left);
});

it('shares the part of the exempt among the others of each stretch', () => {
  const shares = (exempt) =>
    replay(evening([...CHANGING, ['Edi: 5', `Edi pick Bratwurst, dawn, { exempt: [${exempt}] }`]])).settlement.shares;
  expect(shares('Beat, Cleo')).toEqual({ Anna: 670, Beat: 0, Cleo: 0, Dani: 370, Edi: 300 });
  expect(shares('Anna, Beat, Cleo, Dani')).toEqual({ Anna: 185, Beat: 185, Cleo: 185, Dani: 185, Edi: 600 });
  expect(shares('')).toEqual({ Anna: 335, Beat: 335, Cleo: 335, Dani: 185, Edi: 150 });
});

it('writes all of it back, from inputs and from events', () => {
  const heading = { id: '007', date: '2026-03-14', title: 'Im «Rössli»: Tisch 2' };
  const top = `id: "007"\ndate: 14.3.2026\ntitle: "${heading.title}"`;
  const typed = evening([...CHANGING, ['Edi: 5', 'Edi pick Wurst 2 3.50, { exempt: [Cleo] }']], top);
  const { rules, inputs, ...read } = readEvening(typed);
  expect(read).toEqual(heading);
  const start = ramser.start({ ...RAMSER_RULES, ...rules });
  let state = start;
  const events = inputs.flatMap((input) => {
    const result = step(ramser, state, input);
    state = result.state;
    return result.events;
  });
  for (const text of [eveningText(rules, inputs, heading), recordText({ game: 'ramser', start, events, ...heading })]) {
    expect(replay(text)).toEqual(replay(typed));
    expect(readEvening(text)).toMatchObject(heading);
  }
});

it.each(['2026-02-30', '03/04/2026', 'yesterday'])('refuses the date %s', (date) => {
  expect(replay(evening(CHANGING, `date: ${date}`)).error).toMatchObject({ code: 'notADate', line: 2 });
});
