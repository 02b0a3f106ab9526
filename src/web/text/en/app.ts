export default {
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
  large: 'Large text',
  largeHint: 'Larger type, plain cards with large signs, and a colour for each suit.',
  deck: 'Cards for Ramser',
  decks: { french: 'French suits', swiss: 'Swiss suits' },
  pace: 'Pace',
  paceHint: 'How long cards and results stay on this device.',
  paces: { relaxed: 'Relaxed', normal: 'Normal', quick: 'Quick' },
  sound: 'Sound',
  soundHint: 'Quiet cards, chips and coins.',
};
