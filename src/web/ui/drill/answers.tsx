/** Ways to answer a question: one of a few, or a whole number. */
import { type CSSProperties, useState } from 'react';
import { useText } from '../../text/index.ts';
import { Button, classes, IconButton } from '../index.ts';
import styles from './answers.module.css';

interface ChoicesProps<T> {
  options: readonly T[];
  label: (option: T) => string;
  onChoose: (option: T) => void;
  columns?: number;
}

/** The keys 1, 2, 3... choose too. */
export function Choices<T>({ options, label, onChoose, columns = options.length }: ChoicesProps<T>) {
  return (
    <div className={styles.choices} style={{ '--columns': columns } as CSSProperties}>
      {options.map((option, place) => (
        <Button
          key={label(option)}
          size="large"
          aria-keyshortcuts={String(place + 1)}
          data-default={place === 0 || undefined}
          onClick={() => onChoose(option)}
        >
          {label(option)}
        </Button>
      ))}
    </div>
  );
}

export const signedNumber = (value: number): string => (value > 0 ? `+${value}` : String(value).replace('-', '−'));

const DIGITS = [...'1234567890'];

interface NumberPadProps {
  signed?: boolean;
  halves?: boolean;
  onEnter: (value: number) => void;
}

export function NumberPad({ signed, halves, onEnter }: NumberPadProps) {
  const t = useText('drill');
  const [digits, setDigits] = useState('');
  const [negative, setNegative] = useState(false);
  const [half, setHalf] = useState(false);
  const size = Number(digits) + (half ? 0.5 : 0);
  return (
    <div className={styles.pad}>
      {DIGITS.map((digit) => (
        <Button
          key={digit}
          aria-keyshortcuts={digit}
          data-repeatable
          onClick={() => setDigits((digits + digit).slice(-2))}
        >
          {digit}
        </Button>
      ))}
      <IconButton
        icon="undo"
        variant="secondary"
        label={t.erase}
        aria-keyshortcuts="Backspace"
        data-repeatable
        onClick={() => (digits ? setDigits(digits.slice(0, -1)) : setNegative(false))}
      />
      {signed && (
        <Button
          aria-label={t.minus}
          aria-pressed={negative}
          aria-keyshortcuts="-"
          onClick={() => setNegative(!negative)}
        >
          −
        </Button>
      )}
      {halves && (
        <Button aria-pressed={half} aria-keyshortcuts="." onClick={() => setHalf(!half)}>
          ½
        </Button>
      )}
      <output className={classes(styles.typed, !signed && styles.wide)}>
        {negative && '−'}
        {digits}
        {half && '½'}
      </output>
      <Button
        variant="primary"
        className={classes(!halves && styles.wide)}
        aria-keyshortcuts="Enter"
        disabled={digits === '' && !half}
        onClick={() => onEnter(negative ? 0 - size : size)}
      >
        {t.enter}
      </Button>
    </div>
  );
}
