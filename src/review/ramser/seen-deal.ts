/** One Ramser deal as a player at a real table saw it, refereed as a record with unknown cards. */
import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { RamserEvent } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import { type Question, questionOn } from '../../ramser/play.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import type { Mat, RamserState, RamserView } from '../../ramser/state.ts';
import { attempt, type RecordError, type Refused } from '../../record/errors.ts';
import type { RamserSaying } from '../../record/notation/verbs.ts';
import type { RamserRecord, RamserStep } from '../../record/record.ts';
import { replayRamser } from '../../record/replay/ramser.ts';

export interface SeenDeal {
  readonly rules: RamserRules;
  readonly players: number;
  /** From 1 at the dealer's right, up to the dealer. */
  readonly place: number;
  readonly hand: readonly Card[];
  readonly turned: readonly Card[];
  /** Only if the player took it. */
  readonly blind: readonly Card[];
  /** Everybody's moves in order. The rules say whose each one is. */
  readonly moves: readonly RamserSaying[];
}

export interface Standing {
  /** As it last was, also once the deal is over. */
  readonly mat: Mat;
  readonly view: RamserView;
  /** `null` once the deal is over. */
  readonly question: Question | null;
  readonly scored: (RamserEvent & { type: 'scored' }) | null;
  /** How many of the moves stand. */
  readonly played: number;
  /** Why the move after those does not. */
  readonly fault: RecordError | null;
}

/** Players are called by their place. */
export const playerAt = (place: number): Player => String(place);

function replayed(deal: SeenDeal, moves: readonly RamserStep[]): Omit<Standing, 'played' | 'fault'> | Refused {
  const { rules, hand, turned, blind } = deal;
  const players = Array.from({ length: deal.players }, (_, at) => playerAt(at + 1));
  const me = playerAt(deal.place);
  const input = { type: 'deal', hands: [{ player: me, cards: hand }], blind, stock: turned } as const;
  const start = { opening: { type: 'round', players }, soFar: null, buyer: null, moves: [] } as const;
  const record: RamserRecord = {
    game: 'ramser',
    rules,
    players,
    start,
    deals: [{ input, asSeen: true, moves }],
    proofs: [],
  };
  return attempt(() => {
    const end: { before?: RamserState; scored?: RamserEvent & { type: 'scored' } } = {};
    const { state } = replayRamser(record, (event, before) => {
      if (event.type === 'scored') Object.assign(end, { before, scored: event });
    });
    const shown = end.before ?? state;
    const question = state.mat && questionOn(rules, state.mat);
    return { mat: known(shown.mat, 'deal'), view: ramser.view(shown, me), question, scored: end.scored ?? null };
  });
}

/** Plays the moves for as long as they are allowed. Only cards that cannot have been dealt are refused outright. */
export function standingOf(deal: SeenDeal): Standing | Refused {
  const steps: RamserStep[] = [];
  let standing = replayed(deal, steps);
  if ('error' in standing) return standing;
  for (const move of deal.moves) {
    if (!standing.question) break;
    const step: RamserStep = { input: { ...move, player: standing.question.player } };
    const next = replayed(deal, [...steps, step]);
    if ('error' in next) return { ...standing, played: steps.length, fault: next.error };
    steps.push(step);
    standing = next;
  }
  return { ...standing, played: steps.length, fault: null };
}
