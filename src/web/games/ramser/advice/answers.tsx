/** The two things that the table can be asked. */
import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import { cardsOf } from '../../../../bots/ramser/question.ts';
import { sortHand } from '../../../../ramser/cards.ts';
import type { RamserView } from '../../../../ramser/state.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { classes, Hint } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import styles from '../dialogs.module.css';
import { JassCard } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';
import { Choices, moveInWords } from './choices.tsx';
import { reasonsInWords } from './reason-words.ts';
import { type TrumpCount, WHEREABOUTS } from './trumps.ts';

export function Trumps({ count }: { readonly count: TrumpCount }) {
  const language = useLanguage();
  const t = useText('ramser-advice');
  return (
    <>
      <dl className={styles.trumps}>
        {WHEREABOUTS.filter((place) => place === 'gone' || count[place].length > 0).map((place) => (
          <div key={place}>
            <dt>{t.trumps[place]}</dt>
            <dd>
              {count[place].map((card) => (
                <JassCard key={card} card={card} />
              ))}
              {count[place].length === 0 ? (
                t.none
              ) : (
                <span className="visually-hidden">{cardsInWords(count[place], language)}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <Hint>{t.goneHint}</Hint>
    </>
  );
}

const MOST_CHOICES = 5;

/** `advice` must be for this view. */
export function Advice({ view, advice }: { readonly view: RamserView; readonly advice: RamserAdvice }) {
  const language = useLanguage();
  const t = useText('ramser-advice');
  const hand = view.mat ? sortHand(view.hand, view.mat.trump) : [];
  return (
    <>
      {/* On a phone, the sheet covers the hand that the advice is about. */}
      <div className={styles.hand} aria-hidden="true">
        {hand.map((card) => (
          <JassCard key={card} card={card} className={classes(cardsOf(advice.move).includes(card) && styles.advised)} />
        ))}
      </div>
      <p className={styles.opinion}>{t.wouldDo(moveInWords(advice.move, language))}</p>
      <p data-reasons>
        <Terms of="ramser">{reasonsInWords(view, advice, language)}</Terms>
      </p>
      <Choices rows={advice.options.slice(0, MOST_CHOICES)} />
    </>
  );
}
