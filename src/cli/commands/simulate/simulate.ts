import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { strategyFor } from '../../../analysis/analyse.ts';
import { bestSpread, USUAL_RISK } from '../../../analysis/counting/best-spread.ts';
import { type Counting, checkPlay, type Play } from '../../../analysis/simulator/plan.ts';
import { MOST_DEALS, prepareSimulation } from '../../../analysis/simulator/simulate.ts';
import { resultOf } from '../../../analysis/simulator/tally.ts';
import { type BlackjackRules, BOXES } from '../../../blackjack/rules.ts';
import type { Rappen } from '../../../core/money.ts';
import { parseAmount, parseShare, plain } from '../../../record/notation/values.ts';
import { blackjackRefusalText, rulesRefusalText } from '../../../text/index.ts';
import { countFlag, spreadFlag, spreadFromFlag, wholeCount } from '../../counting-flags.ts';
import {
  blackjackSetupOf,
  type GameFlags,
  gameFlag,
  jsonFlag,
  rulesFlag,
  setFlag,
  wholeNumber,
  withExamples,
} from '../../flags.ts';
import { print, printJson, progress } from '../../output.ts';
import { wrongUsage } from '../../refusal.ts';
import { type CounterFlags, countingOf } from './counting.ts';
import { simulationText } from './text.ts';
import { simulateOnThreads } from './threads.ts';

interface Flags extends GameFlags, CounterFlags {
  readonly deals: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly boxes: number;
  readonly stake?: Rappen;
  readonly perfectPairs?: Rappen;
  readonly houseMoney?: Rappen;
  readonly cash?: true;
  readonly chart?: string;
  readonly bankroll?: Rappen;
  readonly risk?: number;
  readonly json?: true;
}

const MOST_THREADS = 256;
/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

function amount(text: string): Rappen {
  const read = parseAmount(text);
  if (read === null) throw new InvalidArgumentError('Give an amount in francs, such as 10 or 12.50.');
  return read;
}

const countOrNever = (text: string): number | 'never' => (plain(text) === 'never' ? 'never' : wholeCount(text));

function share(text: string): number {
  const read = parseShare(text);
  if (read !== null && read > 0 && read < 1) return read;
  throw new InvalidArgumentError('Give a share above 0 and below 1, such as 0.05 or 5%.');
}

/** Adds one flag at a time, so that a refusal names the flag that brought it about. */
function betsOf(rules: BlackjackRules, flags: Flags, counting: Counting | undefined): Play {
  if (flags.cash && !flags.houseMoney) throw wrongUsage('--cash is about House Money: add --house-money with a stake.');
  const { boxes, stake = rules.minBet, perfectPairs = 0, houseMoney = 0 } = flags;
  const steps: [string, Partial<Play>][] = [
    ['--stake', { stake }],
    ['--perfect-pairs', { perfectPairs }],
    ['--house-money', { houseMoney }],
    ['--spread', counting ? { counting } : {}],
  ];
  let play: Play = { rules, boxes };
  for (const [flag, bets] of steps) {
    play = { ...play, ...bets };
    const refused = checkPlay(play);
    if (refused?.of === 'bet') throw wrongUsage(`${flag}: ${blackjackRefusalText(refused.refusal, 'en')}`);
    if (refused) throw wrongUsage(`${flag}: ${rulesRefusalText(refused.refusal, 'en')}`);
  }
  return play;
}

async function chartIn(file: string, rules: BlackjackRules) {
  return (await import('../../chart-file.ts')).readChartFile(file, rules, () => strategyFor(rules).chart);
}

