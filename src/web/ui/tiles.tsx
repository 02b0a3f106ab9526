import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon, type IconName } from './icon.tsx';
import styles from './tiles.module.css';

/** A list of places to go. */
export const Tiles = ({ children }: { children: ReactNode }) => <ul className={styles.tiles}>{children}</ul>;

interface TileProps {
  href: string;
  icon: IconName;
  title: ReactNode;
  hint: ReactNode;
  onClick?: (() => void) | undefined;
}

export const Tile = ({ href, icon, title, hint, onClick }: TileProps) => (
  <li>
    <Link href={href} className={styles.tile} onClick={() => onClick?.()}>
      <Icon name={icon} size={26} />
      <span>
        <b>{title}</b>
        <small>{hint}</small>
      </span>
      <Icon name="next" size={18} />
    </Link>
  </li>
);
