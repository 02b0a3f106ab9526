import { lazy } from 'react';
import type { RamserSetup, Setup } from '../../../record/setup.ts';
import { withText } from '../../text/index.ts';
import type { GameEntry } from '../entry.ts';
import { RamserArt } from './art.tsx';

const Form = lazy(async () => ({ default: (await import('../house-rules/index.ts').then(withText)).RamserRulesForm }));

export const ramser: GameEntry = {
  surface: 'wood',
  Art: RamserArt,
  hasBotLevels: true,
  onTimeout: 'botMoves',
  soloBots: 3,
  RulesPage: lazy(() => import('./rules/rules-page.tsx').then(withText)),
  RulesForm: ({ setup, onChange }: { setup: RamserSetup; onChange: (setup: Setup) => void }) => (
    <Form rules={setup.rules} onChange={(rules) => onChange({ ...setup, rules })} />
  ),
  loadLesson: async () => (await import('./lesson/lesson.ts').then(withText)).lesson,
  loadTable: async () => (await import('./table-game.tsx').then(withText)).tableGame,
};
