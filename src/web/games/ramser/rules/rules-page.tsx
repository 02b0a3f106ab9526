import type { ReactNode } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { BAELLI, sortHand } from '../../../../ramser/cards.ts';
import { playableCards } from '../../../../ramser/duties.ts';
import { RAMSER_RULES, type RamserRules } from '../../../../ramser/rules.ts';
import { useLanguage } from '../../../platform/language.ts';
import type { Chapter } from '../../../text/en/ramser-rules.ts';
import { useDeck, useText } from '../../../text/index.ts';
import { Hint, LinkButton, Page } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { SausageArt, Tally } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';
import { Cards } from './cards.tsx';
import styles from './rules-page.module.css';

const TRUMP = 'h';
const TRUMPS = sortHand(['Ah', 'Kh', 'Qh', 'Jh', 'Th', '9h', BAELLI], TRUMP);

/** The engine says which cards are allowed, so that the pictures cannot disagree with the table. */
const EXAMPLES = [
  { name: 'follow', trick: ['Kc'], hand: ['Ah', '9s', 'Ac', '8c', 'Td'], tricksPlayed: 0 },
  { name: 'trump', trick: ['Ad'], hand: [BAELLI, '9h', 'Ks', 'Tc', '8c'], tricksPlayed: 0 },
  { name: 'overtrump', trick: ['As', 'Qh'], hand: ['Kh', '8h', 'Ac'], tricksPlayed: 2 },
  { name: 'bare', trick: ['Ah'], hand: [BAELLI, 'Kd', 'Js', '9c'], tricksPlayed: 1 },
  { name: 'second', trick: [], hand: ['Th', '8h', 'As', 'Qc'], tricksPlayed: 1 },
] as const;

function Picture({ cards, caption }: { readonly cards: readonly Card[]; readonly caption: string }) {
  return (
    <figure className={styles.figure}>
      <Cards cards={cards} />
      <figcaption>
        <Terms of="ramser">{caption}</Terms>
      </figcaption>
    </figure>
  );
}

function Examples({ rules }: { readonly rules: RamserRules }) {
  const language = useLanguage();
  const t = useText('ramser-rules');
  const deck = useDeck();
  return (
    <>
      <Hint>{t.heartsAreTrump(deck)}</Hint>
      {EXAMPLES.map(({ name, ...turn }) => {
        const allowed = playableCards(rules, { ...turn, trump: TRUMP });
        return (
          <figure key={name} className={styles.figure}>
            <div className={styles.example}>
              <div>
                <small>{turn.trick.length > 0 ? t.onTheMat : t.emptyMat}</small>
                {turn.trick.length > 0 ? <Cards cards={turn.trick} /> : <span className={styles.empty} />}
              </div>
              <div>
                <small>{t.inHand}</small>
                <Cards cards={turn.hand} allowed={allowed} />
              </div>
            </div>
            <figcaption>
              <Terms of="ramser">{t.examples(deck)[name]}</Terms>{' '}
              <span className="visually-hidden">{t.mayPlay(cardsInWords(allowed, language))}</span>
            </figcaption>
          </figure>
        );
      })}
    </>
  );
}

function Section({ chapter, children }: { readonly chapter: Chapter; readonly children?: ReactNode }) {
  const t = useText('ramser-rules');
  return (
    <section className={styles.section}>
      <h2>{chapter.title}</h2>
      {chapter.paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Terms of="ramser">{paragraph}</Terms>
        </p>
      ))}
      {children}
      <ul className={styles.rulings}>
        {chapter.rulings.map((ruling) => (
          <li key={ruling}>
            <b>{t.ruling}</b> {ruling}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The rules as they apply with these house rules. */
export function RulesText({ rules }: { readonly rules: RamserRules }) {
  const t = useText('ramser-rules');
  const deck = useDeck();
  const chapters = t.chapters(rules, deck);
  return (
    <div className={styles.rules}>
      <div className={styles.section}>
        <p className={styles.lead}>
          <Terms of="ramser">{t.lead}</Terms>
        </p>
        <Hint>{t.aboutRulings}</Hint>
      </div>
      <Section chapter={chapters.cards}>
        <Picture cards={TRUMPS} caption={t.trumpOrder(deck)} />
      </Section>
      <Section chapter={chapters.deal}>
        <Picture cards={[BAELLI, '9c']} caption={t.baelliTurned(deck)} />
      </Section>
      <Section chapter={chapters.before} />
      <Section chapter={chapters.tricks}>
        <Examples rules={rules} />
      </Section>
      <Section chapter={chapters.slate}>
        <div className={styles.prize}>
          <span className={styles.chalk}>
            <Tally count={rules.target} room={rules.target} seed="rules" />
          </span>
          <SausageArt name={rules.sausages[0]?.name ?? ''} />
        </div>
      </Section>
      <Section chapter={chapters.glass} />
      <Section chapter={chapters.dawn} />
    </div>
  );
}

export default function RulesPage() {
  const t = useText('ramser-rules');
  return (
    <Page title={t.title} surface="wood">
      <RulesText rules={RAMSER_RULES} />
      <LinkButton href="/tips" icon="bulb">
        {t.toTips}
      </LinkButton>
    </Page>
  );
}
