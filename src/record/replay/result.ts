import { purseOf } from '../../blackjack/felt.ts';
import type { Player } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import { finesOf, owedBy, sausagesOf, strokesOf } from '../../ramser/evening.ts';
import { type Payment, settle } from '../../ramser/settlement.ts';
import type { BlackjackReplay } from './blackjack.ts';
import type { RamserReplay } from './ramser.ts';
import type { NextTurn } from './referee.ts';

/** Where a record ends: the engine's state, with names as players, and who is next. */
export type Replay = BlackjackReplay | RamserReplay;

type ByPlayer<T> = Readonly<Record<Player, T>>;

/** What `spieltisch replay --json` prints. */
export type ReplayResult = { readonly next: NextTurn | null } & (
  | {
      readonly game: 'ragaz' | 'classic';
      readonly net: ByPlayer<Rappen>;
      /** Without what lies on the table; `null` with no limit, or after leaving. */
      readonly balances: ByPlayer<Rappen | null>;
    }
  | {
      readonly game: 'ramser';
      readonly strokes: ByPlayer<number>;
      readonly sausages: ByPlayer<readonly string[]>;
      readonly fines: ByPlayer<Rappen>;
      readonly owed: ByPlayer<Rappen>;
      readonly settlement: { readonly bill: Rappen; readonly glass: Rappen; readonly shares: ByPlayer<Rappen> };
      readonly buyer: Player | null;
      readonly payments: readonly Payment[];
    }
);

/** `fromEntries` makes an own key even of a player called `__proto__`. */
const forPlayers = <T>(players: readonly Player[], value: (player: Player) => T): ByPlayer<T> =>
  Object.fromEntries(players.map((player) => [player, value(player)]));

export function blackjackResult({ game, players, net, state, next }: BlackjackReplay): ReplayResult {
  const balances = forPlayers(players, (player) => purseOf(state.felt, player)?.balance ?? null);
  return { game, net: Object.fromEntries(net), balances, next };
}

export function ramserResult(replay: RamserReplay): ReplayResult {
  const byPlayer = <T>(value: (player: Player) => T): ByPlayer<T> => forPlayers(replay.players, value);
  const { evening } = replay.state;
  const { bill, glass, shares, payments } = settle(evening);
  const shareOf = (player: Player): Rappen => shares.find((share) => share.player === player)?.amount ?? 0;
  return {
    game: replay.game,
    strokes: byPlayer((player) => strokesOf(evening, player)),
    sausages: byPlayer((player) => sausagesOf(evening, player).map(({ name }) => name)),
    fines: byPlayer((player) => finesOf(evening, player)),
    owed: byPlayer((player) => owedBy(evening, player)),
    settlement: { bill, glass, shares: byPlayer(shareOf) },
    buyer: evening.buyer,
    payments,
    next: replay.next,
  };
}
