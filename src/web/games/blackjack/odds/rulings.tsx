import { useId } from 'react';
import { percent } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { classes, Hint } from '../../../ui/index.ts';
import { Pending } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import { useAnswer } from './analyser.ts';
import type { ChosenRules } from './chosen-rules.ts';
import { chosenRules } from './chosen-rules.ts';
import styles from './rulings.module.css';

/** The questions to ask at a real table, and the house edge with either answer. A tap makes an answer the rule. */
export function Rulings({ chosen }: { chosen: ChosenRules }) {
  const t = useText('odds');
  const id = useId();
  const asked = useAnswer('rulings', chosen);
  if (!asked.answer) return <Pending {...asked} />;
  return (
    <>
      <Hint>{t.rulingsHint}</Hint>
      <ul className={styles.rulings} aria-busy={asked.busy}>
        {asked.answer.map(({ name, holds, change, bet, asRuled, otherwise }) => (
          <li key={name} data-ruling={name}>
            <p id={`${id}-${name}`}>
              <Terms of="blackjack">{t.questions[name]}</Terms> <small>{t.rulingBets[bet]}</small>
            </p>
            {[true, false].map((yes) => (
              <button
                key={String(yes)}
                type="button"
                className={classes(styles.answer, yes === holds && styles.assumed)}
                aria-pressed={yes === holds}
                aria-describedby={`${id}-${name}`}
                onClick={() => yes !== holds && chosenRules.set({ ...chosen, rules: { ...chosen.rules, ...change } })}
              >
                <span>
                  {yes ? t.yes : t.no}
                  {yes === holds && <small> {t.assumed}</small>}
                </span>{' '}
                <b>{percent(-(yes === holds ? asRuled : otherwise), bet === 'ev' ? 3 : 1)}</b>
              </button>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
