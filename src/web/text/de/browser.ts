import type en from '../en/browser.ts';

export default {
  tooOld: 'Dieser Browser ist zu alt für Spieltisch',
  needs:
    'An deiner Verbindung liegt es nicht. Spieltisch braucht mindestens iOS oder Safari 16.4, Chrome oder Edge 117 oder Firefox 121. Aktualisiere den Browser, auf iPhone und iPad das System. Bis dahin können Karten und Striche am falschen Ort stehen.',
  tryAnyway: 'Trotzdem versuchen',
  needsScript: 'Spieltisch braucht JavaScript.',
} satisfies typeof en;
