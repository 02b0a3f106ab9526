/** Checks the shape of what comes from outside. Whether it is allowed is for the table and the game to judge. */
import { z } from 'zod';
import { type BlackjackMove, HAND_MOVES } from '../../blackjack/moves.ts';
import { checkBlackjackRules, PRESETS } from '../../blackjack/rules.ts';
import { BOT_LEVELS } from '../../bots/situation.ts';
import { DECK } from '../../core/cards.ts';
import { tidyName } from '../../core/names.ts';
import { checkOptionNames } from '../../core/options.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { checkRamserRules, RAMSER_RULES } from '../../ramser/rules.ts';
import {
  type ClientMessage,
  type Opening,
  type OpeningRefusal,
  PHRASES,
  type RoomRefusal,
  type Setup,
  TURN_SECONDS,
} from './protocol.ts';

const MOST_SAUSAGES = 20;

const text = z.string().max(200);
const id = z.string().min(1).max(64);
const token = z.string().regex(/^[0-9a-f]{32,64}$/);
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
  kind('pick').extend({ sausage: text }),
]);

const settings = z.object({
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable().default(null),
  botLevel: z.enum(BOT_LEVELS).default('regular'),
});

const command = z.discriminatedUnion('type', [
  kind('join', 'rename').extend({ name: text }),
  kind('move').extend({ question: id, move }),
  kind('ready').extend({ deal: dealNumber, ready: z.boolean() }),
  kind('sitOut').extend({ out: z.boolean() }),
  kind('say').extend({ phrase: z.enum(PHRASES) }),
  kind('buyer').extend({ player: id.nullable() }),
  kind('owe').extend({ player: id, amount: whole }),
  kind('deal').extend({ deal: dealNumber }),
  kind('remove', 'standIn').extend({ member: id }),
  kind('settings').extend({ settings }),
  kind('cut', 'ask', 'refill', 'leave', 'resume', 'addBot', 'dawn'),
]);

const entropy = z.string().regex(/^[0-9a-f]{32}$/);

const message = z.discriminatedUnion('type', [
  kind('hello').extend({ token }),
  kind('command').extend({ id, command, entropy: entropy.optional() }),
  kind('history', 'record').extend({ id, deal: dealNumber.optional(), through: dealNumber.optional() }),
  kind('ping'),
]);

const opening = z.object({
  game: z.enum(['ragaz', 'classic', 'ramser']),
  rules: z.record(z.string(), z.unknown()).default({}),
  name: text,
  token,
  bots: z.int().min(0).max(6).default(0),
  settings: settings.prefault({}),
});

const sausages = z.array(z.object({ name: text.transform(tidyName), price: z.number() })).max(MOST_SAUSAGES);

export const badMessage = (detail: string): RoomRefusal => ({ code: 'badMessage', detail });

const refusalFor = ({ issues: [issue] }: z.ZodError, within: string): RoomRefusal =>
  badMessage(`${[within, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`.slice(0, 300));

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
  if (parsed.success) return parsed.data;
  return { id: z.object({ id }).safeParse(data).data?.id ?? null, refusal: refusalFor(parsed.error, 'message') };
}

/** Options that are left out are the preset's. */
function parseSetup(game: Setup['game'], given: Record<string, unknown>): Setup | OpeningRefusal {
  const stranger = checkOptionNames(game === 'ramser' ? RAMSER_RULES : PRESETS[game], given);
  if (stranger) return badMessage(`rules: no option is called ${stranger.option.slice(0, 40)}`);
  if (game !== 'ramser') {
    const rules = { ...PRESETS[game], ...given };
    return checkBlackjackRules(rules) ?? { game, rules };
  }
  const larder = sausages.safeParse(given.sausages ?? RAMSER_RULES.sausages);
  if (!larder.success) return refusalFor(larder.error, 'rules.sausages');
  const rules = { ...RAMSER_RULES, ...given, sausages: larder.data };
  return checkRamserRules(rules) ?? { game, rules };
}

export function parseOpening(data: unknown): Opening | OpeningRefusal {
  const parsed = opening.safeParse(data);
  if (!parsed.success) return refusalFor(parsed.error, 'opening');
  const setup = parseSetup(parsed.data.game, parsed.data.rules);
  return 'code' in setup ? setup : { ...parsed.data, ...setup };
}
