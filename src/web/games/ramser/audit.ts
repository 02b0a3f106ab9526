/** What the seal needs to know of Ramser. */
import { without } from '../../../core/cards.ts';
import { turnUp } from '../../../ramser/dealing.ts';
import type { RamserSeen } from '../../../ramser/events.ts';
import { ramser } from '../../../ramser/game.ts';
import type { RamserView } from '../../../ramser/state.ts';
import type { Audit } from '../../table/seal/sightings.ts';

export const audit: Audit<RamserView, RamserSeen, 'ramser'> = {
  follow: ramser.follow,
  viewerOf: ({ viewer }) => viewer,
  dealsFinished: ({ evening }) => evening.deals,
  secretIsDue: ({ mat }) => mat === null,
  cardsIn(event) {
    if (event.type === 'dealt') return [...event.hand, ...event.turned];
    if ('cards' in event) return event.cards;
    return 'card' in event ? [event.card] : [];
  },
  cardsLying: ({ hand, discards }) => [...hand, ...discards],
  // No house rule changes the pack.
  samePack: () => true,
  *retell({ start, events }) {
    let state = start;
    for (const event of events) {
      const held = 'player' in event ? (state.hands.find(({ player }) => player === event.player)?.cards ?? []) : [];
      const fits =
        (event.type !== 'dealt' || event.turned.join() === turnUp(event.stock).turned.join()) &&
        (event.type !== 'tookBlind' || without(event.cards, state.blind).length === 0) &&
        (event.type !== 'played' || held.includes(event.card));
      yield { deal: state.evening.deals + 1, fits, seenBy: (viewer) => ramser.see(event, viewer) };
      state = ramser.apply(state, event);
    }
  },
};
