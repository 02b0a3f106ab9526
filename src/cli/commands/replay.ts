import type { Command } from 'commander';
import type { GameRecord } from '../../record/record.ts';
import { replayRecord, resultOf } from '../../record/replay/replay.ts';
import { oneOf } from '../../text/en/grammar.ts';
import NAMES from '../../text/en/names.ts';
import { jsonFlag, withExamples } from '../flags.ts';
import { GAMES } from '../games/games.ts';
import { print, printJson } from '../output.ts';
import { accepted, fileName, forEachFile } from '../records.ts';

async function storyText(record: GameRecord, file: string): Promise<string> {
  const { lines, next } = (await GAMES[record.game].story()).storyOf(record);
  return [
    `${fileName(file)}: ${NAMES.games[record.game]}`,
    ...lines,
    ...(next ? ['', `Next is ${next.player}: ${oneOf(next.legal)}`] : []),
  ].join('\n');
}

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('referee game records, and tell each deal and the result')
    .argument('<file...>', 'records in YAML or JSON; - is standard input')
    .addOption(jsonFlag())
    .action((files: string[], { json }: { json?: boolean }) => {
      let told = 0;
      return forEachFile(files, json, async (record, file) => {
        if (json) printJson(resultOf(accepted(replayRecord(record))));
        else {
          const story = await storyText(record, file);
          print(told++ > 0 ? `\n${story}` : story);
        }
      });
    });
  withExamples(
    command,
    'replay examples/ramser-evening.yaml',
    'replay --json examples/ragaz.yaml examples/classic.yaml',
  );
}
