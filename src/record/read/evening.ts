/** A record as the list of inputs in which the slate keeps an evening. */
import type { EveningInput, TricksTaken } from '../../ramser/moves.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import { attempt, fail, type Refused } from '../errors.ts';
import type { GameRecord, RamserStep } from '../record.ts';
import { replayRamser } from '../replay/ramser.ts';
import { readRecord } from './read.ts';

export interface KeptEvening {
  readonly rules: RamserRules;
  readonly inputs: readonly EveningInput[];
}

const OF_THE_EVENING = ['round', 'pick', 'cut', 'ask', 'owe', 'buyer', 'dawn'];

const withoutCardPlay = (moves: readonly RamserStep[]): EveningInput[] =>
  moves
    .map(({ input }) => input)
    .filter((input): input is EveningInput & typeof input => OF_THE_EVENING.includes(input.type));

function eveningOf(record: GameRecord): KeptEvening {
  if (record.game !== 'ramser') fail({ code: 'notForSlate', why: 'blackjack' });
  const { rules, start, deals } = record;
  if (start.soFar) fail({ code: 'notForSlate', why: 'midEvening' });
  const scores: (readonly TricksTaken[])[] = [];
  const { state } = replayRamser(record, (event) => event.type === 'scored' && scores.push(event.tricks));
  if (state.mat) fail({ code: 'notForSlate', why: 'dealInPlay' }, { deal: deals.length });
  const inputs: EveningInput[] = [
    start.opening,
    ...(start.buyer === null ? [] : [{ type: 'buyer', player: start.buyer } as const]),
    ...withoutCardPlay(start.moves),
    ...deals.flatMap(({ input, moves }, index): EveningInput[] => [
      input.type === 'tricks' ? input : { type: 'tricks', tricks: scores[index] ?? [] },
      ...withoutCardPlay(moves),
    ]),
  ];
  return { rules, inputs };
}

/** Reads and referees a whole evening of Ramser. Deals that were played with cards become their tricks. */
export function readEvening(source: string | Uint8Array): KeptEvening | Refused {
  const record = readRecord(source);
  return 'error' in record ? record : attempt(() => eveningOf(record));
}
