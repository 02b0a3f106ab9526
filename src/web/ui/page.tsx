import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useText } from '../text/index.ts';
import { IconButton, LinkButton } from './button.tsx';
import { classes } from './classes.ts';
import styles from './page.module.css';

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? 'Spieltisch' : `${title} · Spieltisch`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** A route, or what to do instead. Home by default. */
  back?: string | (() => void);
  /** At the right of the header. */
  actions?: ReactNode;
  surface?: 'baize' | 'wood';
  /** `full` has no padding, and is exactly as high as the screen. */
  width?: 'narrow' | 'wide' | 'full';
  className?: string | undefined;
  children?: ReactNode;
}

/** A whole screen: a header with the way back and the h1, then `<main>` as a column. */
export function Page(props: PageProps) {
  const { title, back = '/', actions, surface = 'baize', width = 'narrow', className, children } = props;
  const t = useText('ui');
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      className={classes(styles.page, styles[width], styles[surface], surface === 'wood' && 'on-wood')}
      data-fills-screen={width === 'full' || undefined}
    >
      <header className={styles.header}>
        <div>
          {typeof back === 'string' ? (
            <LinkButton href={back} variant="quiet" icon="back" aria-label={t.back} className={styles.back} />
          ) : (
            <IconButton icon="back" label={t.back} onClick={back} />
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {actions}
        </div>
      </header>
      <main className={classes(styles.main, className)}>{children}</main>
    </div>
  );
}

/** A raised block of a page, as a column. */
export function Panel({
  title,
  paper,
  className,
  children,
  ...rest
}: ComponentProps<'section'> & { title?: string; paper?: boolean }) {
  return (
    <section className={classes(styles.panel, paper && styles.paper, paper && 'on-paper', className)} {...rest}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Quieter text. */
export const Hint = ({ className, ...rest }: ComponentProps<'p'>) => (
  <p className={classes(styles.hint, className)} {...rest} />
);

/** Shows only if the wait is long enough to notice. */
export function Loading({ label }: { label?: string }) {
  const t = useText('ui');
  return (
    <p className={styles.loading} role="status">
      <span />
      {label ?? t.loading}
    </p>
  );
}
