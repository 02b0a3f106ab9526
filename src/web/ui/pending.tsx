import { useText } from '../text/index.ts';
import { Button } from './button.tsx';
import { Loading } from './page.tsx';
import styles from './pending.module.css';

/** Stands in for an answer that a worker has not given, or could not give. */
export function Pending({ failed, retry }: { failed: boolean; retry: () => void }) {
  const t = useText('pending');
  if (!failed) return <Loading label={t.working} />;
  return (
    <div className={styles.failed} role="alert">
      <p>{t.failed}</p>
      <Button onClick={retry}>{t.retry}</Button>
    </div>
  );
}
