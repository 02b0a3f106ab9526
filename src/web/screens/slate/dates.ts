import { formatLocale } from '../../../text/language.ts';
import type { Language } from '../../platform/language.ts';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The day where the phone is, as `2026-12-24`. */
export const dayOf = (moment: Date): string =>
  `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

const noonOf = (day: string): Date => new Date(`${day}T12:00`);

/** A record holds no date, so an exported evening carries it in the name of its file. */
export function dayOfFile({ name, lastModified }: File): string {
  const [day = ''] = /\d{4}-\d\d-\d\d/.exec(name) ?? [];
  return dayOf(noonOf(day)) === day ? day : dayOf(new Date(lastModified));
}

export const dayInWords = (day: string, language: Language): string =>
  noonOf(day).toLocaleDateString(formatLocale(language), { dateStyle: 'long' });
