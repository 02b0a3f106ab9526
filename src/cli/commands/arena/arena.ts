import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { EXPERT_SAMPLES } from '../../../bots/ramser/bot.ts';
import { checkRamserRules, FEWEST_PLAYERS, MOST_PLAYERS, type RamserRules } from '../../../ramser/rules.ts';
import { nearest, parseWord } from '../../../record/notation/values.ts';
import { counted, suggestion } from '../../../text/en/grammar.ts';
import { rulesRefusalText } from '../../../text/index.ts';
import {
  type GameFlags,
  gameFlag,
  jsonFlag,
  rulesFlag,
  setFlag,
  setupOf,
  wholeNumber,
  withExamples,
} from '../../flags.ts';
import { print, printError, printJson, progress } from '../../output.ts';
import { EXIT, refused, wrongUsage } from '../../refusal.ts';
import { BOT_NAMES, type BotSource, isFile, labelOf } from './bots.ts';
import { calibrationReport, dealsReport, type Report, roundsReport } from './report.ts';
import playChunk, { type ArenaSetup, type Chunk, type Results } from './worker.ts';

interface Flags extends GameFlags {
  readonly players: number;
  readonly deals: number;
  readonly rounds?: number;
  readonly seed: number;
  readonly samples?: number;
  readonly bot: BotSource;
  readonly against?: BotSource;
  readonly calibration?: boolean;
  readonly threads?: number;
  readonly json?: boolean;
}

const MOST_GAMES = 10_000_000;
const CHUNK = { deals: 20, rounds: 1, calibration: 10 };

function botSource(text: string): BotSource {
  const looksLikePath = /[./\\]/.test(text);
  const name = looksLikePath ? null : parseWord(text, BOT_NAMES);
  if (name !== null) return { name };
  if (looksLikePath || isFile(text)) return { file: text };
  throw new InvalidArgumentError(`${suggestion(nearest(text, BOT_NAMES), BOT_NAMES)} Or give the path of a module.`);
}

function rulesFor(flags: Flags): RamserRules {
  const { game = 'ramser', players, set } = flags;
  if (game !== 'ramser') throw wrongUsage('The arena is for Ramser only. For blackjack, use simulate.');
  const rules = setupOf({ ...flags, game }).rules as RamserRules;
  const refusal = checkRamserRules(rules, players);
  if (refusal) throw wrongUsage(`${set ? '--set' : '--rules'}: ${rulesRefusalText(refusal, 'en')}`);
  return rules;
}

/** Node would end without a word, and perhaps with status 0. */
function endedEarly(): void {
  printError('A bot ended the program, or waits for something that never comes.');
  process.exitCode = EXIT.refused;
}

/** Every game has its own seed and its own place in the list, so the number of threads changes nothing. */
async function playAll<Task extends keyof Results>(
  task: Task,
  setup: ArenaSetup,
  total: number,
  mostThreads: number,
): Promise<Results[Task][]> {
  const size = CHUNK[task];
  const threads = Math.min(mostThreads, Math.ceil(total / size));
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool =
    threads > 1
      ? new (await import('tinypool')).Tinypool({ filename, minThreads: threads, maxThreads: threads })
      : null;
  const shown = progress('Playing');
  const chunks: Results[Task][][] = [];
  let handedOut = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (handedOut < total) {
      const chunk: Chunk<Task> = { ...setup, task, first: handedOut, count: Math.min(size, total - handedOut) };
      handedOut += chunk.count;
      chunks[chunk.first / size] = await (pool ? pool.run(chunk) : playChunk(chunk));
      done += chunk.count;
      shown.update(done, total);
    }
  };
  process.once('exit', endedEarly);
  try {
    shown.update(0, total);
    await Promise.all(Array.from({ length: threads }, work));
    return chunks.flat() as Results[Task][];
  } catch (error) {
    throw error instanceof RangeError ? refused(error.message) : error;
  } finally {
    process.off('exit', endedEarly);
    shown.end();
    await pool?.destroy();
  }
}

async function measure(setup: ArenaSetup, flags: Flags): Promise<Report> {
  const { players, deals, rounds, threads = availableParallelism() } = flags;
  if (flags.calibration) return calibrationReport(await playAll('calibration', setup, deals, threads));
  if (rounds !== undefined) return roundsReport(players, await playAll('rounds', setup, rounds, threads));
  return dealsReport(players, await playAll('deals', setup, deals, threads));
}

async function arena(flags: Flags): Promise<void> {
  const { players, seed, samples = EXPERT_SAMPLES, calibration = false } = flags;
  const sources = { bot: flags.bot, against: flags.against ?? { name: calibration ? 'expert' : 'baseline' } } as const;
  const [bot, against] = [labelOf(sources.bot), labelOf(sources.against)];
  const searches = calibration || bot === 'expert' || against === 'expert';
  if (flags.samples !== undefined && !searches) throw wrongUsage('--samples is for the expert, who is not playing.');
  for (const [flag, source] of Object.entries(sources)) {
    if ('file' in source && !isFile(source.file)) throw refused(`--${flag}: There is no file ${resolve(source.file)}`);
  }
  const { json, text } = await measure({ ...sources, players, seed, samples, rules: rulesFor(flags) }, flags);
  if (flags.json) return printJson({ ...json, players, seed, bot, against, samples: searches ? samples : null });
  const games = flags.rounds ? counted(flags.rounds, 'round', 'rounds') : counted(flags.deals, 'deal', 'deals');
  const setting = `${players} players, ${games} in every seat, seed ${seed}`;
  print(`${bot} against ${against}: ${setting}${searches ? `, ${counted(samples, 'sample', 'samples')}` : ''}`);
  print(text);
}

export function register(program: Command): void {
  const games = wholeNumber(1, MOST_GAMES);
  const command = program
    .command('arena')
    .description('measure a Ramser bot against others on duplicate deals')
    .option('--players <n>', '4 or 5', wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS), FEWEST_PLAYERS)
    .option('--deals <n>', 'how many deals, each played once in every seat', games, 200)
    .addOption(
      new Option('--rounds <n>', 'play whole rounds instead, and count sausages').argParser(games).conflicts('deals'),
    )
    .option('--seed <n>', 'decides the cards', wholeNumber(0), 1)
    .option(
      '--samples <n>',
      `deals that the expert samples for a move (default: ${EXPERT_SAMPLES})`,
      wholeNumber(1, 1e6),
    )
    .addOption(
      new Option('--bot <name or file>', `who is measured: ${BOT_NAMES.join(', ')}, or an ES module that exports a bot`)
        .argParser(botSource)
        .default({ name: 'expert' }, 'expert'),
    )
    .option('--against <name or file>', 'who plays the other seats (default: baseline)', botSource)
    .addOption(
      new Option('--calibration', 'compare the advice with what came true (against experts, unless told)').conflicts(
        'rounds',
      ),
    )
    .option('--threads <n>', 'changes the time only (default: one for each core)', wholeNumber(1, 256))
    .addOption(gameFlag('ramser, the only game that has an arena'))
    .addOption(rulesFlag())
    .addOption(setFlag())
    .addOption(jsonFlag())
    .action(arena);
  withExamples(
    command,
    'arena --players 4 --deals 200',
    'arena --calibration --deals 100',
    'arena --players 5 --rounds 10 --bot regular --against ruffer --set blindMustPlay=true',
  );
}
