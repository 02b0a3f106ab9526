import { THUMB_ADVANTAGE } from '../../../../bots/ramser/rules-of-thumb.ts';
import { useLanguage } from '../../../platform/language.ts';
import { suitName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { Hint } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { Cards } from './cards.tsx';
import styles from './rules-page.module.css';
import { TIP_EXAMPLES } from './tip-examples.ts';

const PARTS = ['blind', 'exchange', 'inOrOut', 'lead', 'follow'] as const;

const inHundred = (players: 4 | 5): string => String(Math.round(100 * THUMB_ADVANTAGE[players]));

function Examples({ part }: { readonly part: keyof typeof TIP_EXAMPLES }) {
  const t = useText('ramser-tips');
  const language = useLanguage();
  return (
    <figure className={styles.figure}>
      {(['yes', 'no'] as const).map((answer) => (
        <div key={answer} className={styles.verdict}>
          <Cards cards={TIP_EXAMPLES[part][answer]} />
          <b>{t[part][answer]}</b>
        </div>
      ))}
      <figcaption>
        <Terms of="ramser">{t.firstToSpeak(suitName('h', language))}</Terms>
      </figcaption>
    </figure>
  );
}

export function Tips() {
  const t = useText('ramser-tips');
  return (
    <div className={styles.rules}>
      <p className={styles.lead}>
        <Terms of="ramser">{t.intro}</Terms>
      </p>
      {PARTS.map((part) => (
        <section key={part} className={styles.section}>
          <h2>{t[part].title}</h2>
          <ul className={styles.tips}>
            {t[part].rules.map((rule) => (
              <li key={rule}>
                <Terms of="ramser">{rule}</Terms>
              </li>
            ))}
          </ul>
          {(part === 'blind' || part === 'inOrOut') && <Examples part={part} />}
        </section>
      ))}
      <section className={styles.section}>
        <h2>{t.worth.title}</h2>
        <p>
          <Terms of="ramser">{t.worth.measured(inHundred(4), inHundred(5))}</Terms>
        </p>
        <Hint>
          <Terms of="ramser">{t.worth.limits}</Terms>
        </Hint>
      </section>
    </div>
  );
}
