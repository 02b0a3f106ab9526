import { formatFrancs } from '../../../../core/money.ts';
import { useText } from '../../../text/index.ts';
import { Confirm, Dialog } from '../../../ui/index.ts';
import { EarlierEvenings } from '../dawn/earlier-evenings.tsx';
import { Board, RuleCard, Slate } from '../evening/index.ts';
import { Review } from '../review/review.tsx';
import type { RamserSession } from '../session.ts';
import styles from './table.module.css';

export type Overlay = 'slate' | 'ruleCard' | 'questions' | 'cut' | 'dawn' | 'review' | 'earlier';

interface OverlaysProps {
  readonly session: RamserSession;
  readonly overlay: Overlay | null;
  readonly onClose: () => void;
}

export function Overlays({ session, overlay, onClose }: OverlaysProps) {
  const t = useText('ramser');
  const { view, nameOf, you, send } = session;
  const { evening } = view;
  const fine = formatFrancs(evening.rules.fine);
  switch (overlay) {
    case 'slate':
      return (
        <Dialog title={t.slateTitle(evening.round, evening.rules.target)} onClose={onClose}>
          <Slate evening={evening} nameOf={nameOf} me={you} className={styles.bigSlate} />
          <Board evening={evening} className={styles.bigBoard} />
        </Dialog>
      );
    case 'ruleCard':
      return (
        <Dialog title={t.ruleCard} onClose={onClose} className={styles.ruleCard}>
          <RuleCard rules={evening.rules} />
        </Dialog>
      );
    case 'cut':
      return (
        <Confirm title={t.cutTitle} action={t.cutFor(fine)} onConfirm={() => send({ type: 'cut' })} onClose={onClose}>
          <p>{t.cutWarning(fine)}</p>
        </Confirm>
      );
    case 'dawn':
      return (
        <Confirm title={t.dawnTitle} action={t.dawnAction} onConfirm={() => send({ type: 'dawn' })} onClose={onClose}>
          <p>{t.dawnWarning}</p>
        </Confirm>
      );
    case 'review':
      return <Review session={session} onClose={onClose} />;
    case 'earlier':
      return <EarlierEvenings session={session} onClose={onClose} />;
    default:
      return null;
  }
}
