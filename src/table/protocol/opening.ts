/** Checks the request that opens a table. */
import { z } from 'zod';
import { checkOptionNames } from '../../core/options.ts';
import { GAMES } from '../games.ts';
import { badMessage, refusalFor, settings, text, token } from './messages.ts';
import type { GameName, Opening, OpeningRefusal } from './protocol.ts';

export const opening = z.object({
  game: z.enum(Object.keys(GAMES) as GameName[]),
  rules: z.record(z.string(), z.unknown()).default({}),
  name: text,
  token,
  bots: z.int().min(0).max(6).default(0),
  settings: settings.prefault({}),
});

export function parseOpening(data: unknown): Opening | OpeningRefusal {
  const parsed = opening.safeParse(data);
  if (!parsed.success) return refusalFor(parsed.error, 'opening');
  const { croupier, usualRules } = GAMES[parsed.data.game];
  const unknown = checkOptionNames(usualRules, parsed.data.rules);
  if (unknown) return badMessage(`rules: no option is called ${unknown.option.slice(0, 40)}`);
  const rules = croupier.chooseRules(usualRules, parsed.data.rules);
  // The compiler cannot see through the list that these are the rules of this game.
  return 'code' in rules ? rules : ({ ...parsed.data, rules } as Opening);
}
