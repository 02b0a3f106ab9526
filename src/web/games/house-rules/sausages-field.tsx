import { isName, LONGEST_NAME } from '../../../core/names.ts';
import { RAMSER_RULES, type Sausage, sausagesPerRound } from '../../../ramser/rules.ts';
import { useText } from '../../text/index.ts';
import { AmountField, Button, Hint, IconButton, TextField } from '../../ui/index.ts';
import styles from './house-rules.module.css';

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
