import type { CSSProperties } from 'react';
import styles from './fitted-name.module.css';

interface NameProps {
  readonly name: string;
  /** The forms in which all names of the table are shown, and this one's place among them. */
  readonly shown: readonly string[];
  readonly place: number;
}

/** A name in a narrow column. Screen readers get it whole, and so does a slate with a line to spare for it. */
export function FittedName({ name, shown, place }: NameProps) {
  // All names of a table are sized by the longest, so that they look like one hand's writing.
  const style = { '--letters': Math.max(...shown.map((each) => [...each].length)) } as CSSProperties;
  return (
    <b
      translate="no"
      className={styles.name}
      style={style}
      data-short={shown[place] === name ? undefined : shown[place]}
    >
      <span>{name}</span>
    </b>
  );
}
