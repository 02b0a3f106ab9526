import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useText } from '../text/index.ts';
import { useBack } from './back.ts';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import styles from './dialog.module.css';
import { Messages } from './messages.tsx';
import { TapCover } from './second-tap.tsx';

interface DialogProps {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: (() => void) | undefined;
  /** Stays in sight below the scrolling content. */
  footer?: ReactNode;
  wide?: boolean;
  className?: string | undefined;
  children?: ReactNode;
}

/** Open for as long as it is rendered: a sheet from below on a phone, a centred box elsewhere. */
export function Dialog({ title, onClose, footer, wide, className, children }: DialogProps) {
  const t = useText('ui');
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useBack(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing, rather than only removing, hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel.
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide, className)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers let a second Escape through.
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      onClick={(event) => event.target === event.currentTarget && pressedOutside.current && onClose?.()}
    >
      <div className={styles.head}>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <IconButton icon="close" label={t.close} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div className={styles.body} tabIndex={0}>
        {children}
      </div>
      {footer && <div className={styles.foot}>{footer}</div>}
      <Messages />
      <TapCover />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that does it. */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps) {
  const t = useText('ui');
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t.cancel}</Button>
      <Button variant={danger ? 'danger' : 'primary'} onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
