import { isName, LONGEST_NAME } from '../../../core/names.ts';
import {
  FEWEST_PLAYERS,
  RAMSER_OPTIONS,
  RAMSER_RULES,
  type RamserRules,
  type Sausage,
  sausagesPerRound,
} from '../../../ramser/rules.ts';
import { useText } from '../../text/index.ts';
import { AmountField, Button, Hint, IconButton, NumberField, Switch, TextField } from '../../ui/index.ts';
import { Groups, rangeOf } from './groups.tsx';
import styles from './house-rules.module.css';
import { RAMSER_GROUPS } from './options.ts';

interface SausagesProps {
  sausages: readonly Sausage[];
  onChange: (sausages: readonly Sausage[]) => void;
  /** The list is kept long enough for so many. */
  players: number;
}

export function SausagesField({ sausages, onChange, players }: SausagesProps) {
  const t = useText('house-rules');
  const [label, hint] = t.ramser.sausages;
  const edit = (at: number, change: Partial<Sausage>) =>
    onChange(sausages.map((sausage, place) => (place === at ? { ...sausage, ...change } : sausage)));
  const another = RAMSER_RULES.sausages[sausages.length];
  return (
    <fieldset className={styles.sausages}>
      <legend>{label}</legend>
      {sausages.map(({ name, price }, at) => (
        <div key={at} className={styles.sausage}>
          <TextField
            label={t.sausageName(at + 1)}
            hideLabel
            required
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            value={name}
            error={isName(name) ? null : t.needsName}
            onChange={(typed) => edit(at, { name: typed })}
          />
          <AmountField
            label={t.sausagePrice(at + 1)}
            hideLabel
            value={price}
            onChange={(typed) => edit(at, { price: typed })}
          />
          {sausages.length > sausagesPerRound(players) && (
            <IconButton
              icon="trash"
              label={t.removeSausage(at + 1)}
              onClick={() => onChange(sausages.toSpliced(at, 1))}
            />
          )}
        </div>
      ))}
      {another && (
        <Button icon="plus" onClick={() => onChange([...sausages, another])}>
          {t.addSausage}
        </Button>
      )}
      <Hint>{hint}</Hint>
    </fieldset>
  );
}

interface FormProps {
  rules: RamserRules;
  /** A sausage's name may be blank while it is typed: the form around does not submit then. */
  onChange: (rules: RamserRules) => void;
  players?: number;
  /** Shows just these options. */
  only?: readonly (keyof RamserRules)[];
}

export function RamserRulesForm({ rules, onChange, players = FEWEST_PLAYERS, only }: FormProps) {
  const t = useText('house-rules');

  function field(option: keyof RamserRules) {
    const [label, hint] = t.ramser[option];
    const set = (value: RamserRules[typeof option]) => onChange({ ...rules, [option]: value });
    const common = { label, hint, onChange: set };
    switch (option) {
      case 'target':
        return <NumberField {...common} {...rangeOf(RAMSER_OPTIONS.target)} value={rules.target} />;
      case 'fine':
        return <AmountField {...common} {...rangeOf(RAMSER_OPTIONS.fine)} value={rules.fine} />;
      case 'sausages':
        return <SausagesField sausages={rules.sausages} players={players} onChange={set} />;
      default:
        return <Switch {...common} checked={rules[option]} />;
    }
  }

  return <Groups groups={RAMSER_GROUPS} only={only} field={field} />;
}
