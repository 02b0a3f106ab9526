import { textOf, useText } from '../text/index.ts';
import { Button } from './button.tsx';
import { Loading } from './page.tsx';
import styles from './pending.module.css';

const hasWebAssembly = 'WebAssembly' in globalThis;

/** Why a worker gave no answer. Without WebAssembly, neither a better connection nor another try will help. */
export const whyFailed = (otherwise: string): string => (hasWebAssembly ? otherwise : textOf('pending').noWebAssembly);

/** Stands in for an answer that a worker has not given, or could not give. */
export function Pending({ failed, retry }: { failed: boolean; retry: () => void }) {
  const t = useText('pending');
  if (!failed) return <Loading label={t.working} />;
  return (
    <div className={styles.failed} role="alert">
      <p>{whyFailed(t.failed)}</p>
      {hasWebAssembly && <Button onClick={retry}>{t.retry}</Button>}
    </div>
  );
}
