import { useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import type { RamserEvent } from '../../../../ramser/events.ts';
import type { RamserMove } from '../../../../ramser/moves.ts';
import { type Book, canRedo } from '../../../../slate/evening/book.ts';
import { picking } from '../../../../slate/evening/corrections.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import type { NameOf } from '../../../../text/language.ts';
import { Prize, SausagePicker } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, playSound } from '../../../ui/index.ts';
import { amend, redo, undo } from './scribe.ts';

/** A sausage just picked, and whether it ended the round. */
export type Won = RamserEvent & { readonly type: 'picked'; readonly last: boolean };

interface PickProps {
  readonly book: Book;
  readonly onWon: (won: Won) => void;
}

/** Asks who was first, where that is open, and then which sausage. */
export function PickDialog({ book, onWon }: PickProps) {
  const t = useText('slate');
  const { evening, waiting, nameOf } = readBook(book);
  const isCorrection = waiting !== null;
  const { reached, board, rules } = evening;
  const [first, setFirst] = useState<Player>();
  const player = reached.length === 1 ? reached[0] : first;

  async function pick(winner: Player, move: RamserMove & { type: 'pick' }): Promise<void> {
    const edit = picking(book, { ...move, player: winner });
    const after = await amend(book, edit);
    const events = after ? readBook(after).entries.find(({ line }) => line.id === edit.line.id)?.events : undefined;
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
      title={player === undefined ? t.whoFirst(rules.target) : t.picks(nameOf(player))}
      footer={footer}
      className="on-wood"
    >
      {isCorrection && <Hint>{t.askedAgain(evening.deals)}</Hint>}
      {player === undefined ? (
        <>
          {board.length === 1 && <Hint>{t.onlyOneLeft}</Hint>}
          {reached.map((name) => (
            <Button key={name} size="large" variant="primary" wide onClick={() => setFirst(name)}>
              <span translate="no">{nameOf(name)}</span>
            </Button>
          ))}
        </>
      ) : (
        <>
          <SausagePicker board={board} onPick={(move) => pick(player, move)} />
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
  readonly nameOf: NameOf;
  readonly onClose: () => void;
  readonly onLineUp: () => void;
}

export function PrizeDialog({ won, nameOf, onClose, onLineUp }: PrizeProps) {
  const t = useText('slate');
  const footer = (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {t.playOn}
    </Button>
  );
  return (
    <Dialog title={t.sausage} onClose={onClose} footer={footer} className="on-wood">
      <Prize winner={nameOf(won.player)} sausage={won.sausage.name} cutUp={won.cutUp} />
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
