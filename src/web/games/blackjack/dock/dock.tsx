import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../../../text/index.ts';
import { useDockKeys } from '../../../ui/dock-keys.ts';
import { Button, classes, Icon, type IconName } from '../../../ui/index.ts';
import styles from './dock.module.css';

interface DockProps {
  /** One line on where things stand. */
  status: ReactNode;
  /** Gets a row of its own. */
  coach?: ReactNode;
  /** `Rows`. */
  children: ReactNode;
}

/** The controls' frame. Its size never changes during play, so nothing moves under a thumb. */
export function Dock({ status, coach, children }: DockProps) {
  const t = useText('blackjack');
  const dock = useDockKeys();
  return (
    <section
      ref={dock}
      className={classes(styles.dock, Boolean(coach) && styles.coached)}
      aria-label={t.dock.label}
      data-dock
    >
      {coach && <div className={styles.coach}>{coach}</div>}
      <div className={styles.status}>{status}</div>
      {children}
    </section>
  );
}

/** The two rows of controls; the lower holds the main ones. */
export function Rows({ upper, lower }: { upper?: ReactNode; lower?: ReactNode }) {
  return (
    <>
      <div className={styles.upper}>{upper}</div>
      <div className={styles.lower}>{lower}</div>
    </>
  );
}

export function Prompt({ children, strong }: { children: ReactNode; strong?: boolean }) {
  return (
    <p className={classes(styles.prompt, strong && styles.strong)} data-prompt>
      {children}
    </p>
  );
}

type ActionProps = ComponentProps<typeof Button> & {
  /** What it costs. */
  note?: string | undefined;
  shortcut?: string | undefined;
  /** Takes the focus when that has nowhere else to be. */
  isDefault?: boolean;
  advised?: boolean;
};

export function Action({ note, shortcut, isDefault, advised, className, children, ...button }: ActionProps) {
  return (
    <Button
      {...button}
      className={classes(styles.action, advised && styles.advised, className)}
      aria-keyshortcuts={shortcut}
      data-default={isDefault || undefined}
    >
      <span>
        {children} {note && <small>{note}</small>}
      </span>
    </Button>
  );
}

type ToolProps = ComponentProps<'button'> & { icon: IconName; shortcut?: string };

/** A small button, with its name under its icon. */
export function Tool({ icon, shortcut, children, ...button }: ToolProps) {
  return (
    <Button {...button} variant="quiet" className={styles.tool} aria-keyshortcuts={shortcut}>
      <Icon name={icon} size={20} />
      {children}
    </Button>
  );
}
