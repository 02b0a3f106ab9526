/** What is public has to keep working: add to these lists, and never take from them. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { spieltisch } from '../support/cli.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const words = (text) => text.split(' ').sort();

const EXPORTS = {
  spieltisch: 'DECK formatFrancs isCard isRefusal pick rankOf seededRandom shuffled step suitOf',
  'spieltisch/blackjack': 'PRESETS blackjack blackjackRefusalText cardsToShuffle checkBlackjackRules totalOf',
  'spieltisch/ramser':
    'BAELLI RAMSER_RULES beats checkRamserRules dealPack isTrump packFor playersInTurn ramser ramserRefusalText settle',
  'spieltisch/record': 'recordErrorText recordText replay stateAfter verify',
  'spieltisch/analysis': 'adviseBlackjack adviseHand analyse simulate',
  'spieltisch/bots': 'adviseRamser baselineBot blackjackBot playArena playArenaRounds ramserBot randomBot reviewDeal',
};

const FLAGS = {
  serve: 'data port host public-url trust-proxy database-url keep-days log-level',
  backup: 'data',
  replay: 'json',
  verify: 'json',
  advise: 'game set hand dealer shoe seed samples json',
  edge: 'game set json',
  chart: 'game set json',
  simulate:
    'game set deals seed threads boxes stake perfect-pairs house-money cash chart hi-lo spread insure-from json',
  arena: 'players deals rounds seed samples bot against set threads json',
};

it('has no other subpath', () => {
  const subpaths = Object.keys(JSON.parse(read('package.json')).exports).map((path) => path.replace('.', 'spieltisch'));
  expect(subpaths).toEqual([...Object.keys(EXPORTS), 'spieltisch/package.json']);
});

it.each(Object.entries(EXPORTS))('%s exports these, and the manual names each', async (path, names) => {
  expect(Object.keys(await import(path)).sort()).toEqual(words(names));
  expect(words(names).filter((name) => !new RegExp(`\`${name}\\b`).test(read('docs/library.md')))).toEqual([]);
});

it.each(Object.entries(FLAGS))('%s takes these flags, and its help has an example', (command, flags) => {
  const { stdout } = spieltisch([command, '--help']);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag);
  expect(listed.sort()).toEqual(words(`${flags} help`));
  expect(stdout).toMatch(new RegExp(`Examples?:\\n +spieltisch ${command}\\b`));
});
