import { useState } from 'react';
import { tidyName } from '../../../../../core/names.ts';
import type { Book, Details } from '../../../../../slate/evening/book.ts';
import { readBook } from '../../../../../slate/evening/reading.ts';
import { useText } from '../../../../text/index.ts';
import { Hint } from '../../../../ui/index.ts';
import { DayAndTitle, HouseRules } from '../../forms/details.tsx';
import { FormDialog } from '../../forms/form-dialog.tsx';
import { amend } from '../scribe.ts';

/** The date, the title and the house rules. At a club night the first two are the organiser's. */
export function DetailsDialog({ book, onClose }: { readonly book: Book; readonly onClose: () => void }) {
  const t = useText('slate');
  const { date, title, rules } = readBook(book);
  const [details, setDetails] = useState<Details>({ date, title, rules });

  function save(): void {
    onClose();
    if (JSON.stringify(details) === JSON.stringify({ date, title, rules })) return;
    void amend(book, { type: 'details', details: { ...details, title: tidyName(details.title) } });
  }

  return (
    <FormDialog
      title={book.night ? t.houseRules : t.details}
      action={t.saveCorrection}
      onClose={onClose}
      onSubmit={save}
    >
      {!book.night && <DayAndTitle value={details} onChange={(next) => setDetails({ ...details, ...next })} />}
      <HouseRules rules={details.rules} onChange={(next) => setDetails({ ...details, rules: next })} />
      <Hint>{t.rulesForAll}</Hint>
    </FormDialog>
  );
}
