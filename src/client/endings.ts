import { CLOSE_CODES } from '../table/protocol/protocol.ts';

const { noSuchTable, tooManyWatchers, tableDamaged } = CLOSE_CODES;

/** The close codes after which it is no use to dial again. Only a table on this device reports `newerTable`. */
export const ENDINGS = { noSuchTable, tooManyWatchers, tableDamaged, newerTable: 4999 } as const;

export type Ending = keyof typeof ENDINGS;

export const endingFor = (code: number | undefined): Ending | undefined =>
  (Object.keys(ENDINGS) as Ending[]).find((ending) => ENDINGS[ending] === code);
