import { expect, test } from 'vitest';

const textIn = async (language, area) => (await import(`../../../src/web/text/${language}/${area}.ts`)).default;

test.each([
  ['en', ['You take the Blind.', 'Only you are in', 'Cervelat for you!', 'Rigi pays you', 'You get the glass']],
  ['de', ['Du nimmst den Blind.', 'Nur du steigst ein', 'Cervelat für dich!', 'Rigi zahlt an dich', 'Du erhältst']],
  ['fr', ['Tu prends le Blind.', 'contre toi', 'Cervelat pour toi', 'Rigi te paie', 'Tu reçois le verre']],
])('in %s, sentences about somebody who plays alone speak to them', async (language, expected) => {
  const areas = ['table', 'ramser', 'evening', 'settlement'];
  const [{ you }, ramser, evening, settlement] = await Promise.all(areas.map((area) => textIn(language, area)));
  expect([
    ramser.told.tookBlind(you),
    ramser.alone(you),
    evening.takes(you, 'Cervelat'),
    settlement.payment('Rigi', you).join(' '),
    settlement.getsGlass(you, '1.50'),
  ]).toEqual(expected.map((words) => expect.stringContaining(words)));
});
