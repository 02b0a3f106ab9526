/** The cards that this device saw, held against the table's own account of the deal. */

import { type Card, without } from '../../../core/cards.ts';
import type { Viewer } from '../../../core/game.ts';
import type { GameName, History, Setup } from '../../../table/protocol/protocol.ts';

export interface Sighting {
  readonly deal: number;
  readonly viewer: Viewer;
  readonly cards: readonly Card[];
  /** The event that showed them; `null` for cards that lay there when the device connected. */
  readonly event: string | null;
}

/** One event of a finished deal, as the table tells it afterwards. */
interface Told<Seen> {
  readonly deal: number;
  /** Whether the card that shows is the one that was dealt to that place. */
  readonly fits: boolean;
  seenBy(viewer: Viewer): Seen;
}

/** What the seal needs to know of a game. */
export interface Audit<View = unknown, Seen = unknown, Name extends GameName = GameName> {
  follow(view: View, event: Seen): View;
  viewerOf(view: View): Viewer;
  dealsFinished(view: View): number;
  /** Whether the last shuffle's cards are finished with, so that its secret must be out. */
  secretIsDue(view: View): boolean;
  cardsIn(event: Seen): readonly Card[];
  cardsLying(view: View): readonly Card[];
  /** Whether the history was dealt from the pack that the house rules name. */
  samePack(history: History & { game: Name }, setup: Setup & { game: Name }): boolean;
  retell(history: History & { game: Name }): Iterable<Told<Seen>>;
}

/** The same for equal events, in whatever order their fields come. */
const keyOf = (event: unknown): string =>
  JSON.stringify(event, ['type', 'player', 'to', 'at', 'box', 'hand', 'card', 'cards', 'turned', 'trump']);

/** `before` is the view that the event changes. */
export function sightingOf(audit: Audit, event: unknown, before: unknown): Sighting[] {
  const cards = audit.cardsIn(event);
  const deal = audit.dealsFinished(before) + 1;
  return cards.length === 0 ? [] : [{ deal, viewer: audit.viewerOf(before), cards, event: keyOf(event) }];
}

export const glimpseOf = (audit: Audit, view: unknown): Sighting => ({
  deal: audit.dealsFinished(view) + 1,
  viewer: audit.viewerOf(view),
  cards: audit.cardsLying(view),
  event: null,
});

/** The first deal in which the account differs from what was seen, if any. Sightings come in the order seen. */
export function contradictedDeal(audit: Audit, history: History, sightings: readonly Sighting[]): number | null {
  const account = [...audit.retell(history)];
  const misfit = account.find(({ fits }) => !fits);
  if (misfit) return misfit.deal;
  let next = 0;
  for (const { deal, viewer, cards, event } of sightings) {
    if (event === null) {
      const shown = account.flatMap((told) => (told.deal === deal ? audit.cardsIn(told.seenBy(viewer)) : []));
      if (without(cards, shown).length > 0) return deal;
    } else {
      // A device that was away has missed some events, but none may be out of order.
      next =
        account.findIndex((told, at) => at >= next && told.deal === deal && keyOf(told.seenBy(viewer)) === event) + 1;
      if (next === 0) return deal;
    }
  }
  return null;
}
