/** How long each event stays, and how it sounds. */
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import type { BlackjackView } from '../../../../blackjack/state.ts';
import type { Viewer } from '../../../../core/game.ts';
import type { Sound } from '../../../ui/index.ts';

export function pause(event: BlackjackSeen, { felt, viewer }: BlackjackView): number {
  const own = 'player' in event && event.player === viewer;
  switch (event.type) {
    case 'betsClosed':
      return 450;
    case 'shuffled':
      // A shuffling machine needs no break.
      return event.what === 'shoe' && felt.rules.penetration === 0 ? 0 : 1100;
    case 'card':
    case 'cardFaceDown':
      if (felt.phase === 'dealing') return felt.boxes.length > 3 ? 300 : 420;
      return event.to === 'dealer' ? 850 : 620;
    case 'turnedUp':
      return 800;
    case 'phase':
      // The last of the opening cards has yet to flip.
      return event.phase === 'dealer' ? 400 : event.phase === 'houseMoney' ? 250 : 0;
    case 'sideBetSettled':
      return event.result.line ? 1200 : 260;
    case 'peeked':
      return 1100;
    case 'handClosed':
      return event.status === 'stood' ? 250 : 850;
    case 'hit':
      return own ? 0 : 380;
    case 'stood':
      return own ? 350 : 520;
    case 'added':
    case 'insured':
    case 'followed':
      return event.amount > 0 ? 550 : own ? 0 : 250;
    case 'doubled':
    case 'split':
    case 'surrendered':
      return 700;
    case 'insuranceSettled':
      return 450;
    case 'settled':
      return own ? 380 : 200;
    case 'dealEnded':
      // Those who played keep the result before them until they bet again.
      return event.nets.some(({ player }) => player === viewer) ? 300 : 2400;
    default:
      return 0;
  }
}

export function soundOf(event: BlackjackSeen, you: Viewer): Sound | null {
  switch (event.type) {
    case 'card':
    case 'cardFaceDown':
      return 'card';
    case 'turnedUp':
    case 'peeked':
      return 'flip';
    case 'shuffled':
      return 'shuffle';
    case 'doubled':
    case 'split':
    case 'refilled':
    case 'insuranceSettled':
    case 'settled':
      return 'chip';
    case 'added':
    case 'insured':
    case 'followed':
      return event.amount > 0 ? 'chip' : null;
    case 'sideBetSettled':
      return event.result.line && event.player === you ? 'win' : 'chip';
    case 'dealEnded': {
      const net = event.nets.find(({ player }) => player === you)?.net ?? 0;
      return net > 0 ? 'win' : net < 0 ? 'lose' : null;
    }
    default:
      return null;
  }
}
