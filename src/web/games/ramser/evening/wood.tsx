import type { ComponentProps } from 'react';
import styles from './wood.module.css';

/** The worn table top. */
export function Wood({ className = '', ...rest }: ComponentProps<'div'>) {
  return <div className={`${styles.wood} on-wood ${className}`} {...rest} />;
}
