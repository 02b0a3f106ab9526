import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { reference } from '../analysis/reference.ts';
import { MAIN, spieltisch } from '../support/cli.ts';

const [{ chart }, , classic] = reference('presets');
const simulate = (flags: string, input?: string) => spieltisch(['simulate', ...flags.split(' ')], input);
/** Working out the best chart is most of a short run's time, so these runs are given it. */
const atClassic = (flags: string) => simulate(`--game classic --chart - ${flags}`, JSON.stringify(classic.chart));

describe('spieltisch simulate', () => {
  test('gives the same result on one thread and on three', () => {
    const run = (threads) => atClassic(`--deals 2'000'001 --seed 7 --threads ${threads} --json`);
    const { status, stderr, json } = run(1);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(json).toMatchObject([
      { game: 'classic', seed: 7, deals: 2_000_001, staked: 400_000_200, interrupted: false },
    ]);
    expect(json[0].sd).toBeCloseTo(1.11, 2);
    expect(run(3).json).toEqual(json);
  });

  test('tells people what was played, and each bet’s share', () => {
    const { stdout } = simulate(
      '--game ragaz --set penetration=75% --deals 2e4 --seed 1 --boxes 2 --stake 12,50 --perfect-pairs 5.- --house-money 5 --cash --insure-from -1',
    );
    expect(stdout).toContain('2 boxes at CHF 12.50, Perfect Pairs CHF 5.00, House Money CHF 5.00 (cashed)');
    expect(stdout).toContain('Hi-Lo with the spread 1,1,2,4,8, insurance from a true count of -1');
    expect(stdout).toContain("20'000 deals, seed 1");
    expect(stdout).toMatch(/^Insurance +[\d'.]+ /m);
    expect(stdout).toMatch(/^House Money +200'000\.00 +-[\d'.]+ +-2\d\.\d+% /m);
  });

  test.each([
    ['no text', () => 'PK\0\0'],
    ['too large', () => ' '.repeat(20_000_001)],
  ])('refuses a chart file that is %s in one line', (_, input) => {
    const { status, stderr } = simulate('--game ragaz --chart -', input());
    expect([status, stderr]).toEqual([1, 'error: standard input: A chart is plain text of at most 20 MB.\n']);
  });

  test('plays a chart from a file, and names a cell that is wrong', () => {
    const standing = Object.fromEntries(Object.entries(chart.hard).map(([row, cells]) => [row, cells.map(() => 'S')]));
    const run = (hard) =>
      simulate('--game ragaz --deals 20000 --seed 1 --chart - --json', JSON.stringify({ ...chart, hard }));
    expect(run(standing).json[0].ev).toBeLessThan(-0.08);
    const { status, stderr } = run({ ...standing, 16: standing[16].with(8, 'P') });
    expect(status).toBe(1);
    expect(stderr).toContain('standard input: "hard 16 against T": ');
  });

  test.each([
    ['--game ramser', 'blackjack only'],
    ['--game classic --perfect-pairs 5', '--perfect-pairs: '],
    ['--game ragaz --spread 1,60', '--spread: '],
    ['--game ragaz --cash', '--house-money'],
  ])('refuses %s', (flags, cause) => {
    const { status, stdout, stderr } = simulate(flags);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });

  test('shows progress on a terminal, and on Ctrl-C prints what a shorter run would', async () => {
    const flags = '--seed 3 --threads 2 --json';
    const terminal = 'data:text/javascript,process.stderr.isTTY = true';
    const args = ['--import', terminal, MAIN, 'simulate', '--game', 'classic', ...flags.split(' '), '--deals', '1e12'];
    const child = spawn(process.execPath, args, { timeout: 100_000, killSignal: 'SIGKILL' });
    const output = child.stdout.toArray();
    expect(String(await once(child.stderr, 'data'))).toContain('Simulating 0%');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    const stopped = JSON.parse((await output).join(''));
    expect(stopped.interrupted).toBe(true);
    expect(atClassic(`${flags} --deals ${stopped.deals}`).json).toEqual([{ ...stopped, interrupted: false }]);
  });
});
