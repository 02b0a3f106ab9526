/** Checks books, nights and clubs that come from a file or over the network. What passes can be read and shown. */
import { z } from 'zod';
import { isMoney } from '../../core/money.ts';
import { isName } from '../../core/names.ts';
import type { EveningInput } from '../../ramser/moves.ts';
import { checkRamserRules, FEWEST_PLAYERS, MOST_PLAYERS, type RamserRules } from '../../ramser/rules.ts';
import { parseDay } from '../../record/read/heading.ts';
import { CLUB_FORMAT, type Club } from '../club/club.ts';
import { BOOK_FORMAT, type Book, contentsOf, type Edit } from '../evening/book.ts';
import { readLines } from '../evening/reading.ts';
import { MOST_TABLES, NIGHT_FORMAT, type Night, tableId } from '../night/night.ts';

const count = z.int().min(0);
const id = z.string().regex(/^[\w-]{1,80}$/);
const hash = z.string().regex(/^[0-9a-f]{32}$/);
const short = z.string().max(200);
// Names that an earlier release accepted must still pass, so only their size is judged.
const name = short.min(1);
const money = z.number().refine(isMoney);
const players = z.array(short).max(MOST_PLAYERS);
const sausages = z.array(z.object({ name: z.string().refine(isName), price: money })).max(100);
const kind = <const Types extends readonly string[]>(...types: Types) => z.object({ type: z.enum(types) });

const rules = z.custom<RamserRules>(
  (value) => z.looseObject({ sausages }).safeParse(value).success && checkRamserRules(value as RamserRules) === null,
);

const input: z.ZodType<EveningInput> = z.discriminatedUnion('type', [
  kind('round').extend({ players, dealer: short.optional(), sausages: sausages.optional() }),
  kind('tricks').extend({ tricks: z.array(z.object({ player: short, tricks: count })).max(MOST_PLAYERS) }),
  kind('pick').extend({ player: short, sausage: short, price: money.optional() }),
  kind('cut', 'ask').extend({ player: short }),
  kind('replace').extend({ player: short, by: short }),
  kind('exempt').extend({ players: z.array(short) }),
  kind('owe').extend({ player: short, amount: money }),
  kind('buyer').extend({ player: short.nullable() }),
  kind('dawn'),
]);

const person = z.object({ name, member: id.optional() });
const people = z.array(person.extend({ player: short }));
const line = z.object({ id: count, input, among: players.optional(), draw: count.optional() });
const lines = z.array(line);
const details = z.object({ date: z.string().refine((day) => parseDay(day) === day), title: short, rules });
const start = details.extend({ people });
const editOf = <const Type extends string>(type: Type) => kind(type).extend({ people: people.optional() });

const edit: z.ZodType<Edit> = z.discriminatedUnion('type', [
  editOf('write').extend({ line, before: count.optional(), also: lines.optional() }),
  editOf('correct').extend({ line, before: count.nullish(), also: lines.optional() }),
  editOf('strike').extend({ id: count, also: lines.optional() }),
  editOf('rename'),
  editOf('details').extend({ details }),
  editOf('adopt').extend({ contents: start.extend({ lines }) }),
]);

const kept = z.object({
  revision: count,
  createdAt: count,
  pen: id.nullable(),
  trail: z.array(z.object({ pen: id, writes: count })).max(500),
});
const twint = z.object({ buyer: short, typed: short });
const table = z.int().min(1).max(MOST_TABLES);

function opensWithRound(book: Book): boolean {
  const contents = contentsOf(book);
  return readLines(contents.rules, contents.lines.slice(0, 1)).evening.seats.length > 0;
}

export const bookSchema: z.ZodType<Book> = kept
  .extend({
    format: z.literal(BOOK_FORMAT),
    id,
    imported: z.boolean().optional(),
    night: z.object({ id: hash, table }).optional(),
    start,
    edits: z.array(edit),
    done: count,
    nextLine: count,
    twint: twint.nullable(),
  })
  .refine((book) => book.done <= book.edits.length && opensWithRound(book), {
    when: ({ issues }) => issues.length === 0,
    error: 'The slate does not start with a round',
  })
  .refine(
    (book) => !book.night || book.id === tableId(book.night.id, book.night.table),
    'The slate is of another table',
  );

const draw = z.object({
  tables: z.array(z.array(person).min(FEWEST_PLAYERS).max(MOST_PLAYERS)).max(MOST_TABLES),
  waiting: z.array(person).max(MOST_PLAYERS),
});

export const nightSchema: z.ZodType<Night> = kept.extend(details.shape).extend({
  format: z.literal(NIGHT_FORMAT),
  id: hash,
  access: z.object({ key: hash.nullable(), tableKeys: z.array(z.object({ table, key: hash })), sent: z.string() }),
  online: z.boolean(),
  tables: z.array(z.object({ turn: count, lock: hash, buyer: short.nullable() })).max(MOST_TABLES),
  draws: z.array(draw),
  sharing: z.enum(['table', 'night']),
  buyer: short.nullable(),
  twints: z.array(twint),
  over: z.boolean(),
});

export const clubSchema: z.ZodType<Club> = z.object({
  format: z.literal(CLUB_FORMAT),
  id: z.literal('club'),
  revision: count,
  name: short,
  members: z.array(z.object({ id, name, left: z.boolean().optional(), changedAt: count })),
  merges: z.array(z.object({ from: short, into: short, name, parted: z.boolean().optional(), changedAt: count })),
});

/** Where the first fault lies and what it is, in English. */
export const faultIn = ({ issues: [issue] }: z.ZodError): string => `${issue?.path.join('.')}: ${issue?.message}`;
