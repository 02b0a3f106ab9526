import { useState } from 'react';
import { InBar, InMenu } from '../../../table/frame/slots.tsx';
import { useText } from '../../../text/index.ts';
import { Button, LinkButton, MenuItem } from '../../../ui/index.ts';
import { Questions } from '../advice/questions.tsx';
import { Dock } from '../dock/dock.tsx';
import { Board, Glass, Morgengrauen, Slate, Wood } from '../evening/index.ts';
import type { RamserSession } from '../session.ts';
import { useKeptTwint } from './kept-twint.ts';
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
        <div className={styles.slate}>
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

function Dawn({ scene: { session }, open }: Props) {
  const t = useText('ramser');
  const { view, nameOf, me, send, exportRecord } = session;
  const [twint, keepTwint] = useKeptTwint(session.room.id);
  const member = me !== null && !me.left;
  return (
    <div className={styles.dawn}>
      <Morgengrauen
        evening={view.evening}
        nameOf={nameOf}
        onBuyer={member ? (player) => send({ type: 'buyer', player }) : undefined}
        onOwe={member ? (player, amount) => send({ type: 'owe', player, amount }) : undefined}
        twint={twint}
        onTwint={keepTwint}
      >
        {view.evening.deals > 0 && (
          <>
            <Button icon="history" className={styles.dark} onClick={() => open('review')}>
              {t.reviewDeals}
            </Button>
            <Button icon="download" className={styles.dark} onClick={() => exportRecord()}>
              {t.exportEvening}
            </Button>
          </>
        )}
        <LinkButton icon="home" className={styles.dark} href="/">
          {t.home}
        </LinkButton>
      </Morgengrauen>
    </div>
  );
}

export function RamserScreen({ session }: { readonly session: RamserSession }) {
  const t = useText('ramser');
  const scene = useScene(session);
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const close = () => setOverlay(null);
  const { evening, mat } = session.view;
  const midDeal = mat !== null || evening.reached.length > 0;
  if (mat && (overlay === 'cut' || overlay === 'dawn')) close();
  return (
    <Wood className={styles.wood}>
      {evening.over ? <Dawn scene={scene} open={setOverlay} /> : <Table scene={scene} open={setOverlay} />}
      <InMenu>
        {evening.deals > 0 && (
          <MenuItem icon="history" onClick={() => setOverlay('review')}>
            {t.reviewDeals}
          </MenuItem>
        )}
        {session.isHost && !evening.over && (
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
      <Questions scene={scene} open={overlay === 'questions' && !evening.over} onClose={close} />
    </Wood>
  );
}
