import type { Command } from 'commander';
import type { GameRecord } from '../../../record/record.ts';
import { replayRecord, resultOf } from '../../../record/replay/replay.ts';
import { oneOf } from '../../../text/en/grammar.ts';
import NAMES from '../../../text/en/names.ts';
import { jsonFlag, withExamples } from '../../flags.ts';
import { print, printJson } from '../../output.ts';
import { accepted, fileName, forEachFile } from '../../records.ts';
import { blackjackStory, blackjackSummary } from './story-blackjack.ts';
import { openTrick, ramserStory, ramserSummary } from './story-ramser.ts';

function storyOf(record: GameRecord, file: string): string {
  const first = record.game === 'ramser' ? (record.start.soFar?.deal ?? 1) : record.start.deal;
  const heading = (deal: number): string => `Deal ${deal - first + 1}${first > 1 ? ` (${deal} at its table)` : ''}`;
  const [blackjack, ramser] = [blackjackStory(heading), ramserStory(heading)];
  const replay = accepted(replayRecord(record, { blackjack: blackjack.watch, ramser: ramser.watch }));
  const { game, next } = replay;
  return [
    `${fileName(file)}: ${NAMES.games[game]}`,
    ...(replay.game === 'ramser'
      ? [...ramser.lines, ...openTrick(replay.state), '', ramserSummary(replay)]
      : [...blackjack.lines, '', blackjackSummary(replay)]),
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
      return forEachFile(files, json, (record, file) => {
        if (json) printJson(resultOf(accepted(replayRecord(record))));
        else {
          const story = storyOf(record, file);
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
