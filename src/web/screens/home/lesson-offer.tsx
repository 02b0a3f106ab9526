import type { GameName } from '../../../table/protocol/protocol.ts';
import { keepProgress, NO_PROGRESS } from '../../platform/lessons.ts';
import { useText } from '../../text/index.ts';
import { Dialog, LinkButton } from '../../ui/index.ts';

/** Comes before a game's first table on this device, and never again once it has been answered. */
export function LessonOffer({ game, title, onClose }: { game: GameName; title: string; onClose: () => void }) {
  const t = useText('home').offer;
  const answered = () => keepProgress(game, NO_PROGRESS);
  const footer = (
    <>
      <LinkButton href={`/solo/${game}`} onClick={answered}>
        {t.no}
      </LinkButton>
      <LinkButton href={`/learn/${game}`} variant="primary" onClick={answered}>
        {t.yes}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={t.title(title)} onClose={onClose} footer={footer}>
      <p>{t.promise}</p>
    </Dialog>
  );
}
