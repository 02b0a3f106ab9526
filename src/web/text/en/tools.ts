/** For each tool, its name and what it is for. */
export default {
  rules: ['The rules', 'How the game is played, with examples'],
  slate: ['Slate', 'Keep score at Ramser with real cards'],
  tips: ['Rules of thumb', 'When to take the Blind, and what to go in with'],
  check: ['Check a hand', 'Did I play that right?'],
  'check/ramser': ['Check a hand', 'Was that right? Was it allowed?'],
  'slate/night/new': ['Club night', 'Several tables, one board and one bill'],
  'slate/club': ['Members', 'Your club’s list, and each member’s season'],
  practice: ['Practice', 'Learn the right blackjack play'],
  strategy: ['Strategy card', 'The best move for every hand, to print'],
  odds: ['Odds', 'What each rule and side bet costs'],
  planner: ['Evening planner', 'How far your budget is likely to go'],
  lab: ['Counting lab', 'What counting cards would win, and what it risks'],
  dealer: ['Dealer’s seat', 'Deal, call and pay, watched by a pit boss'],
  drills: ['Drills', 'Short exercises for dealers and counters'],
  'drills/ramser': ['Puzzles', 'Which cards may you play? In or out?'],
};
