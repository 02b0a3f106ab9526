import { type ReactNode, useId } from 'react';
import { Button, Dialog } from '../../../ui/index.ts';
import styles from './forms.module.css';

interface FormDialogProps {
  readonly title: string;
  /** The words on the button that sends it. */
  readonly action: string;
  readonly onSubmit: () => unknown;
  readonly onClose: () => void;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

/** Sends a form, and moves to its first complaint once that has been drawn. */
export const submitting =
  (onSubmit: () => unknown) =>
  (event: { preventDefault(): void; currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = event.currentTarget;
    void onSubmit();
    requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  };

export function FormDialog({ title, action, onSubmit, onClose, disabled, children }: FormDialogProps) {
  const id = useId();
  const footer = (
    <Button type="submit" form={id} variant="primary" disabled={disabled}>
      {action}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} className="on-wood">
      <form id={id} className={styles.form} onSubmit={submitting(onSubmit)}>
        {children}
      </form>
    </Dialog>
  );
}
