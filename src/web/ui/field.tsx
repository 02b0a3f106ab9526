import { type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import styles from './fields.module.css';
import { Hint } from './page.tsx';

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean | undefined;
  hint?: ReactNode;
  className?: string | undefined;
}

interface FieldProps extends Labelled {
  /** Takes the place of the hint. */
  error?: string | null | undefined;
  /** The control, given what ties it to its label and note. */
  children: (ties: { id: string; 'aria-describedby': string | undefined }) => ReactNode;
}

/** A label, a box for the control, and a note below. */
export function Field({ label, hideLabel, hint, error, className, children }: FieldProps) {
  const id = useId();
  const note = `${id}-note`;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.box}>{children({ id, 'aria-describedby': error || hint ? note : undefined })}</div>
      {error ? (
        <p id={note} className={styles.error} role="alert">
          {error}
        </p>
      ) : (
        hint && <Hint id={note}>{hint}</Hint>
      )}
    </div>
  );
}
