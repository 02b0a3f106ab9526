import type en from '../en/app.ts';

export default {
  home: 'Zur Startseite',
  reload: 'Neu laden',
  unknownPage: [
    'Diese Seite gibt es nicht',
    'Vielleicht ist der Link abgeschnitten. Lass ihn dir nochmals schicken oder geh zur Startseite.',
  ],
  notLoaded: [
    'Diese Seite liess sich nicht laden',
    'Prüfe deine Verbindung und lade sie neu. Deine Tische und deine Tafel bleiben erhalten.',
  ],
  crashed: ['Etwas ist schiefgegangen', 'Lade die Seite neu. Deine Tische und deine Tafel bleiben erhalten.'],
  settings: 'Einstellungen',
  language: 'Sprache',
  large: 'Grosse Schrift',
  largeHint: 'Grössere Schrift, schlichte Karten mit grossen Zeichen und vier Farben.',
  deck: 'Karten beim Ramser',
  decks: { french: 'Französische', swiss: 'Deutschschweizer' },
  pace: 'Tempo',
  paceHint: 'Wie lange Karten und Resultate auf diesem Gerät liegen bleiben.',
  paces: { relaxed: 'Gemütlich', normal: 'Normal', quick: 'Zügig' },
  sound: 'Ton',
  soundHint: 'Leise Karten, Jetons und Münzen.',
} satisfies typeof en;
