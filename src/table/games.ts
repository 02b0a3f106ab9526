import { PRESETS } from '../blackjack/rules.ts';
import { RAMSER_RULES } from '../ramser/rules.ts';
import { blackjackCroupier } from './croupiers/blackjack.ts';
import type { Croupier } from './croupiers/croupier.ts';
import { ramserCroupier } from './croupiers/ramser.ts';
import type { TableGame } from './log/state.ts';
import type { GameName } from './protocol/protocol.ts';

interface HostedGame {
  readonly croupier: Croupier<TableGame>;
  readonly usualRules: TableGame['rules'];
}

/** The games that a table can host. No other code of the table asks which game it is. */
export const GAMES: Readonly<Record<GameName, HostedGame>> = {
  ragaz: { croupier: blackjackCroupier, usualRules: PRESETS.ragaz },
  classic: { croupier: blackjackCroupier, usualRules: PRESETS.classic },
  ramser: { croupier: ramserCroupier, usualRules: RAMSER_RULES },
};
