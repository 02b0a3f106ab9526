import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { formatFrancs, MOST_MONEY } from '../../core/money.ts';
import { parseAmount, parseWhole } from '../../record/notation/values.ts';
import { useText } from '../text/index.ts';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Field, type Labelled } from './field.tsx';
import styles from './fields.module.css';

type TextFieldProps = Labelled &
  Omit<ComponentProps<'input'>, 'onChange' | 'value'> & {
    value: string;
    onChange: (value: string) => void;
    error?: string | null | undefined;
    before?: ReactNode;
    after?: ReactNode;
  };

export function TextField(props: TextFieldProps) {
  const { label, hideLabel, hint, error, className, before, after, onChange, ...input } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(ties) => (
        <>
          {before}
          <input
            {...ties}
            autoComplete="off"
            aria-invalid={Boolean(error)}
            onChange={(event) => onChange(event.target.value)}
            {...input}
          />
          {after}
        </>
      )}
    </Field>
  );
}

type NumericProps = Labelled & {
  /** `null` is an empty field. */
  value: number | null;
  /**
   * Called with valid values only. While the text is not valid, the value is what it was before the typing began,
   * and the form around the field does not submit.
   */
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** An empty field then means 0. */
  optional?: boolean;
  disabled?: boolean;
  /** A complaint of the form's own. */
  error?: string | null | undefined;
};

type Notation = Pick<TextFieldProps, 'before' | 'after' | 'inputMode'> & {
  read: (typed: string) => number | null;
  write: (value: number) => string;
  unreadable: string;
};

interface Draft {
  readonly typed: string;
  /** The value that goes with the text, and the one from before the first key. */
  readonly value: number | null;
  readonly before: number | null;
  /** A complaint shows only once the field has been left. */
  readonly left: boolean;
}

function NumericField(props: NumericProps & Notation) {
  const { value, onChange, min = 0, max = MOST_MONEY, step = 1, optional, error, ...rest } = props;
  const { read: readText, write, unreadable, ...field } = rest;
  const read = (typed: string) => (optional && typed.trim() === '' ? 0 : readText(typed));
  const t = useText('ui');
  const input = useRef<HTMLInputElement>(null);
  // What was typed stays until the value is changed from outside.
  const [draft, setDraft] = useState<Draft | null>(null);
  if (draft && draft.value !== value) setDraft(null);

  function complaintAbout(number: number | null): string | null {
    if (number === null) return unreadable;
    if (number < min) return t.atLeast(write(min));
    if (number > max) return t.atMost(write(max));
    return number % step === 0 ? null : t.inSteps(write(step));
  }

  const typed = draft?.typed ?? (value === null ? '' : write(value));
  const complaint = complaintAbout(read(typed));
  useEffect(() => input.current?.setCustomValidity(complaint ?? ''), [complaint]);

  function type(next: string): void {
    const number = read(next);
    const valid = number !== null && complaintAbout(number) === null;
    const before = draft ? draft.before : value;
    // On the way to a refused 600, the 60 was valid. It must not stay.
    const meant = valid ? number : (before ?? value);
    setDraft({ typed: next, value: meant, before, left: false });
    if (meant !== null && meant !== value) onChange(meant);
  }

  const leave = () => setDraft(complaint ? { typed, value, before: value, left: true } : null);
  return (
    <TextField
      {...field}
      ref={input}
      value={typed}
      error={(draft?.left && complaint) || error}
      onChange={type}
      onFocus={(event) => event.target.select()}
      onBlur={() => draft && leave()}
      onInvalid={(event) => {
        event.preventDefault();
        leave();
        event.currentTarget.form?.querySelector<HTMLElement>('input:invalid')?.focus();
      }}
    />
  );
}

/** Francs as people type them. `value`, `min`, `max` and `step` are Rappen. */
export function AmountField(props: NumericProps) {
  const t = useText('ui');
  return (
    <NumericField
      {...props}
      inputMode="decimal"
      before={<span className={styles.unit}>CHF</span>}
      read={parseAmount}
      write={formatFrancs}
      unreadable={t.notAnAmount}
    />
  );
}

/** A whole number, with buttons for less and more. They go by `stride`, or else by `step`. */
export function NumberField({ stride, ...props }: NumericProps & { stride?: number }) {
  const t = useText('ui');
  const { label, value, onChange, min = 0, max = Number.MAX_SAFE_INTEGER, step = 1, disabled, className } = props;
  const within = (number: number) => Math.max(min, Math.min(max, number));
  const stepper = (icon: 'minus' | 'plus', name: string, next: number) => (
    <IconButton
      icon={icon}
      label={name}
      data-repeatable
      disabled={disabled || within(next) === value}
      onClick={() => onChange(within(next))}
    />
  );
  return (
    <NumericField
      {...props}
      max={max}
      className={classes(styles.stepper, className)}
      inputMode="numeric"
      before={stepper('minus', t.less(label), (value ?? min) - (stride ?? step))}
      after={stepper('plus', t.more(label), value === null ? min : value + (stride ?? step))}
      read={parseWhole}
      write={String}
      unreadable={t.notANumber}
    />
  );
}
