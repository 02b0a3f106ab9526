/** The cards that this device saw, held against the table's own account of the deal. */
import { blackjack } from '../../../blackjack/game.ts';
import { type Card, without } from '../../../core/cards.ts';
import type { Viewer } from '../../../core/game.ts';
import { turnUp } from '../../../ramser/dealing.ts';
import { ramser } from '../../../ramser/game.ts';
import type { History } from '../../../table/protocol/protocol.ts';
import { type AnySeen, type AnyView, dealsFinished } from '../games.ts';

export interface Sighting {
  readonly deal: number;
  readonly viewer: Viewer;
  readonly cards: readonly Card[];
  /** The event that showed them; `null` for cards that lay there when the device connected. */
  readonly event: string | null;
}

function cardsIn(event: AnySeen): readonly Card[] {
  if (event.type === 'dealt') return [...event.hand, ...event.turned];
  if ('cards' in event) return event.cards;
  return 'card' in event ? [event.card] : [];
}

/** The same for equal events, in whatever order their fields come. */
const keyOf = (event: AnySeen): string =>
  JSON.stringify(event, ['type', 'player', 'to', 'at', 'box', 'hand', 'card', 'cards', 'turned', 'trump']);

/** `before` is the view that the event changes. */
export function sightingOf(event: AnySeen, before: AnyView): Sighting[] {
  const cards = cardsIn(event);
  return cards.length === 0
    ? []
    : [{ deal: dealsFinished(before) + 1, viewer: before.viewer, cards, event: keyOf(event) }];
}

export function glimpseOf(view: AnyView): Sighting {
  const lying =
    'felt' in view
      ? [...view.felt.dealer, ...view.felt.boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards))]
      : [...view.hand, ...view.discards];
  return {
    deal: dealsFinished(view) + 1,
    viewer: view.viewer,
    cards: lying.filter((card) => card !== null),
    event: null,
  };
}

interface Told {
  readonly deal: number;
  /** The card that shows is the one that was dealt to that place. */
  readonly fits: boolean;
  seenBy(viewer: Viewer): AnySeen;
}

const within = (some: readonly Card[], all: readonly Card[]): boolean => without(some, all).length === 0;

function* retell(history: History): Generator<Told> {
  if (history.game !== 'ramser') {
    let state = history.start;
    for (const event of history.events) {
      const fits = event.type !== 'turnedUp' || event.card === state.faceDown[0]?.card;
      yield { deal: state.felt.deal, fits, seenBy: (viewer) => blackjack.see(event, viewer) };
      state = blackjack.apply(state, event);
    }
    return;
  }
  let state = history.start;
  for (const event of history.events) {
    const held = 'player' in event ? (state.hands.find(({ player }) => player === event.player)?.cards ?? []) : [];
    const fits =
      (event.type !== 'dealt' || event.turned.join() === turnUp(event.stock).turned.join()) &&
      (event.type !== 'tookBlind' || within(event.cards, state.blind)) &&
      (event.type !== 'played' || held.includes(event.card));
    yield { deal: state.evening.deals + 1, fits, seenBy: (viewer) => ramser.see(event, viewer) };
    state = ramser.apply(state, event);
  }
}

/** The first deal in which the account differs from what was seen, if any. Sightings come in the order seen. */
export function contradictedDeal(history: History, sightings: readonly Sighting[]): number | null {
  const account = [...retell(history)];
  const misfit = account.find(({ fits }) => !fits);
  if (misfit) return misfit.deal;
  let next = 0;
  for (const { deal, viewer, cards, event } of sightings) {
    if (event === null) {
      const shown = account.flatMap((told) => (told.deal === deal ? cardsIn(told.seenBy(viewer)) : []));
      if (!within(cards, shown)) return deal;
    } else {
      // A device that was away has missed some events, but none may be out of order.
      next =
        account.findIndex((told, at) => at >= next && told.deal === deal && keyOf(told.seenBy(viewer)) === event) + 1;
      if (next === 0) return deal;
    }
  }
  return null;
}
