import { useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import type { RamserEvent } from '../../../../ramser/events.ts';
import { type Book, canRedo, type Edit } from '../../../../slate/book.ts';
import { readBook } from '../../../../slate/reading.ts';
import { Prize, SausagePicker } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, playSound } from '../../../ui/index.ts';
import { bookById } from '../storage/shelf.ts';
import { amend, redo, undo } from './scribe.ts';

/** A sausage just picked, and whether it ended the round. */
export type Won = RamserEvent & { readonly type: 'picked'; readonly last: boolean };

interface PickProps {
  readonly book: Book;
  readonly place: Pick<Edit, 'at' | 'remove'>;
  readonly onWon: (won: Won) => void;
}

/** Asks who was first, where that is open, and then which sausage. */
export function PickDialog({ book, place, onWon }: PickProps) {
  const t = useText('slate');
  const { evening, isCorrection } = readBook(book);
  const { reached, board, rules } = evening;
  const [first, setFirst] = useState<Player>();
  const player = reached.length === 1 ? reached[0] : first;

  async function pick(winner: Player, sausage: string): Promise<void> {
    const line = { input: { type: 'pick', player: winner, sausage }, among: reached } as const;
    const after = (await amend(book, { ...place, line })) && bookById(book.id);
    const events = after ? readBook(after).entries.find(({ at }) => at === place.at)?.events : undefined;
    const picked = events?.find((event) => event.type === 'picked');
    if (!picked || isCorrection) return;
    playSound('win');
    onWon({ ...picked, last: board.length === 1 });
  }

  const footer = (
    <>
      <Button icon="undo" onClick={() => undo(book)}>
        {t.undo}
      </Button>
      {canRedo(book) && (
        <Button icon="redo" onClick={() => redo(book)}>
          {t.redo}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={player === undefined ? t.whoFirst(rules.target) : t.picks(player)}
      footer={footer}
      className="on-wood"
    >
      {isCorrection && <Hint>{t.askedAgain(evening.deals)}</Hint>}
      {player === undefined ? (
        <>
          {board.length === 1 && <Hint>{t.onlyOneLeft}</Hint>}
          {reached.map((name) => (
            <Button key={name} size="large" variant="primary" wide onClick={() => setFirst(name)}>
              {name}
            </Button>
          ))}
        </>
      ) : (
        <>
          <SausagePicker board={board} onPick={(sausage) => pick(player, sausage)} />
          {reached.length > 1 && (
            <Button variant="quiet" onClick={() => setFirst(undefined)}>
              {t.someoneElse}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}

interface PrizeProps {
  readonly won: Won;
  readonly onClose: () => void;
  readonly onLineUp: () => void;
}

export function PrizeDialog({ won, onClose, onLineUp }: PrizeProps) {
  const t = useText('slate');
  const footer = (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {t.playOn}
    </Button>
  );
  return (
    <Dialog title={t.sausage} onClose={onClose} footer={footer} className="on-wood">
      <Prize winner={won.player} sausage={won.sausage.name} cutUp={won.cutUp} />
      {won.last && (
        <>
          <Hint>{t.roundOver}</Hint>
          <Button icon="people" onClick={onLineUp}>
            {t.lineUp}
          </Button>
        </>
      )}
    </Dialog>
  );
}
