/** Every area of the app's words. English gives the type, and each language's folder has a file of that name. */
export interface Areas {
  // These are in src/text, since the library and the command say them too.
  'shared/blackjack': typeof import('../../text/en/blackjack.ts');
  'shared/cards': typeof import('../../text/en/cards.ts');
  'shared/indices': typeof import('../../text/en/indices.ts');
  'shared/names': typeof import('../../text/en/names.ts');
  'shared/ramser': typeof import('../../text/en/ramser.ts');
  'shared/record': typeof import('../../text/en/record.ts');
  'shared/rules': typeof import('../../text/en/rules.ts');

  app: typeof import('./en/app.ts');
  'blackjack-rules': typeof import('./en/blackjack-rules.ts');
  blackjack: typeof import('./en/blackjack.ts');
  check: typeof import('./en/check.ts');
  club: typeof import('./en/club.ts');
  coach: typeof import('./en/coach.ts');
  dealer: typeof import('./en/dealer.ts');
  drill: typeof import('./en/drill.ts');
  drills: typeof import('./en/drills.ts');
  evening: typeof import('./en/evening.ts');
  friends: typeof import('./en/friends.ts');
  home: typeof import('./en/home.ts');
  'house-rules': typeof import('./en/house-rules.ts');
  'learn-blackjack': typeof import('./en/learn-blackjack.ts');
  'learn-ramser': typeof import('./en/learn-ramser.ts');
  learn: typeof import('./en/learn.ts');
  night: typeof import('./en/night.ts');
  lab: typeof import('./en/lab.ts');
  odds: typeof import('./en/odds.ts');
  people: typeof import('./en/people.ts');
  paying: typeof import('./en/paying.ts');
  pending: typeof import('./en/pending.ts');
  planner: typeof import('./en/planner.ts');
  practice: typeof import('./en/practice.ts');
  'ramser-advice': typeof import('./en/ramser-advice.ts');
  'ramser-hints': typeof import('./en/ramser-hints.ts');
  'ramser-rules': typeof import('./en/ramser-rules.ts');
  'ramser-tips': typeof import('./en/ramser-tips.ts');
  ramser: typeof import('./en/ramser.ts');
  reasons: typeof import('./en/reasons.ts');
  refusals: typeof import('./en/refusals.ts');
  'rule-card': typeof import('./en/rule-card.ts');
  seal: typeof import('./en/seal.ts');
  settlement: typeof import('./en/settlement.ts');
  slate: typeof import('./en/slate.ts');
  strategy: typeof import('./en/strategy.ts');
  table: typeof import('./en/table.ts');
  terms: typeof import('./en/terms.ts');
  tools: typeof import('./en/tools.ts');
  ui: typeof import('./en/ui.ts');
}

export type Area = keyof Areas;

export type Text<A extends Area> = Areas[A]['default'];
