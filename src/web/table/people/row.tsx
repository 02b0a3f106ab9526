import type { ReactNode } from 'react';
import type { MemberView } from '../../../table/protocol/protocol.ts';
import { classes, Icon } from '../../ui/index.ts';
import styles from './people.module.css';

interface RowProps {
  member: MemberView;
  marks: readonly (string | false)[];
  /** Buttons. */
  children?: ReactNode;
}

export function Row({ member: { name, bot, present, left }, marks, children }: RowProps) {
  return (
    <div className={styles.player}>
      <span className={classes(styles.avatar, (bot || left || !present) && styles.plain)} aria-hidden="true">
        {bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase()}
      </span>
      <span className={styles.who}>
        <b dir="auto" translate="no">
          {name}
        </b>
        <small>{marks.filter(Boolean).join(' · ')}</small>
      </span>
      {children}
    </div>
  );
}