async function simulate(flags: Flags): Promise<void> {
  const setup = blackjackSetupOf(flags);
  const { deals, seed = randomInt(2 ** 32), threads = availableParallelism() } = flags;
  const { boxes, bankroll, risk = USUAL_RISK, stake = setup.rules.minBet } = flags;
  if (flags.chart === '-' && flags.indices === '-') throw wrongUsage('Standard input (-) can be read only once.');
  const counting = await countingOf(setup.rules, flags);
  if (flags.risk !== undefined && !(counting && bankroll !== undefined)) {
    throw wrongUsage('--risk is about the best spread: add --bankroll and --count.');
  }
  const bets = betsOf(setup.rules, flags, counting);
  const { leftOut = [], ...written } = flags.chart === undefined ? {} : await chartIn(flags.chart, setup.rules);
  const play: Play = {
    ...bets,
    ...written,
    ...(flags.cash && { addAgainst: {} }),
  };

  // Only the first Ctrl-C is caught, so a second one ends the process at once.
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const shown = progress('Simulating');
  const tally = await simulateOnThreads(prepareSimulation({ ...play, deals, seed }), {
    threads,
    signal: stop.signal,
    onProgress: (done) => shown.update(done, deals),
  }).finally(() => shown.end());
  process.off('SIGINT', interrupt);

  const result = resultOf(tally, flags);
  const limits = { boxes, stake, risk, maxBet: setup.rules.maxBet, sitsOut: counting?.spread.includes(0) ?? false };
  const best =
    result.byCount && bankroll !== undefined ? bestSpread(result.byCount, { ...limits, bankroll }) : undefined;
  const interrupted = result.deals < deals;
  if (interrupted) process.exitCode = INTERRUPTED;
  if (flags.json)
    printJson({
      game: setup.game,
      seed,
      interrupted,
      ...(leftOut.length > 0 && { leftOut }),
      ...result,
      bestSpread: best,
    });
  else
    print(
      simulationText(
        { setup, play, seed, wanted: deals, chartFile: flags.chart, leftOut, bankroll, risk, best },
        result,
      ),
    );
}

export function register(program: Command): void {
  const command = program
    .command('simulate')
    .description('play millions of blackjack deals, and report what they came to')
    .addOption(gameFlag())
    .addOption(rulesFlag())
    .addOption(setFlag())
    .option('--deals <n>', 'how many deals to play', wholeNumber(1, MOST_DEALS), 10_000_000)
    .option('--seed <n>', 'repeats a run (default: a fresh one, which is printed)', wholeNumber(0))
    .option('--threads <n>', 'changes the speed only (default: all cores)', wholeNumber(1, MOST_THREADS))
    .option('--boxes <n>', 'boxes played, each with the same bets', wholeNumber(1, BOXES), 1)
    .option('--stake <francs>', "the main stake (default: the table's minimum)", amount)
    .option('--perfect-pairs <francs>', 'bet this on Perfect Pairs', amount)
    .option('--house-money <francs>', 'bet this on House Money, and add the winnings where that pays', amount)
    .option('--cash', 'always cash House Money winnings')
    .option('--chart <file>', 'play this chart, from `chart` or a spreadsheet (default: the best one)')
    .addOption(countFlag())
    .addOption(new Option('--hi-lo', 'short for --count hi-lo').conflicts('count'))
    .addOption(spreadFlag())
    .addOption(spreadFromFlag())
    .option('--indices <file>', 'leave the chart at these counts, as `indices` writes them')
    .option('--insure-from <count>', 'a count, or never (default: 3 for Hi-Lo, else where it pays)', countOrNever)
    .option('--bankroll <francs>', 'add the risk of ruin and, with a count, the best spread', amount)
    .option('--risk <share>', `the risk of ruin that the best spread may run (default: ${100 * USUAL_RISK}%)`, share)
    .addOption(jsonFlag())
    .action(simulate);
  withExamples(
    command,
    'simulate --game ragaz --deals 1e6 --perfect-pairs 5 --house-money 5',
    'simulate --game classic --deals 1e6 --spread 1,1,2,4,8 --seed 7 --json',
    'simulate --game classic --deals 1e6 --count zen --spread 0,0,1,2,4,8 --bankroll 5000',
  );
}
