/** Where each area is. The build turns this into a list of all files, which is too long for the start page to hold. */
import type { Language } from '../../text/language.ts';
import type { Area } from './areas.ts';

const SHARED = 'shared/';

export const fileOf = (language: Language, area: Area): Promise<{ default: unknown }> =>
  area.startsWith(SHARED)
    ? import(`../../text/${language}/${area.slice(SHARED.length)}.ts`)
    : import(`./${language}/${area}.ts`);
