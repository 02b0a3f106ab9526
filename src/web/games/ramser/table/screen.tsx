import { useState } from 'react';
import { InBar, InMenu } from '../../../table/frame/slots.tsx';
import { useText } from '../../../text/index.ts';

import { MenuItem } from '../../../ui/index.ts';

import { FreeHints } from '../advice/free-hints.tsx';
import { useFreeHints } from '../advice/hints.ts';

import { Questions } from '../advice/questions.tsx';
import { Dawn } from '../dawn/dawn.tsx';
import { Dock } from '../dock/dock.tsx';
import { Board, Glass, Slate, Wood } from '../evening/index.ts';
import type { RamserSession } from '../session.ts';
import { type Overlay, Overlays } from './overlays.tsx';
import { type Scene, useScene } from './scene.ts';
import { Stage } from './stage.tsx';
import styles from './table.module.css';

interface Props {
  readonly scene: Scene;
  readonly open: (overlay: Overlay) => void;
}

function Table({ scene, open }: Props) {
  const t = useText('ramser');
  const { view, nameOf, you } = scene.session;
  const { evening } = view;
  return (
    <div className={styles.table}>
      <InBar>
        <span className={styles.round}>{t.slateTitle(evening.round, evening.rules.target)}</span>
      </InBar>
      <div className={styles.shelf}>
        <div className={styles.slate} data-part="slate">
          <Slate evening={evening} nameOf={nameOf} me={you} />
          <button type="button" aria-label={t.openSlate} onClick={() => open('slate')} />
        </div>
        <Board evening={evening} className={styles.board} />
        <Glass evening={evening} className={styles.glass} />
      </div>
      <Stage scene={scene} onCut={() => open('cut')} />
      <Dock scene={scene} open={open} />
    </div>
  );
}

export function RamserScreen({ session }: { readonly session: RamserSession }) {
  const t = useText('ramser');
  const { earlierEvenings } = useText('people');
  const scene = useScene(session);
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const free = useFreeHints(session);
  const close = () => setOverlay(null);
  const { evening, mat } = session.view;
  const asking = overlay === 'questions' && !evening.over;
  const midDeal = mat !== null || evening.reached.length > 0;
  if (mat && (overlay === 'cut' || overlay === 'dawn')) close();
  return (
    <Wood className={styles.wood}>
      {evening.over ? (
        <Dawn session={session} onReview={() => setOverlay('review')} />
      ) : (
        <Table scene={scene} open={setOverlay} />
      )}
      <InMenu>
        {evening.deals > 0 && !session.lesson && (
          <MenuItem icon="history" onClick={() => setOverlay('review')}>
            {t.reviewDeals}
          </MenuItem>
        )}
        {session.room.evening > 1 && (
          <MenuItem icon="slate" onClick={() => setOverlay('earlier')}>
            {earlierEvenings}
          </MenuItem>
        )}
        {session.isHost && !session.lesson && !evening.over && (
          <MenuItem
            icon="sunrise"
            hint={midDeal ? t.dawnLater : t.dawnAction}
            disabled={midDeal}
            onClick={() => setOverlay('dawn')}
          >
            {t.dawn}
          </MenuItem>
        )}
      </InMenu>
      <Overlays session={session} overlay={overlay} onClose={close} />
      <Questions scene={scene} open={asking && !free} onClose={close} />
      <FreeHints scene={scene} open={asking} onClose={close} />
    </Wood>
  );
}
