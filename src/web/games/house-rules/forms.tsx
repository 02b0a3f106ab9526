/** Forms for house rules. Each field follows from its rule's declaration. */

import type { ReactNode } from 'react';
import { useState } from 'react';
import { BLACKJACK_HOUSE_RULES, type BlackjackRules } from '../../../blackjack/rules.ts';
import { type HouseRules, hasEffect, withRule } from '../../../core/house-rules.ts';
import { FEWEST_PLAYERS, RAMSER_HOUSE_RULES, type RamserRules } from '../../../ramser/rules.ts';
import { useText } from '../../text/index.ts';
import { AmountField, NumberField, Segmented, Select, Switch } from '../../ui/index.ts';
import styles from './house-rules.module.css';
import { SausagesField } from './sausages-field.tsx';
import { groupsOf, type NamedRule, valueWords } from './wording.ts';

type Plain = string | number | null;

/** Three choices fit side by side on a phone, and more only if they are as short as `3:2`. */
const fitSideBySide = (choices: readonly string[]): boolean =>
  choices.length <= 3 || choices.every((choice) => choice.length <= 3);

interface FieldProps {
  rule: NamedRule;
  value: unknown;
  disabled: boolean;
  onChange: (value: unknown) => void;
  /** Narrows the declared range. */
  min?: number | undefined;
}

function RuleField({ rule, value, disabled, onChange, min }: FieldProps) {
  const t = useText('house-rules');
  const { allowed, offered } = rule;
  const common = { label: rule.label, hint: rule.explanation, disabled, onChange };
  const choosing = (values: readonly unknown[]) => ({
    ...common,
    value: value as Plain,
    options: values.map((each) => ({ value: each as Plain, label: valueWords(t, rule, each) })),
  });
  if (offered) return <Select {...choosing(offered.includes(value) ? offered : [value, ...offered])} />;
  switch (allowed.kind) {
    case 'switch':
      return <Switch {...common} checked={value === true} />;
    case 'choice': {
      const Choice = fitSideBySide(allowed.choices) ? Segmented : Select;
      return <Choice {...choosing(allowed.choices)} />;
    }
    case 'whole':
      return <NumberField {...common} min={allowed.min} max={allowed.max} value={Number(value)} />;
    case 'money':
      return (
        <AmountField {...common} min={min ?? allowed.min} max={allowed.max} step={allowed.step} value={Number(value)} />
      );
    default:
      throw new Error(`The rule ${rule.name} needs values to offer, or a field of its own`);
  }
}

interface FormProps<Rules> {
  rules: Rules;
  /** Always with rules that go together. A sausage's name may be blank while it is typed: the form does not submit then. */
  onChange: (rules: Rules) => void;
  /** Shows just these options. */
  only?: readonly (keyof Rules)[] | undefined;
}

interface Particulars {
  declared: HouseRules;
  ownFields?: Readonly<Record<string, ReactNode>>;
  least?: Readonly<Record<string, number>>;
}

function RulesForm<Rules extends Readonly<Record<string, unknown>>>(props: FormProps<Rules> & Particulars) {
  const { declared, rules, onChange, only, ownFields, least } = props;
  const t = useText('house-rules');
  const groups = groupsOf(t, declared)
    .map((group) => ({ ...group, rules: group.rules.filter(({ name }) => only?.includes(name) ?? true) }))
    .filter((group) => group.rules.length > 0);
  return (
    <div className={styles.groups}>
      {groups.map((group) => (
        <fieldset key={group.heading} className={styles.group}>
          <legend>{group.heading}</legend>
          {group.rules.map((rule) => (
            <div key={rule.name} data-option={rule.name}>
              {ownFields?.[rule.name] ?? (
                <RuleField
                  rule={rule}
                  value={rules[rule.name]}
                  min={least?.[rule.name]}
                  disabled={!hasEffect(rule, rules)}
                  onChange={(value) => onChange(withRule(declared, rules, rule.name, value))}
                />
              )}
            </div>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

export function BlackjackRulesForm({ rules, onChange, only }: FormProps<BlackjackRules>) {
  // A minimum above the maximum takes the maximum along, and gives it back when it is corrected.
  const [raised, setRaised] = useState<{ from: number; to: number } | null>(null);
  function change(next: BlackjackRules): void {
    const from = raised?.to === next.maxBet ? raised.from : next.maxBet;
    const to = Math.max(next.minBet, from);
    setRaised({ from, to });
    onChange({ ...next, maxBet: to });
  }
  return (
    <RulesForm
      declared={BLACKJACK_HOUSE_RULES}
      rules={rules}
      only={only}
      least={{ maxBet: rules.minBet }}
      onChange={change}
    />
  );
}

export function RamserRulesForm({ players = FEWEST_PLAYERS, ...form }: FormProps<RamserRules> & { players?: number }) {
  const { rules, onChange } = form;
  const sausages = (
    <SausagesField
      sausages={rules.sausages}
      players={players}
      onChange={(list) => onChange({ ...rules, sausages: list })}
    />
  );
  return <RulesForm {...form} declared={RAMSER_HOUSE_RULES} ownFields={{ sausages }} />;
}
