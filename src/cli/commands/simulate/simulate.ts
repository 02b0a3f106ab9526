import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkPlay, type HiLo, MOST_TRUE_COUNT, type Play } from '../../../analysis/simulator/plan.ts';
import { MOST_DEALS, prepareSimulation } from '../../../analysis/simulator/simulate.ts';
import { resultOf } from '../../../analysis/simulator/tally.ts';
import { type BlackjackRules, BOXES } from '../../../blackjack/rules.ts';
import type { Rappen } from '../../../core/money.ts';
import { parseAmount, parseWhole, plain, splitList } from '../../../record/notation/values.ts';
import { blackjackRefusalText, rulesRefusalText } from '../../../text/index.ts';
import {
  blackjackSetupOf,
  type GameFlags,
  gameFlag,
  jsonFlag,
  setFlag,
  wholeNumber,
  withExamples,
} from '../../flags.ts';
import { print, printJson, progress } from '../../output.ts';
import { wrongUsage } from '../../refusal.ts';
import { simulationText } from './text.ts';
import { simulateOnThreads } from './threads.ts';

interface Flags extends GameFlags {
  readonly deals: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly boxes: number;
  readonly stake?: Rappen;
  readonly perfectPairs?: Rappen;
  readonly houseMoney?: Rappen;
  readonly cash?: true;
  readonly chart?: string;
  readonly hiLo?: true;
  readonly spread?: readonly number[];
  readonly insureFrom?: number | 'never';
  readonly json?: true;
}

const USUAL_HI_LO = { spread: [1, 1, 2, 4, 8], insureFrom: 3 } as const;
const MOST_THREADS = 256;
/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

function amount(text: string): Rappen {
  const read = parseAmount(text);
  if (read === null) throw new InvalidArgumentError('Give an amount in francs, such as 10 or 12.50.');
  return read;
}

function spread(text: string): number[] {
  const multiples = splitList(text).map((word) => parseWhole(word) ?? 0);
  if (multiples.length > 0 && !multiples.includes(0)) return multiples;
  throw new InvalidArgumentError('Give whole multiples of the stake from 1 up, such as 1,1,2,4,8.');
}

function trueCount(text: string): number | 'never' {
  const typed = plain(text);
  if (typed === 'never') return typed;
  const size = parseWhole(typed.replace(/^-/, ''));
  if (size !== null && size <= MOST_TRUE_COUNT) return typed.startsWith('-') ? -size : size;
  throw new InvalidArgumentError(`Give a whole true count from -${MOST_TRUE_COUNT} to ${MOST_TRUE_COUNT}, or never.`);
}

function hiLoOf({ spread = USUAL_HI_LO.spread, insureFrom = USUAL_HI_LO.insureFrom }: Flags): HiLo {
  return { spread, insureFrom: insureFrom === 'never' ? null : insureFrom };
}

/** Adds one flag at a time, so that a refusal names the flag that brought it about. */
function betsOf(rules: BlackjackRules, flags: Flags): Play {
  if (flags.cash && !flags.houseMoney) throw wrongUsage('--cash is about House Money: add --house-money with a stake.');
  const { boxes, stake = rules.minBet, perfectPairs = 0, houseMoney = 0 } = flags;
  const steps: [string, Partial<Play>][] = [
    ['--stake', { stake }],
    ['--perfect-pairs', { perfectPairs }],
    ['--house-money', { houseMoney }],
    ['--spread', flags.hiLo ? { hiLo: hiLoOf(flags) } : {}],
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

async function simulate(flags: Flags): Promise<void> {
  const setup = blackjackSetupOf(flags);
  const { deals, seed = randomInt(2 ** 32), threads = availableParallelism() } = flags;
  const play: Play = {
    ...betsOf(setup.rules, flags),
    ...(flags.chart !== undefined && (await (await import('./chart.ts')).readChart(flags.chart))),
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

  const result = resultOf(tally);
  const interrupted = result.deals < deals;
  if (interrupted) process.exitCode = INTERRUPTED;
  if (flags.json) printJson({ game: setup.game, seed, interrupted, ...result });
  else print(simulationText({ setup, play, seed, wanted: deals, chartFile: flags.chart }, result));
}

export function register(program: Command): void {
  const counting = { hiLo: true };
  const command = program
    .command('simulate')
    .description('play millions of blackjack deals, and report what they came to')
    .addOption(gameFlag())
    .addOption(setFlag())
    .option('--deals <n>', 'how many deals to play', wholeNumber(1, MOST_DEALS), 10_000_000)
    .option('--seed <n>', 'repeats a run (default: a fresh one, which is printed)', wholeNumber(0))
    .option('--threads <n>', 'changes the speed only (default: all cores)', wholeNumber(1, MOST_THREADS))
    .option('--boxes <n>', 'boxes played, each with the same bets', wholeNumber(1, BOXES), 1)
    .option('--stake <francs>', "the main stake (default: the table's minimum)", amount)
    .option('--perfect-pairs <francs>', 'bet this on Perfect Pairs', amount)
    .option('--house-money <francs>', 'bet this on House Money, and add the winnings where that pays', amount)
    .option('--cash', 'always cash House Money winnings')
    .option('--chart <file>', 'play this chart, as `chart --json` writes it (default: the best one)')
    .option('--hi-lo', 'count cards, and bet and insure by the true count')
    .addOption(
      new Option(
        '--spread <multiples>',
        `of the stake, at a true count of 0 or less, 1, 2 and so on (default: ${USUAL_HI_LO.spread})`,
      )
        .argParser(spread)
        .implies(counting),
    )
    .addOption(
      new Option('--insure-from <count>', `a true count, or never (default: ${USUAL_HI_LO.insureFrom})`)
        .argParser(trueCount)
        .implies(counting),
    )
    .addOption(jsonFlag())
    .action(simulate);
  withExamples(
    command,
    'simulate --game ragaz --deals 1e6 --perfect-pairs 5 --house-money 5',
    'simulate --game classic --deals 1e6 --spread 1,1,2,4,8 --seed 7 --json',
  );
}
