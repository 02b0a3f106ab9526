import { useState } from 'react';
import { questionId } from '../../../../ramser/game.ts';
import { currentLanguage } from '../../../platform/language.ts';
import { InMenu } from '../../../table/frame/slots.tsx';
import { useBeats } from '../../../table/session/session.ts';
import { textOf, useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, Loading, MenuItem, toast } from '../../../ui/index.ts';
import { whyFailed } from '../../../ui/pending.tsx';
import styles from '../dialogs.module.css';
import type { RamserSession } from '../session.ts';
import type { Scene } from '../table/scene.ts';
import { consult, SEED } from './adviser.ts';
import { Advice, Trumps } from './answers.tsx';
import { moveInWords, strokesInWords } from './choices.tsx';
import { companyIn } from './company.ts';
import { hintsWanted, useFreeHints } from './hints.ts';
import { countTrumps } from './trumps.ts';
import { useLoaded } from './use-loaded.ts';

/** In strokes. Smaller slips are left to the review, so that the table does not nag. */
const WORTH_A_WORD = 0.15;

function useWordAfterCostlyMove(session: RamserSession, wanted: boolean): void {
  useBeats(session, async ({ event, before, movedFor }) => {
    if (!wanted || movedFor || !('player' in event) || event.player !== before.viewer) return;
    const company = companyIn(session.room);
    // Without the adviser a move stays unjudged. A hint says so when it is asked for.
    const judged = await consult((adviser) => adviser.reviewMove(before, event, SEED, undefined, company)).catch(
      () => null,
    );
    if (!judged?.marked || judged.cost < WORTH_A_WORD) return;
    toast(textOf('ramser-hints').costly(strokesInWords(judged.cost), moveInWords(judged.best.move, currentLanguage())));
  });
}

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

function HintDialog({ scene: { session, asked }, onClose }: { readonly scene: Scene; readonly onClose: () => void }) {
  const t = useText('ramser-hints');
  const { play, whichTrumps } = useText('ramser-advice');
  const [counting, setCounting] = useState(false);
  const { view, you, room } = session;
  const question = asked && view.mat && you !== null ? questionId(view, you) : null;
  const advice = useLoaded(question ?? '', async () =>
    question ? consult((adviser) => adviser.adviseRamser(view, SEED, undefined, companyIn(room))) : null,
  );
  const footer = question && advice && (
    <Button
      variant="primary"
      onClick={() => {
        onClose();
        session.move(advice.move);
      }}
    >
      {play}
    </Button>
  );
  return (
    <Dialog title={t.hint} onClose={onClose} footer={footer}>
      <div className={styles.answer} tabIndex={-1} data-autofocus aria-live="polite">
        {!question && <Hint>{t.notNow}</Hint>}
        {question && advice === undefined && <Loading />}
        {question && advice === null && <p>{whyFailed(t.failed)}</p>}
        {question && advice && <Advice view={view} advice={advice} />}
        {view.mat && advice !== undefined && (
          <Button
            variant="quiet"
            icon={counting ? 'up' : 'down'}
            aria-expanded={counting}
            onClick={() => setCounting(!counting)}
          >
            {whichTrumps}
          </Button>
        )}
        {view.mat && counting && (
          <div ref={bringIntoView} className={styles.answer}>
            <Trumps count={countTrumps(view, view.mat)} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

interface FreeHintsProps {
  readonly scene: Scene;
  readonly open: boolean;
  readonly onClose: () => void;
}

/** For somebody who plays alone: the hint, a word after a costly move, and the switch for both. */
export function FreeHints({ scene, open, onClose }: FreeHintsProps) {
  const t = useText('ramser-hints');
  const { session } = scene;
  const free = useFreeHints(session);
  // In a lesson, the guide does the talking.
  useWordAfterCostlyMove(session, free && !session.lesson);
  return (
    <>
      {session.solo && !session.lesson && (
        <InMenu>
          <MenuItem icon="bulb" hint={free ? t.whenOff : t.whenOn} onClick={() => hintsWanted.set(!free)}>
            {free ? t.turnOff : t.turnOn}
          </MenuItem>
        </InMenu>
      )}
      {free && open && <HintDialog scene={scene} onClose={onClose} />}
    </>
  );
}
