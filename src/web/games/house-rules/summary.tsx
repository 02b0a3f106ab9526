import { type BlackjackRules, PRESETS } from '../../../blackjack/rules.ts';
import { formatFrancs } from '../../../core/money.ts';
import { RAMSER_RULES, type RamserRules } from '../../../ramser/rules.ts';
import type { Setup } from '../../../table/protocol/protocol.ts';
import { chf } from '../../../text/language.ts';
import { type Text, useText } from '../../text/index.ts';
import styles from './house-rules.module.css';
import { BLACKJACK_GROUPS, handsWords, RAMSER_GROUPS, shuffleWords } from './options.ts';

function blackjackValue(t: Text<'house-rules'>, rules: BlackjackRules, option: keyof BlackjackRules): string {
  const value = rules[option];
  if (option === 'minBet' || option === 'maxBet') return chf(rules[option]);
  if (option === 'penetration') return shuffleWords(t, rules.penetration);
  if (option === 'maxHands') return handsWords(t, rules.maxHands);
  if (option === 'surrender') return value === 'late' ? t.yes : t.no;
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  const choices: Partial<Record<string, Record<string, string>>> = t.choices;
  return choices[option]?.[String(value)] ?? String(value);
}

function ramserValue(t: Text<'house-rules'>, rules: RamserRules, option: keyof RamserRules): string {
  if (option === 'target') return String(rules.target);
  if (option === 'fine') return chf(rules.fine);
  if (option === 'sausages')
    return rules.sausages.map(({ name, price }) => `${name}\u00a0${formatFrancs(price)}`).join(', ');
  return rules[option] ? t.yes : t.no;
}

function linesOf(t: Text<'house-rules'>, setup: Setup) {
  if (setup.game === 'ramser') {
    return RAMSER_GROUPS.flatMap(([, options]) => options).map((option) => ({
      option,
      wording: t.ramser[option],
      value: ramserValue(t, setup.rules, option),
      usual: ramserValue(t, RAMSER_RULES, option),
    }));
  }
  return BLACKJACK_GROUPS.flatMap(([, options]) => options)
    .filter((option) => option !== 'dealerBlackjackTakes' || setup.rules.holeCard === 'none')
    .map((option) => ({
      option,
      wording: t.blackjack[option],
      value: blackjackValue(t, setup.rules, option),
      usual: blackjackValue(t, PRESETS[setup.game], option),
    }));
}

interface SummaryProps {
  setup: Setup;
  /** Just what differs from the game's own rules, without explanations; nothing if all is as usual. */
  changedOnly?: boolean;
}

/** The house rules to read. What differs from the game's own rules is marked, and comes first. */
export function RulesSummary({ setup, changedOnly }: SummaryProps) {
  const t = useText('house-rules');
  const all = linesOf(t, setup);
  const different = all.filter(({ value, usual }) => value !== usual);
  const lines = changedOnly ? different : [...different, ...all.filter(({ value, usual }) => value === usual)];
  if (lines.length === 0) return null;
  return (
    <dl className={styles.summary}>
      {lines.map(({ option, wording: [label, explanation], value, usual }) => (
        <div key={option} data-option={option}>
          <dt>
            {label} {value !== usual && <mark>{t.changed}</mark>}
          </dt>
          <dd>{value}</dd>
          {!changedOnly && <dd className={styles.explanation}>{explanation}</dd>}
        </div>
      ))}
    </dl>
  );
}
