import type { Command } from 'commander';
import type { Player } from '../../core/game.ts';
import { attempt } from '../../record/errors.ts';
import { findPlayer, rosterOf } from '../../record/notation/roster.ts';
import type { GameRecord } from '../../record/record.ts';
import {
  type Balance,
  balanceOf,
  type DealReview,
  type Decision,
  dearestFirst,
  type Sampling,
} from '../../review/decisions.ts';
import { counted } from '../../text/en/grammar.ts';
import NAMES from '../../text/en/names.ts';
import { jsonFlag, wholeNumber, withExamples } from '../flags.ts';
import { GAMES } from '../games/games.ts';
import type { Reviewer } from '../games/parts.ts';
import { columns, indented, print, printJson, progress } from '../output.ts';
import { accepted, fileName, forEachFile } from '../records.ts';

interface Flags extends Sampling {
  readonly player?: string;
  readonly json?: true;
}

interface Review {
  readonly decisions: readonly Decision[];
  readonly balances: readonly (readonly [Player, Balance])[];
}

function reviewOf(reviewer: Reviewer, record: GameRecord, flags: Flags): Review {
  const { player } = flags;
  const players =
    player === undefined ? record.players : accepted(attempt(() => [findPlayer(rosterOf(record.players), player, {})]));
  const deals = accepted(reviewer.dealsOf(record));
  const shown = progress('Reviewing');
  const reviews = deals.flatMap((deal, done): DealReview[] => {
    shown.update(done, deals.length);
    return players.flatMap((each) => reviewer.review(deal, each, flags) ?? []);
  });
  shown.end();
  const balances = players.map(
    (each) =>
      [
        each,
        balanceOf(
          reviews.filter((review) => review.player === each),
          reviewer.round,
        ),
      ] as const,
  );
  return {
    decisions: dearestFirst(reviews.flatMap(({ decisions }) => decisions)),
    balances: balances.filter(([, { deals: finished }]) => finished > 0),
  };
}

function reviewText({ amount, costNote, balanceNote }: Reviewer, { decisions, balances }: Review): string {
  if (decisions.length === 0 && balances.length === 0) return 'There is no deal with known cards to review.';
  const rows = decisions.map(({ deal, player, holding, move, best, cost, mistake }) => [
    String(deal),
    player,
    holding,
    move,
    cost > 0 ? best : 'the same',
    cost > 0 ? `${mistake ? '' : '~'}${amount(cost).replace('+', '')}` : '',
  ]);
  const parts = balances.map(([player, { deals, expected, mistakes, luck, result }]) => [
    player,
    String(deals),
    ...[expected, mistakes, luck, result].map(amount),
  ]);
  const mistakes = counted(decisions.filter(({ mistake }) => mistake).length, 'mistake', 'mistakes');
  return [
    `${counted(decisions.length, 'decision', 'decisions')}, ${mistakes}. ${costNote}`,
    ...(rows.length > 0
      ? [indented(columns([['Deal', 'Player', 'Cards', 'Move', 'Best', 'Cost'], ...rows], 'rllllr'))]
      : []),
    ...(parts.length > 0
      ? [balanceNote, indented(columns([['', 'Deals', 'Expected', 'Mistakes', 'Luck', 'Result'], ...parts]))]
      : []),
  ].join('\n\n');
}

async function review(files: readonly string[], flags: Flags): Promise<void> {
  let told = 0;
  await forEachFile(files, flags.json, async (record, file) => {
    const { reviewer } = await GAMES[record.game].review();
    const found = reviewOf(reviewer, record, flags);
    if (!flags.json) {
      return print(
        `${told++ > 0 ? '\n' : ''}${fileName(file)}: ${NAMES.games[record.game]}\n\n${reviewText(reviewer, found)}`,
      );
    }
    const decisions = found.decisions.map(({ deal, player, move, best, cost, mistake }) => ({
      deal,
      player,
      move,
      best,
      cost,
      mistake,
    }));
    printJson({ game: record.game, decisions, players: Object.fromEntries(found.balances), file });
  });
}

export function register(program: Command): void {
  const command = program
    .command('review')
    .description('weigh every decision in a record, the dearest first, and tell luck from skill')
    .argument('<file...>', 'records in YAML or JSON; - is standard input')
    .option('--player <name>', "only this player's decisions")
    .option('--seed <n>', 'for the sampling in Ramser', wholeNumber(0))
    .option('--samples <n>', 'deals to sample for each decision in Ramser', wholeNumber(1, 1_000_000))
    .addOption(jsonFlag())
    .action(review);
  withExamples(command, 'review examples/ragaz.yaml', 'review examples/ramser.yaml --player Anna --json');
}
