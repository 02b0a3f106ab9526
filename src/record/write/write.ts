import type { EveningInput } from '../../ramser/moves.ts';
import { RAMSER_RULES, type RamserRules } from '../../ramser/rules.ts';
import type { GameHistory } from '../history.ts';
import { makeAmount } from '../notation/moves.ts';
import { type GameRecord, type Proof, RECORD_VERSION } from '../record.ts';
import { defaultRules, optionKinds, type Setup } from '../setup.ts';
import { blackjackFields } from './blackjack.ts';
import { ramserFields, sausageLines } from './ramser.ts';
import { recordOfBlackjack } from './record-of-blackjack.ts';
import { recordOfInputs, recordOfRamser, sameSausages } from './record-of-ramser.ts';
import { blockList, blockMap, type Field, flowList, inQuotes, text, wrappedList } from './yaml.ts';

/** Only what differs from the game's own rules. */
function ruleLines({ game, rules }: Setup): string[] {
  const [usual, chosen] = [new Map(Object.entries(defaultRules(game))), new Map(Object.entries(rules))];
  const options = Object.entries(optionKinds(game)).map(([option, { kind }]): Field => {
    const value = chosen.get(option);
    if (value === usual.get(option)) return [option, null];
    if (kind === 'money') return [option, makeAmount(Number(value))];
    return [option, kind === 'choice' ? text(String(value)) : String(value)];
  });
  const ownSausages = game === 'ramser' && !sameSausages(rules.sausages, RAMSER_RULES.sausages);
  return blockMap([...options, ['sausages', ownSausages ? sausageLines(rules.sausages) : null]]);
}

const proofLines = ({ deal, commitment, entropy, secret }: Proof): string[] =>
  blockMap([
    ['deal', String(deal)],
    ['commitment', inQuotes(commitment)],
    ['entropy', wrappedList(entropy.map(inQuotes))],
    ['secret', secret === null ? 'null' : inQuotes(secret)],
  ]);

export function writeRecord(record: GameRecord): string {
  const { head, deals } = record.game === 'ramser' ? ramserFields(record) : blackjackFields(record);
  const lines = blockMap([
    ['game', record.game],
    ['version', String(RECORD_VERSION)],
    ['rules', ruleLines(record)],
    ['players', flowList(record.players.map(text))],
    ...head,
    ['deals', deals.length > 0 ? blockList(deals) : '[]'],
    ['proofs', blockList(record.proofs.map(proofLines))],
  ]);
  return `${lines.join('\n')}\n`;
}

/** The finished deals of a history. A deal that is still in play is left out. */
export const recordOf = (history: GameHistory): GameRecord =>
  history.game === 'ramser' ? recordOfRamser(history) : recordOfBlackjack(history);

export const recordText = (history: GameHistory): string => writeRecord(recordOf(history));

/** An evening with real cards, whose players are names. The first input is its `round`. */
export const eveningText = (rules: RamserRules, inputs: readonly EveningInput[]): string =>
  writeRecord(recordOfInputs(rules, inputs));
