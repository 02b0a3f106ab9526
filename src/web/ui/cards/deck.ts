/** Shows the deck that this device has chosen, as soon as its drawings have been loaded. */
import { preferences } from '../../platform/preferences.ts';
import { useDeck } from '../../text/index.ts';
import { shownDeck } from '../../text/store.ts';

export type SwissDeck = typeof import('./swiss/deck.tsx');

let swiss: SwissDeck | null = null;

export async function showChosenDeck(): Promise<void> {
  if (preferences().deck === 'swiss') swiss ??= await import('./swiss/deck.tsx');
  const deck = swiss ? preferences().deck : 'french';
  if (deck !== shownDeck.get()) shownDeck.set(deck);
}

/** The Swiss drawings, if they are the ones to show. */
export const useSwissDeck = (): SwissDeck | null => (useDeck() === 'swiss' ? swiss : null);
