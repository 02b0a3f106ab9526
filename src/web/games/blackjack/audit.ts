/** What the seal needs to know of blackjack. */
import type { BlackjackSeen } from '../../../blackjack/events.ts';
import { blackjack } from '../../../blackjack/game.ts';
import type { Preset } from '../../../blackjack/rules.ts';
import { shuffleDue } from '../../../blackjack/shoe.ts';
import type { BlackjackView } from '../../../blackjack/state.ts';
import type { Audit } from '../../table/seal/sightings.ts';

export const audit: Audit<BlackjackView, BlackjackSeen, Preset> = {
  follow: blackjack.follow,
  viewerOf: ({ viewer }) => viewer,
  dealsFinished: ({ felt }) => felt.deal - 1,
  secretIsDue: ({ felt }) => felt.phase === 'betting' && shuffleDue(felt),
  cardsIn: (event) => ('card' in event ? [event.card] : []),
  cardsLying: ({ felt }) =>
    [...felt.dealer, ...felt.boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards))].filter(
      (card) => card !== null,
    ),
  samePack: ({ start }, { rules }) => start.felt.rules.decks === rules.decks,
  *retell({ start, events }) {
    let state = start;
    for (const event of events) {
      const fits = event.type !== 'turnedUp' || event.card === state.faceDown[0]?.card;
      yield { deal: state.felt.deal, fits, seenBy: (viewer) => blackjack.see(event, viewer) };
      state = blackjack.apply(state, event);
    }
  },
};
