/** The corrections of a deal, of a sausage and of a fine. */
import { useState } from 'react';
import { formatFrancs } from '../../../../../core/money.ts';
import { pickOf, playersOf } from '../../../../../ramser/evening.ts';
import type { Book, Edit } from '../../../../../slate/evening/book.ts';
import { correctingPick } from '../../../../../slate/evening/corrections.ts';
import { type Entry, readBook } from '../../../../../slate/evening/reading.ts';
import { useText } from '../../../../text/index.ts';
import { AmountField, Button, Dialog, Segmented, Select } from '../../../../ui/index.ts';
import { FormDialog } from '../../forms/form-dialog.tsx';
import { addsUp, Pad, totalOf } from '../pad.tsx';
import { amend } from '../scribe.ts';
import styles from './journal.module.css';

interface CorrectionProps {
  readonly book: Book;
  readonly entry: Entry;
  readonly onClose: () => void;
}

const closingAfter =
  ({ book, onClose }: CorrectionProps) =>
  (edit: Edit): void => {
    onClose();
    void amend(book, edit);
  };

export function DealCorrection(props: CorrectionProps) {
  const t = useText('slate');
  const { line, input, before } = props.entry;
  const [taken, setTaken] = useState(input.type === 'tricks' ? input.tricks : []);
  const save = closingAfter(props);
  const footer = (
    <Button
      variant="primary"
      disabled={!addsUp(taken)}
      onClick={() => save({ type: 'correct', line: { ...line, input: { type: 'tricks', tricks: taken } } })}
    >
      {addsUp(taken) ? t.saveCorrection : t.tricksSoFar(totalOf(taken))}
    </Button>
  );
  return (
    <Dialog title={t.correctDeal(before.deals + 1)} onClose={props.onClose} footer={footer} className="on-wood">
      <div className={styles.pad}>
        <Pad players={playersOf(before)} nameOf={readBook(props.book).nameOf} taken={taken} onChange={setTaken} />
      </div>
      <Button variant="quiet" icon="trash" onClick={() => save({ type: 'strike', id: line.id })}>
        {t.strikeDeal}
      </Button>
    </Dialog>
  );
}

export function PickCorrection(props: CorrectionProps) {
  const t = useText('slate');
  const { book, entry, onClose } = props;
  const { board } = entry.before;
  const picked = entry.events.find((event) => event.type === 'picked');
  const [place, setPlace] = useState(picked?.place ?? 0);
  const [price, setPrice] = useState(picked?.sausage.price ?? 0);
  if (!picked) return null;
  const { player } = picked;
  const input = { ...pickOf(board, { name: board[place]?.name ?? '', price }), player };
  return (
    <FormDialog
      title={t.sausageOf(readBook(book).nameOf(player))}
      action={t.saveCorrection}
      onClose={onClose}
      onSubmit={() => closingAfter(props)(correctingPick(book, entry.line, input))}
    >
      <Select
        label={t.whichSausage}
        value={place}
        options={board.map((sausage, value) => ({ value, label: `${sausage.name} ${formatFrancs(sausage.price)}` }))}
        onChange={(next) => {
          setPlace(next);
          setPrice(board[next]?.price ?? price);
        }}
      />
      <AmountField label={t.price} hint={t.priceHint} value={price} onChange={setPrice} />
    </FormDialog>
  );
}

export function FineCorrection(props: CorrectionProps) {
  const t = useText('slate');
  const { line, input, before } = props.entry;
  const { nameOf } = readBook(props.book);
  const [type, setType] = useState<'cut' | 'ask'>(input.type === 'cut' ? 'cut' : 'ask');
  const [player, setPlayer] = useState(('player' in input && input.player) || '');
  return (
    <FormDialog
      title={t.correctFine}
      action={t.saveCorrection}
      onClose={props.onClose}
      onSubmit={() => closingAfter(props)({ type: 'correct', line: { ...line, input: { type, player } } })}
    >
      <Select
        label={t.whoPaid}
        value={player}
        options={playersOf(before).map((value) => ({ value, label: nameOf(value) }))}
        onChange={setPlayer}
      />
      <Segmented
        label={t.finedFor}
        value={type}
        options={[
          { value: 'cut', label: t.cutting },
          { value: 'ask', label: t.asking },
        ]}
        onChange={setType}
      />
    </FormDialog>
  );
}
