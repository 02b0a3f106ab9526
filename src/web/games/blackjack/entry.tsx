import { lazy } from 'react';
import type { Preset } from '../../../blackjack/rules.ts';
import type { BlackjackSetup, Setup } from '../../../record/setup.ts';
import { withText } from '../../text/index.ts';
import type { GameEntry } from '../entry.ts';
import { ClassicArt, RagazArt } from './art.tsx';

const RulesPage = lazy(() => import('./rules/rules-page.tsx').then(withText));

const Form = lazy(async () => ({
  default: (await import('../house-rules/index.ts').then(withText)).BlackjackRulesForm,
}));

const entry = (preset: Preset, other: Preset, Art: GameEntry['Art']): GameEntry => ({
  surface: 'baize',
  Art,
  hasBotLevels: false,
  onTimeout: 'stand',
  // Two are company, without a long wait.
  soloBots: 2,
  RulesPage: () => <RulesPage preset={preset} other={other} />,
  RulesForm: ({ setup, onChange }: { setup: BlackjackSetup; onChange: (setup: Setup) => void }) => (
    <Form rules={setup.rules} onChange={(rules) => onChange({ ...setup, rules })} />
  ),
  chooseForTools: async () => (await import('./odds/chosen-rules.ts')).chooseGame(preset),
  loadLesson: async () => (await import('./lesson/lesson.ts').then(withText)).lessonIn(preset),
  loadTable: async () => (await import('./table-game.tsx').then(withText)).tableGame,
});

export const ragaz = entry('ragaz', 'classic', RagazArt);
export const classic = entry('classic', 'ragaz', ClassicArt);
