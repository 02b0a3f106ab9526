import { type SubmitEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { randomHex } from '../../../../client/entropy.ts';
import { playersOf } from '../../../../ramser/evening.ts';
import { FEWEST_PLAYERS, RAMSER_OPTIONS, RAMSER_RULES } from '../../../../ramser/rules.ts';
import { type Book, newBook } from '../../../../slate/book.ts';
import { readBook } from '../../../../slate/reading.ts';
import { rememberedNames } from '../../../../slate/remembered.ts';
import { RamserRulesForm } from '../../../games/house-rules/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Page } from '../../../ui/index.ts';
import { dayOf } from '../dates.ts';
import { ImportButton } from '../storage/import-button.tsx';
import { add } from '../storage/shelf.ts';
import styles from './forms.module.css';
import { focusComplaint, type LineUp, LineUpFields, roundOf } from './line-up.tsx';

const OPTIONS = Object.keys(RAMSER_OPTIONS) as (keyof typeof RAMSER_OPTIONS)[];

/** As the last evening ended, since it is mostly the same people at the same butcher's. */
function likeLastTime(last: Book | undefined): LineUp {
  const evening = last && readBook(last).evening;
  const names = evening ? playersOf(evening) : Array.from({ length: FEWEST_PLAYERS }, () => '');
  return { names, dealer: names.length - 1, sausages: evening?.larder ?? RAMSER_RULES.sausages };
}

export function SetUp({ books }: { readonly books: readonly Book[] }) {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const [id] = useState(() => randomHex(8));
  const [lineUp, setLineUp] = useState(() => likeLastTime(books[0]));
  const [rules, setRules] = useState(books[0]?.rules ?? RAMSER_RULES);
  const [tried, setTried] = useState(false);
  const [first] = useState(books.length === 0);

  async function start(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setTried(true);
    const round = roundOf(lineUp, []);
    if (!round) return focusComplaint(event.currentTarget);
    const { sausages, ...input } = round;
    const head = { id, date: dayOf(new Date()), createdAt: Date.now(), rules: { ...rules, sausages } };
    await add(newBook(head, [{ input }]));
    navigate(`/slate/evening/${id}`, { replace: true });
  }

  return (
    <Page title={first ? t.slate : t.newEvening} back={first ? '/' : '/slate'} surface="wood">
      {first && <Hint>{t.intro}</Hint>}
      <form className={styles.form} onSubmit={start}>
        <div className={styles.sheet}>
          <LineUpFields
            lineUp={lineUp}
            onChange={setLineUp}
            remembered={rememberedNames(books)}
            dealerLabel={t.firstDealer}
            tried={tried}
          />
          <details
            className={styles.rules}
            onInvalidCapture={(event) => event.currentTarget.toggleAttribute('open', true)}
          >
            <summary>{t.houseRules}</summary>
            <RamserRulesForm rules={rules} onChange={setRules} only={OPTIONS} />
          </details>
        </div>
        <Button type="submit" variant="primary" size="large" icon="slate" wide className={styles.start}>
          {t.start}
        </Button>
      </form>
      {first && <ImportButton />}
    </Page>
  );
}
