import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { sumUpDeals, sumUpRounds } from '../../../bots/ramser/arena.ts';
import { EXPERT_SAMPLES } from '../../../bots/ramser/bot.ts';
import { checkRamserRules, FEWEST_PLAYERS, MOST_PLAYERS, type RamserRules } from '../../../ramser/rules.ts';
import { nearest, parseWord } from '../../../record/notation/values.ts';
import { counted, suggestion } from '../../../text/en/grammar.ts';
import { rulesRefusalText } from '../../../text/index.ts';
import { type GameFlags, gameFlag, jsonFlag, setFlag, setupOf, wholeNumber, withExamples } from '../../flags.ts';
import { signed } from '../../games/ramser/advice.ts';
import { columns, print, printJson, progress } from '../../output.ts';
import { refused, wrongUsage } from '../../refusal.ts';
import scoreChunk, { type ArenaSetup, BOT_NAMES, type BotName, type Chunk } from './worker.ts';

interface Flags extends GameFlags {
  readonly players: number;
  readonly deals: number;
  readonly rounds?: number;
  readonly seed: number;
  readonly samples?: number;
  readonly bot: BotName;
  readonly against: BotName;
  readonly threads?: number;
  readonly json?: boolean;
}

const MOST_GAMES = 10_000_000;
const CHUNK = { deals: 20, rounds: 1 };

function botName(text: string): BotName {
  const name = parseWord(text, BOT_NAMES);
  if (name === null) throw new InvalidArgumentError(suggestion(nearest(text, BOT_NAMES), BOT_NAMES));
  return name;
}

function rulesFor({ game = 'ramser', set, players }: Flags): RamserRules {
  if (game !== 'ramser') throw wrongUsage('The arena is for Ramser only. For blackjack, use simulate.');
  const rules = setupOf({ game, set }).rules as RamserRules;
  const refusal = checkRamserRules(rules, players);
  if (refusal) throw wrongUsage(`--set: ${rulesRefusalText(refusal, 'en')}`);
  return rules;
}

/** Every game has its own seed and its own place in the list, so the number of threads changes nothing. */
async function scoreAll(setup: ArenaSetup, total: number, mostThreads: number): Promise<number[]> {
  const size = CHUNK[setup.unit];
  const threads = Math.min(mostThreads, Math.ceil(total / size));
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool =
    threads > 1
      ? new (await import('tinypool')).Tinypool({ filename, minThreads: threads, maxThreads: threads })
      : null;
  const shown = progress('Playing');
  const chunks: number[][] = [];
  let handedOut = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (handedOut < total) {
      const chunk: Chunk = { ...setup, first: handedOut, count: Math.min(size, total - handedOut) };
      handedOut += chunk.count;
      chunks[chunk.first / size] = pool ? await pool.run(chunk) : scoreChunk(chunk);
      done += chunk.count;
      shown.update(done, total);
    }
  };
  try {
    shown.update(0, total);
    await Promise.all(Array.from({ length: threads }, work));
    return chunks.flat();
  } catch (error) {
    throw error instanceof RangeError ? refused(error.message) : error;
  } finally {
    shown.end();
    await pool?.destroy();
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const interval = (mean: number, error: number | null, show: (figure: number) => string): string[][] =>
  error === null ? [] : [['95% interval', `${show(mean - 1.96 * error)} to ${show(mean + 1.96 * error)}`]];

function sumUp({ unit, players }: ArenaSetup, scores: readonly number[]): { result: object; rows: string[][] } {
  if (unit === 'rounds') {
    const result = sumUpRounds(players, scores);
    const share = ['Sausages won', `${percent(result.share)}, where an equal player wins ${percent(1 / players)}`];
    return { result, rows: [share, ...interval(result.share, result.standardError, percent)] };
  }
  const result = sumUpDeals(players, scores);
  const advantage = ['Advantage', `${signed(result.advantage)} a deal (tricks less fines, against the table's mean)`];
  return { result, rows: [advantage, ...interval(result.advantage, result.standardError, signed)] };
}

async function arena(flags: Flags): Promise<void> {
  const { players, seed, bot, against, samples = EXPERT_SAMPLES } = flags;
  const searches = bot === 'expert' || against === 'expert';
  if (flags.samples !== undefined && !searches) throw wrongUsage('--samples is for the expert, who is not playing.');
  const unit = flags.rounds === undefined ? 'deals' : 'rounds';
  const setup: ArenaSetup = { unit, players, seed, samples, bot, against, rules: rulesFor(flags) };
  const scores = await scoreAll(setup, flags.rounds ?? flags.deals, flags.threads ?? availableParallelism());
  const { result, rows } = sumUp(setup, scores);
  if (flags.json) return printJson({ ...result, players, seed, bot, against, samples: searches ? samples : null });
  const games = counted(scores.length, unit.slice(0, -1), unit);
  const setting = `${players} players, ${games} in every seat, seed ${seed}`;
  print(`${bot} against ${against}: ${setting}${searches ? `, ${counted(samples, 'sample', 'samples')}` : ''}`);
  print(columns(rows, 'll'));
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
    .option('--bot <name>', `who is measured: ${BOT_NAMES.join(', ')}`, botName, 'expert')
    .option('--against <name>', 'who plays the other seats', botName, 'baseline')
    .option('--threads <n>', 'changes the time only (default: one for each core)', wholeNumber(1, 256))
    .addOption(gameFlag('ramser, the only game that has an arena'))
    .addOption(setFlag())
    .addOption(jsonFlag())
    .action(arena);
  withExamples(
    command,
    'arena --players 4 --deals 200',
    'arena --players 5 --rounds 10 --bot regular --against ruffer --set blindMustPlay=true',
  );
}
