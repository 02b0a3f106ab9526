/** A record as the list of inputs in which the slate keeps an evening. */

import { pickOf } from '../../ramser/evening.ts';
import type { EveningInput, TricksTaken } from '../../ramser/moves.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import { attempt, fail, type Refused } from '../errors.ts';
import type { Vocabulary } from '../notation/vocabulary.ts';
import type { GameRecord, Heading, RamserStep } from '../record.ts';
import { replayRamser } from '../replay/ramser.ts';
import { readRecord } from './read.ts';

export interface KeptEvening extends Heading {
  readonly rules: RamserRules;
  readonly inputs: readonly EveningInput[];
}

const OF_THE_EVENING = ['round', 'replace', 'exempt', 'pick', 'cut', 'ask', 'owe', 'buyer', 'dawn'];

const withoutCardPlay = (moves: readonly RamserStep[]): EveningInput[] =>
  moves
    .map(({ input }) => input)
    .filter((input): input is EveningInput & typeof input => OF_THE_EVENING.includes(input.type));

function eveningOf(record: GameRecord): KeptEvening {
  if (record.game !== 'ramser') fail({ code: 'notForSlate', why: 'blackjack' });
  const { rules, start, deals } = record;
  if (start.soFar) fail({ code: 'notForSlate', why: 'midEvening' });
  const scores: (readonly TricksTaken[])[] = [];
  const picks: EveningInput[] = [];
  const { state } = replayRamser(record, (event, { evening }) => {
    if (event.type === 'scored') scores.push(event.tricks);
    if (event.type === 'picked') picks.push({ ...pickOf(evening.board, event.sausage), player: event.player });
  });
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
  // Only the replay can tell a sausage's name from its price.
  const picked = picks.values();
  const { id, date, title, revision } = record;
  return {
    id,
    date,
    title,
    revision,
    rules,
    inputs: inputs.map((input) => (input.type === 'pick' && picked.next().value) || input),
  };
}

/** Reads and referees a whole evening of Ramser. Deals that were played with cards become their tricks. */
export function readEvening(source: string | Uint8Array, vocabulary?: Vocabulary): KeptEvening | Refused {
  const record = readRecord(source, vocabulary);
  return 'error' in record ? record : attempt(() => eveningOf(record));
}
