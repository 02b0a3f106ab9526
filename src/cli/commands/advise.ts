import { type Command, InvalidArgumentError } from 'commander';
import { parseCard, parseRank, parseWhole, splitList } from '../../record/notation/values.ts';
import { quoted } from '../../text/en/grammar.ts';
import { blackjackSetupOf, type GameFlags, gameFlag, jsonFlag, setFlag, wholeNumber, withExamples } from '../flags.ts';
import type { Named } from '../games/blackjack/advice.ts';
import { GAMES } from '../games/games.ts';
import { print, printJson } from '../output.ts';
import { EXIT, refused, wrongUsage } from '../refusal.ts';

interface Flags extends GameFlags {
  readonly hand?: readonly Named[];
  readonly dealer?: Named;
  readonly shoe?: readonly number[];
  readonly seed?: number;
  readonly samples?: number;
  readonly json?: true;
}

function readCard(text: string): Named {
  const card = parseCard(text) ?? parseRank(text);
  if (card) return card;
  throw new InvalidArgumentError(`${quoted(text)} is no card. Use A, 2 to 10, T, J, Q or K, with spaces between.`);
}

function readShoe(text: string): number[] {
  const counts = splitList(text).map(parseWhole);
  if (counts.length === 10 && counts.every((count): count is number => count !== null && count >= 0)) return counts;
  throw new InvalidArgumentError('Give ten whole numbers: the aces, the twos to nines, and all cards worth ten.');
}

async function aboutHand(flags: Flags): Promise<void> {
  const { hand, dealer, shoe, json } = flags;
  if (!hand || !dealer) {
    throw wrongUsage('Name a record file, or give a hand: --game ragaz --hand "T 6" --dealer T.');
  }
  const setup = blackjackSetupOf(flags);
  const said = (await import('../games/blackjack/advice.ts')).adviseOnHand(setup, hand, dealer, shoe);
  if (!('error' in said)) return json ? printJson(said.json) : print(said.text);
  if (!json) throw refused(said.error.message);
  printJson(said);
  process.exitCode = EXIT.refused;
}

const NOBODY_TO_MOVE = {
  code: 'nobodyToMove',
  message: 'Nobody is to move: the last deal is finished. End its moves where you want advice.',
};

async function advise(files: readonly string[], flags: Flags): Promise<void> {
  if (files.length === 0) return aboutHand(flags);
  const stray = (['game', 'set', 'hand', 'dealer', 'shoe'] as const).find((flag) => flags[flag] !== undefined);
  if (stray) {
    const hint = stray === 'game' || stray === 'hand' ? ' A hand goes in quotes: --hand "T 6".' : '';
    throw wrongUsage(`--${stray} does not go with a record file, which has its own rules and cards.${hint}`);
  }
  const { FileRefused, fileName, forEachRecord } = await import('../records.ts');
  await forEachRecord(files, flags.json, async (replay, file) => {
    if (!replay.next) throw new FileRefused(NOBODY_TO_MOVE);
    const { json, text } = (await GAMES[replay.game].advice()).adviceOn(replay, replay.next.player, flags);
    if (flags.json) printJson({ ...json, file });
    else print(files.length > 1 ? `${fileName(file)}\n${text}\n` : text);
  });
}

export function register(program: Command): void {
  const command = program
    .command('advise')
    .description("give the best move and each move's value, in a record or for a blackjack hand")
    .argument('[files...]', 'records whose last deal is unfinished; - is standard input')
    .addOption(gameFlag('ragaz or classic, for --hand'))
    .addOption(setFlag())
    .option('--hand <cards>', 'a blackjack hand, such as "T 6"', (text) => splitList(text).map(readCard))
    .option('--dealer <card>', "the dealer's upcard", readCard)
    .option('--shoe <counts>', 'ten counts, A,2,...,9,T, before hand and upcard are removed (default: full)', readShoe)
    .option('--seed <n>', 'for the sampling in Ramser', wholeNumber(0))
    .option('--samples <n>', 'deals to sample in Ramser', wholeNumber(1, 1_000_000))
    .addOption(jsonFlag())
    .action(advise);
  withExamples(
    command,
    'advise --game ragaz --hand "6 5" --dealer T',
    'advise --game classic --hand "T 6" --dealer T --shoe 14,8,9,7,6,8,12,13,14,65',
    'advise examples/ragaz-unfinished.yaml examples/ramser-unfinished.yaml',
  );
}
