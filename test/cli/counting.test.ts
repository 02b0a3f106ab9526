import { describe, expect, test } from 'vitest';
import { reference } from '../analysis/reference.ts';
import { spieltisch } from '../support/cli.ts';

const run = (line: string, input?: string) => spieltisch(line.split(' '), input);

describe('counting on the command line', () => {
  test('simulate plays the file that indices writes, and finds a spread for the bankroll', () => {
    const { stdout: file } = run('indices --game classic --count zen --most 5');
    expect(file).toMatch(/^# Zen, by the true count, rounded down\. Its betting correlation is 0\.9\d\d\.$/m);
    expect(file).toMatch(/^16 vs T stand >= 0 +# 0\.\d{4}$/m);
    const { stdout } = run(
      'simulate --game classic --deals 1e6 --seed 1 --count Zen --indices - --bankroll 9000',
      file,
    );
    const [, insureFrom] = /--insure-from (\d+)/.exec(file);
    expect(stdout).toContain(`Zen with the spread 1,1,2,4,8, insurance from a true count of ${insureFrom}, 5 indices`);
    expect(stdout).toMatch(/^Risk of ruin +[\d.]+% +of ever losing CHF 9'000\.00/m);
    expect(stdout).toMatch(/^ +\+4 +[\d.]+% +[+-][\d.]+% +0\.\d\d% +[\d.]+ +8$/m);
    expect(stdout).toMatch(/The (best spread for this bankroll|safest) is 1,/);
  });

  test('ten tags play like the count of that name', () => {
    const [named, typed] = ['ko', '-1,1,1,1,1,1,1,0,0,-1'].map(
      (count) => run(`simulate --game classic --deals 1e4 --seed 1 --count ${count} --spread-from -4 --json`).json,
    );
    expect(typed).toEqual(named);
    expect(named[0].byCount.toSorted((a, b) => b.share - a.share)[0].count).toBe(-20);
  });

  test('own tags are named with their cards, and a short run says that it is rough', () => {
    const { stdout } = run('simulate --game classic --deals 1e4 --seed 1 --count -1,0,0,0,1,0,0,0,0,0');
    expect(stdout).toContain('The count A:-1 2:0 3:0 4:0 5:+1 6:0');
    expect(stdout).toContain('Play more deals.');
  });

  test.each([
    ['--count 1,1,1,1,1,0,0,0,-1,-1', 2, 'The ace comes first'],
    ['--indices -', 1, 'standard input: Line 2: "fold" is not a move.'],
    ['--count 1,2', 2, 'ten tags from ace to ten'],
    ['--spread 0,0', 2, 'not at every count'],
  ])('simulate refuses %s', (flags, status, cause) => {
    const result = run(`simulate --game classic ${flags}`, '16 vs T stand >= 0\n15 vs T fold >= 4');
    expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(cause)]);
  });
});

describe('edge and chart for any shoe and any chart', () => {
  const [{ chart, ev }] = reference('presets');

  test('edge values a chart, and names its mistake', () => {
    const own = JSON.stringify({ ...chart, hard: { ...chart.hard, 11: chart.hard[11].with(8, 'Dh') } });
    const [result] = run('edge --game ragaz --chart - --json', own).json;
    expect(result.mistakes).toEqual([
      { table: 'hard', row: '11', upcard: 'T', code: 'Dh', best: 'H', cost: expect.closeTo(ev - result.ev, 12) },
    ]);
  });

  test('both say where a shoe might run out, and refuse one that is too small', () => {
    expect(run('chart --game ragaz --shoe 0,0,0,0,0,1,0,0,0,20').stdout).toContain('might run out');
    const { status, json } = run('edge --game ragaz --shoe 0,0,0,0,0,1,0,0,0,3 --json');
    expect([status, json[0].error.code]).toEqual([1, 'shoeCouldRunOut']);
  });
});
