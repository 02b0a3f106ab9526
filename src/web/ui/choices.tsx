import { useId } from 'react';
import { classes } from './classes.ts';
import { Field, type Labelled } from './field.tsx';
import styles from './fields.module.css';
import { Icon } from './icon.tsx';
import { Hint } from './page.tsx';

interface ChoiceProps<T> extends Labelled {
  value: T;
  options: readonly { readonly value: T; readonly label: string; readonly disabled?: boolean }[];
  onChange: (value: T) => void;
  disabled?: boolean;
}

type Plain = string | number | boolean | null;

/** One of a few, side by side. */
export function Segmented<T extends Plain>(props: ChoiceProps<T>) {
  const { label, hideLabel, hint, className, value, options, onChange, disabled } = props;
  const id = useId();
  return (
    <fieldset className={classes(styles.field, className)} disabled={disabled} aria-describedby={hint ? id : undefined}>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <Hint id={id}>{hint}</Hint>}
    </fieldset>
  );
}

/** One of many, from the device's own list. */
export function Select<T extends Plain>({ value, options, onChange, disabled, ...labelled }: ChoiceProps<T>) {
  return (
    <Field {...labelled}>
      {(ties) => (
        <>
          <select
            {...ties}
            value={String(value)}
            disabled={disabled}
            onChange={(event) => {
              const chosen = options[event.target.selectedIndex];
              if (chosen) onChange(chosen.value);
            }}
          >
            {options.map((option) => (
              <option key={String(option.value)} value={String(option.value)} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="down" size={18} className={styles.arrow} />
        </>
      )}
    </Field>
  );
}

interface SwitchProps extends Omit<Labelled, 'hideLabel'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, hint, className, checked, onChange, disabled }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      className={classes(styles.switch, className)}
      aria-checked={checked}
      aria-labelledby={id}
      aria-describedby={hint ? `${id}-note` : undefined}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span>
        <b id={id}>{label}</b>
        {hint && <small id={`${id}-note`}>{hint}</small>}
      </span>
      <span className={styles.track} />
    </button>
  );
}
