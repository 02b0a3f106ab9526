import { useLocation } from 'wouter';
import type { Advice, Answer } from '../../../../analysis/advice.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { type Language, useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import { Button, Dialog, Hint } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { type ChosenRules, chosenRules } from '../odds/chosen-rules.ts';
import { signedFrancs } from '../odds/figures.ts';
import { MoveValues } from '../odds/parts.tsx';
import styles from './coach.module.css';
import { reasonFor } from './reasons.ts';
import type { Coaching } from './use-coaching.ts';
import type { Judged } from './verdict.ts';
import { type Books, partsOf } from './verdict.ts';

export function mistakeWords(language: Language, { advice, made, cost }: Judged): string {
  const t = textIn(language, 'coach');
  const amount = (advice.exact ? '' : '≈') + formatFrancs(cost);
  if (made.move === advice.move) return t.partOnly(amount);
  return t.mistake(
    textIn(language, 'shared/names').blackjackMoves[made.move],
    amount,
    textIn(language, 'shared/names').blackjackMoves[advice.move],
  );
}

function Explained({ rules, advice, made }: { rules: BlackjackRules; advice: Advice; made?: Answer }) {
  const t = useText('coach');
  return (
    <>
      <p>
        <Terms of="blackjack">{reasonFor(useLanguage(), rules, advice, made)}</Terms>
      </p>
      <MoveValues values={advice.values} stake={advice.stake} made={made} />
      <Hint>
        {t.onStake(formatFrancs(advice.stake))} {!advice.exact && t.estimate}
      </Hint>
    </>
  );
}

function LuckAndSkill({ books }: { books: Books }) {
  const t = useText('coach');
  if (books.deals === 0) return <Hint>{t.noDeals}</Hint>;
  const parts = partsOf(books);
  return (
    <>
      <dl className={styles.books}>
        {(['edge', 'skill', 'luck'] as const).map((part) => (
          <div key={part} data-part={part}>
            <dt>
              {t.parts[part]} <small className={styles.partHint}>{t.partHints[part]}</small>
            </dt>
            <dd data-sign={Math.sign(parts[part])}>{signedFrancs(parts[part])}</dd>
          </div>
        ))}
        <div data-part="net">
          <dt>{t.result}</dt>
          <dd data-sign={Math.sign(books.net)}>{signedFrancs(books.net)}</dd>
        </div>
      </dl>
      <Hint>{t.watched(books.deals, books.decisions - books.mistakes, books.decisions)}</Hint>
    </>
  );
}

interface DetailsProps {
  setup: ChosenRules;
  /** On the open question, if the player has asked for it. */
  advice: Advice | null;
  coaching: Coaching;
  onClose: () => void;
}

export function Details({ setup, advice, coaching: { lastMistake, books }, onClose }: DetailsProps) {
  const t = useText('coach');
  const language = useLanguage();
  const [, navigate] = useLocation();
  const openCard = () => {
    chosenRules.set(setup);
    navigate('/strategy');
  };
  return (
    <Dialog title={t.coach} onClose={onClose}>
      {advice && (
        <section className={styles.section}>
          <h3>{t.thisMove}</h3>
          <Explained rules={setup.rules} advice={advice} />
        </section>
      )}
      {!advice && lastMistake && (
        <section className={styles.section}>
          <h3>{t.lastMistake}</h3>
          <b>{mistakeWords(language, lastMistake)}</b>
          <Explained rules={setup.rules} advice={lastMistake.advice} made={lastMistake.made.move} />
        </section>
      )}
      <section className={styles.section}>
        <h3>{t.luckAndSkill}</h3>
        <LuckAndSkill books={books} />
      </section>
      <Hint>{t.seenOnly}</Hint>
      <Button icon="grid" onClick={openCard}>
        {t.card}
      </Button>
    </Dialog>
  );
}
