/** The keys that say which evening a record is of. */
import { fail } from '../errors.ts';
import { plain } from '../notation/values.ts';
import type { Heading } from '../record.ts';
import { type Fields, textOf } from './fields.ts';

export const HEADING_KEYS = ['id', 'date', 'title', 'revision'] as const;

const DAYS = [/^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/, /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/];

/** A day of the calendar as `2026-03-14`, from that or from `14.3.2026`. */
export function parseDay(text: string): string | null {
  const { year, month = '', day = '' } = DAYS.map((form) => form.exec(plain(text))?.groups).find(Boolean) ?? {};
  const leap = Number(year) % (Number(year) % 100 === 0 ? 400 : 4) === 0;
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][Number(month) - 1] ?? 0;
  return Number(day) >= 1 && Number(day) <= days ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : null;
}

export function headingOf(fields: Fields<(typeof HEADING_KEYS)[number]>): Heading {
  const [id, date, title, revision] = HEADING_KEYS.map(fields.optional);
  return {
    ...(id && { id: textOf(id) }),
    ...(date && { date: parseDay(textOf(date)) ?? fail({ code: 'notADate', text: textOf(date) }, date) }),
    ...(revision && { revision: textOf(revision) }),
    ...(title && { title: textOf(title) }),
  };
}
