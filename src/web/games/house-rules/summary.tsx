import { hasEffect } from '../../../core/house-rules.ts';
import { changesIn, RULEBOOKS, type Setup } from '../../../record/setup.ts';
import { useText } from '../../text/index.ts';
import { Terms } from '../../ui/terms.tsx';
import styles from './house-rules.module.css';
import { groupsOf, valueWords } from './wording.ts';

interface SummaryProps {
  setup: Setup;
  /** Just what differs from the game's own rules, without explanations; nothing if all is as usual. */
  changedOnly?: boolean;
}

/** The house rules to read. What differs from the game's own rules is marked, and comes first. */
export function RulesSummary({ setup, changedOnly }: SummaryProps) {
  const t = useText('house-rules');
  const values: Readonly<Record<string, unknown>> = setup.rules;
  const changed = new Set(changesIn(setup).map(({ option }) => option));
  const all = groupsOf(t, RULEBOOKS[setup.game].declared)
    .flatMap(({ rules }) => rules)
    .filter((rule) => hasEffect(rule, values));
  const different = all.filter(({ name }) => changed.has(name));
  const lines = changedOnly ? different : [...different, ...all.filter(({ name }) => !changed.has(name))];
  if (lines.length === 0) return null;
  return (
    <dl className={styles.summary}>
      {lines.map((rule) => (
        <div key={rule.name} data-option={rule.name}>
          <dt>
            <Terms>{rule.label}</Terms> {changed.has(rule.name) && <mark>{t.changed}</mark>}
          </dt>
          <dd>{valueWords(t, rule, values[rule.name])}</dd>
          {!changedOnly && (
            <dd className={styles.explanation}>
              <Terms>{rule.explanation}</Terms>
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
