/** Watches a table from this device, and checks each shuffle once its secret is out. See docs/fairness.md. */

import type { News } from '../../../client/connection.ts';
import { randomHex } from '../../../client/entropy.ts';
import { verifyHistory } from '../../../table/fairness/verify.ts';
import type { History, Proof, RoomView } from '../../../table/protocol/protocol.ts';
import { signal } from '../../platform/signal.ts';
import type { Audit } from './sightings.ts';
import { contradictedDeal, glimpseOf, type Sighting, sightingOf } from './sightings.ts';

export interface Mismatch {
  readonly deal: number;
  /** `promise`: not the shuffle that was announced. `cards`: not its cards. `secret`: kept back, or false. */
  readonly kind: 'promise' | 'cards' | 'secret';
}

export interface Findings {
  readonly deals: number;
  readonly shuffles: number;
  /** Of those shuffles: the ones whose commitment this device saw beforehand, and whose key holds its entropy. */
  readonly foreseen: number;
  readonly influenced: number;
  /** Finished deals whose secret is still to come. */
  readonly waiting: number;
  readonly mismatch: Mismatch | null;
}

/** What tells one shuffle from another before its secret is out. */
export type Announcement = Pick<Proof, 'deal' | 'commitment' | 'entropy'>;

/** All that a witness needs to go on after a reload. */
export interface Notes {
  readonly findings: Findings;
  readonly firstUnchecked: number;
  readonly promises: readonly { readonly commitment: string; readonly entropy: readonly string[] }[];
  readonly announced: readonly Announcement[];
}

export interface Notebook {
  read(): Notes | undefined;
  write(notes: Notes): void;
}

const NO_FINDINGS: Findings = { deals: 0, shuffles: 0, foreseen: 0, influenced: 0, waiting: 0, mismatch: null };

const sameShuffle = (a: Announcement, b: Announcement): boolean =>
  a.deal === b.deal && a.commitment === b.commitment && a.entropy.join() === b.entropy.join();

export type Witness = ReturnType<typeof witness>;

/** `lookBack` gives `null` if the table refuses: the deals then wait for the next try. */
export function witness(
  audit: Audit,
  lookBack: (deal: number, through: number) => Promise<History | null>,
  notebook: Notebook,
) {
  const earlier = notebook.read();
  const findings = signal(earlier?.findings ?? NO_FINDINGS);
  /** Each commitment seen before its shuffle, with the entropy that this device made up only afterwards. */
  const promises = new Map(earlier?.promises.map(({ commitment, entropy }) => [commitment, new Set(entropy)]));
  let table: { view: unknown; room: RoomView } | null = null;
  let announced = [...(earlier?.announced ?? [])];
  let sightings: Sighting[] = [];
  let firstUnchecked = earlier?.firstUnchecked ?? 0;
  let askedThrough = 0;
  let checking = Promise.resolve();

  const writeDown = () =>
    notebook.write({
      findings: findings.get(),
      firstUnchecked,
      promises: [...promises].map(([commitment, entropy]) => ({ commitment, entropy: [...entropy] })),
      announced: announced.map(({ deal, commitment, entropy }) => ({ deal, commitment, entropy })),
    });

  function note(change: Partial<Findings>): void {
    findings.set({ ...findings.get(), ...change });
    writeDown();
  }

  const reportMismatch = (deal: number, kind: Mismatch['kind']) =>
    note({ mismatch: findings.get().mismatch ?? { deal, kind } });
  const countWaiting = () => table && note({ waiting: audit.dealsFinished(table.view) + 1 - firstUnchecked });

  function mismatchIn(history: History, room: RoomView, through: number): Mismatch | number {
    const { flaw, verified, unproven } = verifyHistory(history);
    if (flaw)
      return { deal: flaw.deal, kind: flaw.code === 'wrongCard' || flaw.code === 'wrongDiscards' ? 'cards' : 'secret' };
    if (unproven > 0) return { deal: firstUnchecked, kind: 'secret' };
    const swapped = announced.find(
      (seen) => seen.deal <= through && !history.proofs.some((told) => sameShuffle(seen, told)),
    );
    if (swapped) return { deal: swapped.deal, kind: 'promise' };
    const deal = !audit.samePack(history, room)
      ? firstUnchecked
      : contradictedDeal(
          audit,
          history,
          sightings.filter((seen) => seen.deal <= through),
        );
    return deal === null ? verified : { deal, kind: 'cards' };
  }

  function credit(history: History, verified: number): void {
    firstUnchecked += verified;
    announced = announced.filter(({ deal }) => deal >= firstUnchecked);
    sightings = sightings.filter(({ deal }) => deal >= firstUnchecked);
    const revealed = history.proofs.filter(({ secret }) => secret !== null);
    const foreseen = revealed.filter(({ commitment }) => promises.has(commitment));
    const influenced = foreseen.filter(({ commitment, entropy }) =>
      entropy.some((part) => promises.get(commitment)?.has(part)),
    );
    for (const { commitment } of revealed) promises.delete(commitment);
    const before = findings.get();
    note({
      deals: before.deals + verified,
      shuffles: before.shuffles + revealed.length,
      foreseen: before.foreseen + foreseen.length,
      influenced: before.influenced + influenced.length,
    });
    countWaiting();
  }

  async function check(room: RoomView, through: number): Promise<void> {
    if (findings.get().mismatch || through < firstUnchecked) return;
    const history = await lookBack(firstUnchecked, through);
    if (!history) return;
    const verdict = mismatchIn(history, room, through);
    if (typeof verdict === 'number') credit(history, verdict);
    else reportMismatch(verdict.deal, verdict.kind);
  }

  function follows(before: { view: unknown; room: RoomView }, update: News & { type: 'update' }) {
    const { events, room = before.room, notices = [] } = update;
    const shuffles = notices.flatMap((notice) =>
      notice.type === 'shuffle' && notice.proof.secret === null ? [notice.proof] : [],
    );
    // A commitment stands until it is used for the very next shuffle.
    if ((shuffles[0] ?? room).commitment !== before.room.commitment)
      reportMismatch(audit.dealsFinished(before.view) + 1, 'promise');
    announced.push(...shuffles);
    let { view } = before;
    for (const event of events) {
      sightings.push(...sightingOf(audit, event, view));
      view = audit.follow(view, event);
    }
    return { view, room };
  }

  return {
    findings,
    /** Fresh entropy for a command. */
    entropy(): string {
      const fresh = randomHex(16);
      if (table) promises.get(table.room.commitment)?.add(fresh);
      writeDown();
      return fresh;
    },
    /** Resolves once what this news has set off is checked. */
    hear(news: News): Promise<void> {
      if (news.type === 'state') {
        table = { view: news.view, room: news.room };
        firstUnchecked ||= audit.dealsFinished(news.view) + 1;
        sightings.push(glimpseOf(audit, news.view));
      } else if (table) table = follows(table, news);
      else return checking;
      const { view, room } = table;
      if (!promises.has(room.commitment)) promises.set(room.commitment, new Set());
      const finished = audit.dealsFinished(view);
      if (finished + 1 - firstUnchecked !== findings.get().waiting) countWaiting();
      else writeDown();
      if (finished > askedThrough && (news.type === 'state' || audit.secretIsDue(view))) {
        askedThrough = finished;
        // An account that cannot even be replayed is no account of these cards.
        checking = checking.then(() => check(room, finished)).catch(() => reportMismatch(firstUnchecked, 'cards'));
      }
      return checking;
    },
  };
}
