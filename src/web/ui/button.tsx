import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { classes } from './classes.ts';
import { Icon, type IconName } from './icon.tsx';

interface Look {
  /** One `primary` to a screen. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'medium' | 'large';
  /** Fills its row. */
  wide?: boolean;
  icon?: IconName;
  className?: string | undefined;
  children?: ReactNode;
}

function dressed<Rest>({ variant = 'secondary', size, wide, icon, className, children, ...rest }: Look & Rest) {
  return {
    ...rest,
    className: classes(
      styles.button,
      styles[variant],
      size === 'large' && styles.large,
      wide && styles.wide,
      className,
    ),
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children}
      </>
    ),
  };
}

export const Button = (props: Look & ComponentProps<'button'>) => <button type="button" {...dressed(props)} />;

/** Goes to a route of the app. */
export const LinkButton = (
  props: Look & { href: string; 'aria-label'?: string; onClick?: MouseEventHandler | undefined },
) => <Link {...dressed(props)} />;

export function IconButton({
  label,
  className,
  variant = 'quiet',
  ...rest
}: Omit<Look & ComponentProps<'button'>, 'children'> & { icon: IconName; label: string }) {
  return (
    <Button
      {...rest}
      variant={variant}
      className={classes(styles.square, className)}
      aria-label={label}
      title={label}
    />
  );
}

/** A line of a menu. */
export function MenuItem({
  icon,
  hint,
  children,
  ...rest
}: Omit<ComponentProps<'button'>, 'className'> & { icon: IconName; hint?: string }) {
  return (
    <button type="button" className={styles.item} {...rest}>
      <Icon name={icon} />
      <span>
        {children}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}
