import type { EveningInput } from '../../ramser/moves.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import { FORMATS } from '../games.ts';
import type { GameHistory } from '../history.ts';
import { makeAmount } from '../notation/verbs.ts';
import { type GameRecord, type Heading, type Proof, RECORD_VERSION } from '../record.ts';
import { changesIn, RULEBOOKS, type RuleChange, type Setup } from '../setup.ts';
import { sausageLines } from './ramser.ts';
import { recordOfInputs } from './record-of-ramser.ts';
import { blockList, blockMap, type Field, flowList, inQuotes, text, wrappedList } from './yaml.ts';

function ruleField({ game }: Setup, { option, value }: RuleChange): Field {
  const kind = RULEBOOKS[game].declared[option]?.allowed.kind;
  if (Array.isArray(value)) return [option, sausageLines(value)];
  if (kind === 'money') return [option, makeAmount(Number(value))];
  return [option, kind === 'choice' ? text(String(value)) : String(value)];
}

const proofLines = ({ deal, commitment, entropy, secret }: Proof): string[] =>
  blockMap([
    ['deal', String(deal)],
    ['commitment', inQuotes(commitment)],
    ['entropy', wrappedList(entropy.map(inQuotes))],
    ['secret', secret === null ? 'null' : inQuotes(secret)],
  ]);

export function writeRecord(record: GameRecord): string {
  const { head, deals } = FORMATS[record.game].write(record);
  const lines = blockMap([
    ['game', record.game],
    ['version', String(RECORD_VERSION)],
    ['id', record.id ? inQuotes(record.id) : null],
    ['date', record.date ?? null],
    ['title', record.title ? text(record.title) : null],
    ['revision', record.revision ? inQuotes(record.revision) : null],
    ['rules', blockMap(changesIn(record).map((change) => ruleField(record, change)))],
    ['players', flowList(record.players.map(text))],
    ...head,
    ['deals', deals.length > 0 ? blockList(deals) : '[]'],
    ['proofs', blockList(record.proofs.map(proofLines))],
  ]);
  return `${lines.join('\n')}\n`;
}

/** The finished deals of a history. A deal that is still in play is left out. */
export function recordOf(history: GameHistory): GameRecord {
  const { id, date, title } = history;
  return {
    ...FORMATS[history.game].recordOf(history),
    ...(id && { id }),
    ...(date && { date }),
    ...(title && { title }),
  };
}

export const recordText = (history: GameHistory): string => writeRecord(recordOf(history));

/** Writes an evening with real cards. Its inputs call the players by name, and the first one is a `round`. */
export const eveningText = (rules: RamserRules, inputs: readonly EveningInput[], heading: Heading = {}): string =>
  writeRecord({ ...recordOfInputs(rules, inputs), ...heading });
