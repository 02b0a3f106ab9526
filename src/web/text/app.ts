const en = {
  home: 'To the start page',
  reload: 'Load again',
  unknownPage: [
    'There is no such page',
    'The link may have been cut short. Ask for it again, or go to the start page.',
  ],
  notLoaded: [
    'This page could not be loaded',
    'Check your connection, then load it again. Your tables and your slate are safe.',
  ],
  crashed: ['Something went wrong', 'Load the page again. Your tables and your slate are safe.'],
  settings: 'Settings',
  language: 'Language',
  pace: 'Pace',
  paceHint: 'How long cards and results stay on this device.',
  paces: { relaxed: 'Relaxed', normal: 'Normal', quick: 'Quick' },
  sound: 'Sound',
  soundHint: 'Quiet cards, chips and coins.',
};

const de: typeof en = {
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
  pace: 'Tempo',
  paceHint: 'Wie lange Karten und Resultate auf diesem Gerät liegen bleiben.',
  paces: { relaxed: 'Gemütlich', normal: 'Normal', quick: 'Zügig' },
  sound: 'Ton',
  soundHint: 'Leise Karten, Jetons und Münzen.',
};

export const text = { en, de };
