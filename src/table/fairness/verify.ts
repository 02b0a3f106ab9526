/** Checks that the cards of finished deals follow from the published proofs, as docs/fairness.md describes. */
import type { BlackjackEvent } from '../../blackjack/events.ts';
import { blackjack } from '../../blackjack/game.ts';
import { cardsToShuffle, shuffleDue } from '../../blackjack/shoe.ts';
import type { BlackjackState, Felt } from '../../blackjack/state.ts';
import { type Card, without } from '../../core/cards.ts';
import { packFor } from '../../ramser/cards.ts';
import { packOf } from '../../ramser/dealing.ts';
import type { RamserEvent } from '../../ramser/events.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserState } from '../../ramser/state.ts';
import type { BlackjackHistory, GameHistory, RamserHistory } from '../../record/history.ts';
import type { Proof } from '../../record/record.ts';
import { fairOrder, hashOf } from './fair-shuffle.ts';

/** `deal` is numbered as at the table. */
export type ProofFault = Readonly<
  | { code: 'wrongSecret' | 'secretWithheld' | 'proofReused' | 'strayProof' | 'wrongDiscards'; deal: number }
  /** `position` counts the deal's cards from 1, in the order drawn. */
  | { code: 'wrongCard'; deal: number; position: number; found: Card; expected: Card | null }
>;

type Standing = 'verified' | 'pending' | 'unproven';

/** The counts are of deals, up to the flaw if there is one. */
export interface Verification extends Readonly<Record<Standing, number>> {
  /** The worst that was found: `pending` is a shoe still in play, `unproven` a deal without a proof, or no deal. */
  readonly status: Standing | 'failed';
  readonly flaw: ProofFault | null;
}

const WORST_FIRST = ['unproven', 'pending', 'verified'] as const;

/** Is shown a game's events one by one, each with the state before it. */
export class Auditor {
  readonly #unused = new Map<number, Proof[]>();
  readonly #commitments = new Set<string>();
  readonly #counts = { verified: 0, pending: 0, unproven: 0 };
  #flaw: ProofFault | null = null;
  /** `order` is known only where the shuffle is verified. */
  #shoe: { readonly standing: Standing; readonly order: readonly Card[]; drawn: number } | null = null;
  /** The deal of a shuffle whose secret is not out yet. */
  #secretSince: number | null = null;
  /** For each card of the deal in play, how its shuffle stands. */
  #drawn: Standing[] = [];

  constructor(proofs: readonly Proof[]) {
    for (const proof of proofs) this.#unused.set(proof.deal, []);
    for (const proof of proofs) this.#unused.get(proof.deal)?.push(proof);
  }

  readonly blackjack = (event: BlackjackEvent, before: BlackjackState): void => {
    const { felt } = before;
    if (this.#flaw) return;
    if (event.type === 'shuffled') {
      if (event.what === 'shoe') this.#finishWithCards();
      this.#shuffle(felt.deal, cardsToShuffle(felt));
    } else if (event.type === 'card' || event.type === 'cardFaceDown') {
      if (!this.#shoe) this.#resume(felt);
      this.#draw(felt.deal, event.card);
    } else if (event.type === 'dealEnded') {
      if (shuffleDue(blackjack.apply(before, event).felt)) this.#finishWithCards();
      this.#endDeal();
    }
  };

  readonly ramser = (event: RamserEvent, { evening }: RamserState): void => {
    if (this.#flaw) return;
    if (event.type === 'dealt') {
      this.#shuffle(evening.deals + 1, packFor(event.inTurn.length));
      for (const card of packOf(event)) this.#draw(evening.deals + 1, card);
    } else if (event.type === 'scored') {
      this.#finishWithCards();
      this.#endDeal();
    }
  };

  /** The first flaw so far. */
  get flaw(): ProofFault | null {
    return this.#flaw;
  }

  /** After the last event, when a proof that is left over belongs to nothing. */
  conclude(): Verification {
    const [stray] = [...this.#unused.values()].flat();
    if (stray) this.#flaw ??= { code: 'strayProof', deal: stray.deal };
    const worst = WORST_FIRST.find((standing) => this.#counts[standing] > 0) ?? 'unproven';
    return { status: this.#flaw ? 'failed' : worst, ...this.#counts, flaw: this.#flaw };
  }

  #shuffle(deal: number, cards: readonly Card[]): void {
    const proof = this.#unused.get(deal)?.shift();
    this.#shoe = { standing: proof ? 'pending' : 'unproven', order: [], drawn: 0 };
    if (!proof) return;
    const { commitment, secret, entropy } = proof;
    if (this.#commitments.has(commitment)) this.#flaw ??= { code: 'proofReused', deal };
    this.#commitments.add(commitment);
    if (secret === null) this.#secretSince ??= deal;
    else if (hashOf(secret) !== commitment) this.#flaw ??= { code: 'wrongSecret', deal };
    else this.#shoe = { standing: 'verified', order: fairOrder(cards, secret, entropy), drawn: 0 };
  }

  /** In the middle of a shoe that was shuffled earlier, the discards must be its first cards, in any order. */
  #resume(felt: Felt): void {
    const { discards } = felt.shoe;
    const shuffledIn = [...this.#unused.keys()].find((deal) => deal < felt.deal) ?? 0;
    this.#shuffle(shuffledIn, cardsToShuffle({ ...felt, phase: 'shuffle' }));
    if (this.#shoe?.standing !== 'verified') return;
    this.#shoe.drawn = discards.length;
    if (without(discards, this.#shoe.order.slice(0, discards.length)).length > 0) {
      this.#flaw ??= { code: 'wrongDiscards', deal: felt.deal };
    }
  }

  #draw(deal: number, found: Card): void {
    const position = this.#drawn.push(this.#shoe?.standing ?? 'unproven');
    if (this.#shoe?.standing !== 'verified') return;
    const expected = this.#shoe.order[this.#shoe.drawn++] ?? null;
    if (found !== expected) this.#flaw ??= { code: 'wrongCard', deal, position, found, expected };
  }

  /** Only a shoe that is still in play may keep its secret. */
  #finishWithCards(): void {
    if (this.#secretSince !== null) this.#flaw ??= { code: 'secretWithheld', deal: this.#secretSince };
  }

  #endDeal(): void {
    if (!this.#flaw) this.#counts[WORST_FIRST.find((standing) => this.#drawn.includes(standing)) ?? 'unproven']++;
    this.#drawn = [];
  }
}

function show<State, Event>(
  { start, events }: { start: State; events: readonly Event[] },
  apply: (state: State, event: Event) => State,
  watch: (event: Event, before: State) => void,
): void {
  let state = start;
  for (const event of events) {
    watch(event, state);
    state = apply(state, event);
  }
}

/** It is only ever handed a history of its own game. */
interface Audit {
  run(history: GameHistory, auditor: Auditor): void;
}

const ofShoe: Audit = {
  run: (history: BlackjackHistory, auditor) => show(history, blackjack.apply, auditor.blackjack),
};
const ofPack: Audit = { run: (history: RamserHistory, auditor) => show(history, ramser.apply, auditor.ramser) };
const AUDITS: Readonly<Record<GameHistory['game'], Audit>> = { ragaz: ofShoe, classic: ofShoe, ramser: ofPack };

/** For a table's `History`. */
export function verifyHistory(history: GameHistory): Verification {
  const auditor = new Auditor(history.proofs ?? []);
  AUDITS[history.game].run(history, auditor);
  return auditor.conclude();
}
