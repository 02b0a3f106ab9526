/** What the odds, the strategy card, practice and the coach have in common. */

import { Link } from 'wouter';
import type { Answer } from '../../../../analysis/advice.ts';
import type { Values } from '../../../../analysis/values.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useSignal } from '../../../platform/signal.ts';
import { useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import { classes, Icon } from '../../../ui/index.ts';
import { chooseGame, chosenRules } from './chosen-rules.ts';
import { signedFrancs } from './figures.ts';
import styles from './parts.module.css';
import { RulesForm, RulesSheet } from './rules-sheet.tsx';

export function ToolTabs({ current }: { current: 'strategy' | 'odds' | 'practice' }) {
  const t = useText('odds');
  const tabs = [
    ['strategy', t.card],
    ['odds', t.title],
    ['practice', t.practice],
  ] as const;
  return (
    <nav className={styles.tabs} aria-label={t.tools}>
      {tabs.map(([tool, name]) => (
        <Link key={tool} href={`/${tool}`} aria-current={tool === current ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

export const RulesFields = () => (
  <RulesForm chosen={useSignal(chosenRules)} onChoose={chosenRules.set} onGame={chooseGame} />
);

/** Names the chosen rules, and opens them. */
export const RulesButton = ({ variant }: { variant?: 'quiet' }) => (
  <RulesSheet chosen={useSignal(chosenRules)} variant={variant}>
    <RulesFields />
  </RulesSheet>
);

export const bestFirst = (values: Values<Answer>): [Answer, number][] =>
  (Object.entries(values) as [Answer, number][]).sort(([, a], [, b]) => b - a);

/** Each move's expected result on `stake` Rappen, as bars that start from nought. */
export function MoveValues({ values, stake, made }: { values: Values<Answer>; stake: number; made?: Answer }) {
  const t = useText('odds');
  const language = useLanguage();
  const moves = bestFirst(values);
  const low = Math.min(0, ...moves.map(([, value]) => value));
  const span = Math.max(0.05, Math.max(0, ...moves.map(([, value]) => value)) - low);
  const share = (length: number): string => `${(100 * length) / span}%`;
  return (
    <dl className={styles.values}>
      {moves.map(([move, value], place) => (
        <div key={move} data-move={move} className={classes(place === 0 && styles.best)}>
          <dt>
            {textIn(language, 'shared/names').blackjackMoves[move]}
            {place === 0 && <span className="visually-hidden">, {t.best}</span>}
            {place === 0 ? <Icon name="check" size={16} /> : move === made && <Icon name="close" size={16} />}
          </dt>
          <dd className={styles.track} aria-hidden>
            <i style={{ left: share(-low) }} />
            <span
              data-gain={value > 0}
              style={{ left: share(Math.min(0, value) - low), width: share(Math.abs(value)) }}
            />
          </dd>
          <dd>{signedFrancs(value * stake)}</dd>
        </div>
      ))}
    </dl>
  );
}
