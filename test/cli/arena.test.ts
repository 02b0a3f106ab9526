import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { playArena } from '../../src/bots/ramser/arena.ts';
import { baselineBot } from '../../src/bots/ramser/baseline.ts';
import { playAtLevel } from '../../src/bots/ramser/bot.ts';
import { calibrationReport } from '../../src/cli/commands/arena/report.ts';
import { ROOT, spieltisch } from '../support/cli.ts';

const arena = (line, ...more) => spieltisch(['arena', ...line.split(' '), ...more]);

describe('spieltisch arena', () => {
  it('takes --game for Ramser, and for no other', () => {
    expect(arena('--game ramser --bot baseline --deals 2 --json').json[0].advantage).toBe(0);
    expect(arena('--game ragaz')).toMatchObject({ status: 2, stderr: expect.stringContaining('Ramser only') });
  });

  it('gives the same result on any number of threads, and as the library', () => {
    const line = '--players 5 --deals 21 --seed 7 --bot beginner --json --threads';
    const [one, two] = [arena(`${line} 1`), arena(`${line} 2`)];
    expect(two.stdout).toBe(one.stdout);
    expect(two.stderr).toBe('');
    const challenger = (view, seed) => playAtLevel(view, seed, 'beginner');
    expect(one.json).toMatchObject([playArena({ players: 5, deals: 21, seed: 7, challenger })]);
  });

  it('measures the expert against the baseline unless told otherwise', () => {
    expect(arena('--players 4 --deals 2 --samples 10').stdout).toMatch(
      /^expert against baseline: 4 players, 2 deals .* 10 samples\nAdvantage .*\n95% interval .* to /,
    );
  });

  it('counts sausages over rounds', () => {
    expect(arena('--rounds 1 --bot Ruffer --against ruffer --set target=6').stdout).toContain('Sausages won  25.0%');
  });

  it('takes house rules in a line as from --set', () => {
    const [usual, byLine, bySet] = ['', ' --rules blindMustPlay=true', ' --set blindMustPlay=true'].map(
      (rules) => arena(`--bot random --deals 10 --json${rules}`).json,
    );
    expect(byLine).toEqual(bySet);
    expect(byLine).not.toEqual(usual);
  });

  it.each([
    ['--rules junk', '--rules: '],
    ['--players 6', 'from 4 to 5'],
    ['--bot expret', 'Did you mean "expert"?'],
  ])('calls %s wrong usage', (line, message) => {
    expect(arena(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('arena --calibration', () => {
  it('sorts every call into a tenth, and sets foretold beside met', () => {
    const [result] = arena('--calibration --against beginner --deals 12 --samples 60 --threads 1 --json').json;
    expect(result).toMatchObject({ deals: 12, bot: 'expert', against: 'beginner' });
    expect(result.calls).toBeGreaterThan(25);
    expect(result.tenths.reduce((calls, tenth) => calls + tenth.calls, 0)).toBe(result.calls);
    for (const { from, fineRisk } of result.tenths) expect(Math.floor(10 * fineRisk.foretold) / 10).toBe(from);
    expect(arena('--calibration --deals 1 --samples 20').stdout).toMatch(/^expert against expert.*\nRisk +Calls +Fine/);
  });

  it('states no error for a single call', () => {
    const { text, json } = calibrationReport([[{ fineRisk: 0.25, tricks: 1, taken: 0 }]]);
    expect(json).toMatchObject({ fineRisk: { standardError: null }, tricks: { standardError: null } });
    expect(text).toMatch(/^20-30% +1 +25.0% +100.0% +\? +1.000 +0.000 +\?$/m);
  });
});

describe('a bot from a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'arena '));
  afterAll(() => rmSync(folder, { recursive: true }));
  const library = pathToFileURL(join(ROOT, 'dist/library/bots.js'));
  const file = (name, source) => {
    writeFileSync(join(folder, name), source);
    return join(folder, name);
  };

  it('plays on either side and on several threads as in the library, and cannot spoil the cards', () => {
    const path = file(
      'fearless.mjs',
      `import { baselineBot } from '${library}';
      export default (view) => {
        const move = baselineBot(view);
        view.hand.length = 0;
        return move.type === 'out' ? { type: 'in' } : move;
      };`,
    );
    const fearless = (view) => (baselineBot(view).type === 'out' ? { type: 'in' } : baselineBot(view));
    expect(arena('--deals 25 --threads 2 --json --bot', path).json).toMatchObject([
      { ...playArena({ players: 4, deals: 25, challenger: fearless }), bot: path },
    ]);
    expect(arena('--deals 5 --json --bot baseline --against', path).json).toMatchObject([
      playArena({ players: 4, deals: 5, challenger: baselineBot, opponent: fearless }),
    ]);
  });

  it.each([
    ['missing.mjs', null, /--bot: There is no file .*missing\.mjs/],
    ['broken.mjs', 'export default (', /broken\.mjs cannot be loaded: SyntaxError/],
    ['named.mjs', 'export const bot = () => {};', /named\.mjs has no bot: its default export/],
    ['throws.mjs', 'export default () => {\n  throw new Error("oh");\n};', /deal \d+: .* threw Error: oh \(line 2\)/],
    ['throws.mjs/bot.mjs', null, /--bot: There is no file/],
    ['silent.mjs', 'export default () => {};', /silent\.mjs returned undefined\. A move is/],
    ['circle.mjs', 'export default (view) => Object.assign(view, { type: "in", view });', /circle\.mjs returned </],
    ['exits.mjs', 'export default () => process.exit(0);', /A bot ended the program/],
    ['async.mjs', 'export default async () => { throw 1; };', /async\.mjs returned a promise/],
    [
      'cheats.mjs',
      'export default () => ({ type: "in" });',
      /cheats\.mjs made the illegal move .*\n\{"type":"blind"\}/,
    ],
  ])('%s ends the command with a clear error', (name, source, message) => {
    const path = source === null ? join(folder, name) : file(name, source);
    const { status, stdout, stderr } = arena(`--deals 21 --threads ${name === 'throws.mjs' ? 2 : 1} --bot`, path);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
