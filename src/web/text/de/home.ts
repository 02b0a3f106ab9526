import type en from '../en/home.ts';

export default {
  tagline: 'Nimm Platz. Ohne Konto, nur mit Spielgeld.',
  settings: 'Einstellungen',
  games: {
    ragaz: 'Das Spiel aus dem Casino, mit Perfect Pairs, House Money und Mitspielern.',
    classic: 'Schlitten, verdeckte Karte, keine Zusatzchancen. Komm näher an 21 als der Dealer.',
    ramser: 'Fünf Stiche, zu viert oder zu fünft, wie in der Beiz. Es geht um die Wurst.',
  },
  playNow: 'Jetzt spielen',
  playOn: 'Weiterspielen',
  withFriends: 'Mit Freunden',
  houseRules: 'Hausregeln',
  enterCode: 'Tischcode',
  joinTitle: 'An einen Tisch kommen',
  code: 'Der Code des Tischs',
  codeHint: 'Acht Buchstaben und Ziffern. Dein Gastgeber hat sie auf dem Bildschirm.',
  needsCode: 'Gib den Code ein, den dir dein Gastgeber zeigt.',
  findTable: 'Tisch suchen',
  myTables: 'Meine Tische',
  with: (names) => `mit ${names}`,
  allTables: (count) => `Alle ${count} zeigen`,
  unfinished: { slate: 'Tafel', night: 'Vereinsabend' },
  offer: {
    title: (game) => `Zum ersten Mal ${game}?`,
    promise: 'Mit ein paar geführten Spielen lernst du es in weniger als fünf Minuten. Du kannst jederzeit aufhören.',
    yes: 'Zeig es mir',
    no: 'Gleich spielen',
  },
  learn: 'Lernen',
  tools: { ragaz: 'Strategie, Chancen', classic: 'Strategie, Chancen', ramser: 'Tafel, Verein' },
  absent: {
    unreachable: 'Keine Verbindung zum Server. Prüfe dein Netz oder spiel solange mit Bots.',
    noServer:
      'Tische mit Freunden brauchen einen Spieltisch-Server, und diese Seite liefert nur die App. Alles andere geht hier, auch offline.',
  },
  newVersion: 'Eine neue Version ist bereit.',
  update: 'Aktualisieren',
  install: 'App installieren',
  responsibly:
    'Nur Spielgeld. Casinos sind für Erwachsene, und auf Dauer gewinnt immer die Bank. Wenn das Spielen kein Spiel mehr ist, gibt es kostenlose und anonyme Hilfe bei',
  helpSite: 'sos-spielsucht.ch',
  independent: 'Spieltisch ist mit keinem Casino verbunden.',
  credits: 'Open Source, ohne Tracking. Figuren von Adrian Kennard (CC0); gesetzt in Fraunces und Source Sans (OFL).',
} satisfies typeof en;
