import { describe, expect, test } from 'vitest';
import { step } from '../../../../src/core/game.ts';
import { ramser } from '../../../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../../../src/ramser/rules.ts';
import { parseTwint } from '../../../../src/slate/evening/twint.ts';
import { chatMessage } from '../../../../src/web/games/ramser/evening/chat-message.ts';
import de from '../../../../src/web/text/de/settlement.ts';
import en from '../../../../src/web/text/en/settlement.ts';

function eveningAfter(inputs, rules = {}) {
  let state = ramser.start({ ...RAMSER_RULES, target: 6, ...rules });
  for (const input of [{ type: 'round', players: ['Anna', 'Beat', 'Cleo', 'Dani'] }, ...inputs]) {
    const done = step(ramser, state, input);
    if (!('state' in done)) throw new Error(done.code);
    state = done.state;
  }
  return state.evening;
}

const annaSweeps = {
  type: 'tricks',
  tricks: [
    { player: 'Anna', tricks: 5 },
    { player: 'Beat', tricks: 0 },
  ],
};
const cervelat = [annaSweeps, annaSweeps, { type: 'pick', player: 'Anna', sausage: 'Cervelat' }];
const message = (evening, twint = null, language = 'en') =>
  chatMessage({ de, en }[language], evening, (player) => player, twint);

describe('the message for a chat', () => {
  test('works out the sum, and adds a fine still owed to that payment alone', () => {
    const evening = eveningAfter([
      ...cervelat,
      { type: 'owe', player: 'Beat', amount: 50 },
      { type: 'buyer', player: 'Cleo' },
    ]);
    expect(message(evening, '079 123 45 67').split('\n')).toEqual([
      'Ramser, Morgengrauen: 2 deals, 1 sausage',
      '',
      'Cervelat (Anna) 4.50',
      '',
      'Sausages: 4.50',
      'Less the glass: -1.00',
      'To split: CHF 3.50',
      '',
      'Shares:',
      'Anna 0.90',
      'Beat 0.90',
      'Cleo 0.85',
      'Dani 0.85',
      '',
      'Cleo gets the glass, with 0.50 in it.',
      'Anna pays Cleo: CHF 0.90',
      'Beat pays Cleo: CHF 1.40 (with 0.50 of fines owed)',
      'Dani pays Cleo: CHF 0.85',
      'TWINT to Cleo: 079 123 45 67',
    ]);
  });

  test('has the buyer pay out a glass that holds more than the bill', () => {
    const text = message(eveningAfter([...cervelat, { type: 'buyer', player: 'Cleo' }], { fine: 425 }), null, 'de');
    expect(text).toContain('Anna erhält 1.00 zurück');
    expect(text).toContain('Cleo zahlt an Anna: CHF 1.00');
    expect(text).not.toContain('TWINT');
  });

  test('shows the rounding, and names no payment before there is a buyer', () => {
    const text = message(eveningAfter(cervelat, { fine: 21 }), '079 123 45 67');
    expect(text).toContain('Less the glass: -0.42\nRounded to 5 Rappen: 0.02\nTo split: CHF 4.10');
    expect(text).not.toMatch(/pays|TWINT/);
  });
});

describe('a TWINT number', () => {
  test.each([
    '0791234567',
    ' 079 123 45 67 ',
    '079/123.45.67',
    '079–123–45–67',
    '+41 79 123 45 67',
    '+41 (0)79 123 45 67',
    '0041791234567',
    '\u202a+41\u00a079\u00a0123\u00a045\u00a067\u202c',
  ])('is read from %j', (typed) => expect(parseTwint(typed)).toBe('079 123 45 67'));

  test('may be foreign', () => expect(parseTwint('00423 791 23 45')).toBe('+4237912345'));

  test.each(['', '079 123 45', '079 123 45 678', '044 123 45 67', '+41 44 123 45 67', 'ask Anna'])(
    'is not guessed from %j',
    (typed) => expect(parseTwint(typed)).toBeNull(),
  );
});
