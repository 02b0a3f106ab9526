import { z } from 'zod';
import { RAMSER_RULES } from '../../ramser/rules.ts';
import type { Book } from '../evening/book.ts';
import { bookSchema, nightSchema } from '../files/schema.ts';
import { type Night, newNight, openTable } from './night.ts';

const starterSchema = z.tuple([
  z.string(),
  z.boolean(),
  z.int(),
  z.array(z.string()),
  z.record(z.string(), z.unknown()),
]);

/** The slate, and a bare night that the organiser's plan replaces when it arrives. `null` for a damaged link. */
export function fromStarter(
  text: string,
  id: string,
  table: number,
  createdAt: number,
): { night: Night; book: Book } | null {
  try {
    const [date, online, draw, names, changes] = starterSchema.parse(JSON.parse(text));
    const rules = { ...RAMSER_RULES, ...changes };
    const night = nightSchema.parse(newNight({ id, createdAt, date, online, rules, title: '', sharing: 'table' }));
    const seated = names.map((name) => ({ name }));
    return { night, book: bookSchema.parse(openTable(night, table, seated, draw)) };
  } catch {
    return null;
  }
}
