/** Checks the shape of what comes from outside. Whether it is allowed is for the table and the game to judge. */
import { z } from 'zod';
import { type BlackjackMove, HAND_MOVES } from '../../blackjack/moves.ts';
import { BOT_LEVELS } from '../../bots/situation.ts';
import { DECK } from '../../core/cards.ts';
import { nearMiss } from '../../core/near-miss.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { type ClientMessage, PHRASES, type RoomRefusal, TURN_SECONDS } from './protocol.ts';

export const text = z.string().max(200);
const id = z.string().min(1).max(64);
export const token = z.string().regex(/^[0-9a-f]{32,64}$/);
const whole = z.int();
const dealNumber = z.int().min(1);
const card = z.enum(DECK);
const kind = <const Types extends readonly string[]>(...types: Types) => z.object({ type: z.enum(types) });

const BARE_BLACKJACK_MOVES = [...HAND_MOVES, 'cash', 'decline', 'follow'] as const;
const BLACKJACK_MOVES: readonly string[] = ['bet', 'withdraw', 'add', 'insure', ...BARE_BLACKJACK_MOVES];

export const isBlackjackMove = (move: BlackjackMove | RamserMove): move is BlackjackMove =>
  BLACKJACK_MOVES.includes(move.type);

const move = z.discriminatedUnion('type', [
  kind('bet').extend({ box: whole, stake: whole, perfectPairs: whole.optional(), houseMoney: whole.optional() }),
  kind('withdraw').extend({ box: whole }),
  kind('add', 'insure').extend({ amount: whole.optional() }),
  kind(...BARE_BLACKJACK_MOVES),
  kind('blind', 'keep', 'in', 'out'),
  kind('exchange').extend({ cards: z.array(card).max(5) }),
  kind('play').extend({ card }),
  kind('pick').extend({ sausage: text, price: whole.optional() }),
]);

export const settings = z.object({
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable().default(null),
  botLevel: z.enum(BOT_LEVELS).default('regular'),
});

const command = z.discriminatedUnion('type', [
  kind('join').extend({ name: text, knock: z.boolean().optional() }),
  kind('rename').extend({ name: text }),
  kind('repeatBets').extend({ deal: dealNumber, ready: z.boolean().optional() }),
  kind('startClock').extend({ question: id }),
  kind('newToken').extend({ token }),
  kind('move').extend({ question: id, move }),
  kind('ready').extend({ deal: dealNumber, ready: z.boolean() }),
  kind('sitOut').extend({ out: z.boolean() }),
  kind('say').extend({ phrase: z.enum(PHRASES) }),
  kind('buyer').extend({ player: id.nullable() }),
  kind('owe').extend({ player: id, amount: whole }),
  kind('deal').extend({ deal: dealNumber }),
  kind('remove', 'standIn', 'expel', 'handOver', 'call').extend({ member: id }),
  kind('admit').extend({ member: id, as: id.optional() }),
  kind('door').extend({ open: z.boolean() }),
  kind('lockSettlement').extend({ locked: z.boolean() }),
  kind('payForBots').extend({ shared: z.boolean() }),
  kind('settings').extend({ settings }),
  kind('cut', 'ask', 'refill', 'leave', 'resume', 'addBot', 'dawn', 'newEvening'),
]);

const entropy = z.string().regex(/^[0-9a-f]{32}$/);

export const message = z.discriminatedUnion('type', [
  kind('hello').extend({ token, protocol: z.int().min(1).optional() }),
  kind('command').extend({ id, command, entropy: entropy.optional() }),
  kind('history', 'record').extend({
    id,
    deal: dealNumber.optional(),
    through: dealNumber.optional(),
    evening: z.int().min(1).optional(),
  }),
  kind('ping'),
]);

export const badMessage = (detail: string): RoomRefusal => ({ code: 'badMessage', detail });

export const refusalFor = ({ issues: [issue] }: z.ZodError, within: string): RoomRefusal =>
  badMessage(`${[within, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`.slice(0, 300));

const FIELDS_OF_MOVES = new Map<unknown, string[]>(
  move.options.flatMap(({ shape }) => shape.type.options.map((type) => [type, Object.keys(shape)] as const)),
);

/** Unknown fields are dropped, so a misspelt side bet would be a bet without it. */
function slipIn(given: Readonly<Record<string, unknown>>): RoomRefusal | null {
  const slip = nearMiss(given, FIELDS_OF_MOVES.get(given.type) ?? []);
  return (
    slip &&
    badMessage(`message.command.move: no field is called ${slip.found.slice(0, 40)}. Did you mean ${slip.meant}?`)
  );
}

/** A refusal comes with the message's id where it has one, so that the sender can stop waiting. */
export function parseMessage(
  json: string,
): ClientMessage | { readonly id: string | null; readonly refusal: RoomRefusal } {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return { id: null, refusal: badMessage('message: not JSON') };
  }
  const parsed = message.safeParse(data);
  const refused = (refusal: RoomRefusal) => ({ id: z.object({ id }).safeParse(data).data?.id ?? null, refusal });
  if (!parsed.success) return refused(refusalFor(parsed.error, 'message'));
  const slip =
    parsed.data.type === 'command' && parsed.data.command.type === 'move' && slipIn(Object(data).command.move);
  return slip ? refused(slip) : parsed.data;
}
