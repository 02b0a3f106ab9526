import { type Command, InvalidArgumentError } from 'commander';
import type { RecordRefusal } from '../../record/errors.ts';
import type { Named } from '../../record/notation/cards.ts';
import { type HandQuestion, parseHandQuestion, parseUpcard } from '../../record/notation/hands.ts';
import { recordErrorText } from '../../text/index.ts';
import { VOCABULARY } from '../../text/vocabulary.ts';
import {
  blackjackSetupOf,
  type GameFlags,
  gameFlag,
  jsonFlag,
  rulesFlag,
  setFlag,
  wholeNumber,
  withExamples,
} from '../flags.ts';
import { GAMES } from '../games/games.ts';
import { print, printJson } from '../output.ts';
import { EXIT, refused, wrongUsage } from '../refusal.ts';
import { shoeFlag } from '../shoe-flag.ts';

interface Flags extends GameFlags {
  readonly hand?: HandQuestion;
  readonly dealer?: Named;
  readonly shoe?: readonly number[];
  readonly seed?: number;
  readonly samples?: number;
  readonly json?: true;
}

function understood<T>(read: T | RecordRefusal): T {
  if (typeof read !== 'object' || read === null || !('code' in read)) return read;
  throw new InvalidArgumentError(recordErrorText({ by: 'record', refusal: read }, 'en'));
}

const readHand = (text: string): HandQuestion => understood(parseHandQuestion(text, VOCABULARY));
const readUpcard = (text: string): Named => understood(parseUpcard(text, VOCABULARY));

async function aboutHand(flags: Flags): Promise<void> {
  const { hand, shoe, json } = flags;
  const dealer = flags.dealer ?? hand?.upcard;
  if (!hand || !dealer) {
    throw wrongUsage('Name a record file, or give a hand and the upcard: --game ragaz --hand "T 6" --dealer T.');
  }
  if (hand.upcard && hand.upcard !== dealer) {
    throw wrongUsage(`--hand has the upcard ${hand.upcard}, and --dealer has ${dealer}. Give it once.`);
  }
  const setup = blackjackSetupOf(flags);
  const said = (await import('../games/blackjack/advice.ts')).adviseOnHand(setup, hand.hand, dealer, shoe);
  if (!('error' in said)) return json ? printJson(said.json) : print(said.text);
  if (!json) throw refused(said.error.message);
  printJson(said);
  process.exitCode = EXIT.refused;
}

const NOBODY_TO_MOVE = {
  code: 'nobodyToMove',
  message:
    'Nobody is to move: the last deal is finished. End its moves where you want advice, or use review for the moves that were made.',
};

async function advise(files: readonly string[], flags: Flags): Promise<void> {
  if (files.length === 0) return aboutHand(flags);
  const stray = (['game', 'rules', 'set', 'hand', 'dealer', 'shoe'] as const).find((flag) => flags[flag] !== undefined);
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
    .addOption(rulesFlag())
    .addOption(setFlag())
    .option('--hand <cards>', 'a blackjack hand, such as "T 6", A7, "soft 18" or "16 vs 10"', readHand)
    .option('--dealer <card>', "the dealer's upcard", readUpcard)
    .addOption(shoeFlag('ten counts, A,2,...,9,T, before hand and upcard are removed (default: full)'))
    .option('--seed <n>', 'for the sampling in Ramser', wholeNumber(0))
    .option('--samples <n>', 'deals to sample in Ramser', wholeNumber(1, 1_000_000))
    .addOption(jsonFlag())
    .action(advise);
  withExamples(
    command,
    'advise --game ragaz --hand "A7 vs 9"',
    'advise --game classic --hand "T 6" --dealer T --shoe 14,8,9,7,6,8,12,13,14,65',
    'advise examples/ragaz-unfinished.yaml examples/ramser-unfinished.yaml',
  );
}
