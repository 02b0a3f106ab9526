import type { ReactNode } from 'react';
import type { Preset } from '../../../../blackjack/rules.ts';
import { type BlackjackRules, PRESETS } from '../../../../blackjack/rules.ts';
import type { Card } from '../../../../core/cards.ts';
import { useLanguage } from '../../../platform/language.ts';
import { type Text, useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { Hint, LinkButton, Page } from '../../../ui/index.ts';
import { PlayResponsibly } from '../../../ui/responsibly.tsx';
import { Terms } from '../../../ui/terms.tsx';
import { linesOf, SIDE_BETS } from '../table/pay-table.tsx';
import styles from './rules.module.css';

type Topic = Exclude<keyof Text<'blackjack-rules'>['headings'], 'rulings' | 'keys'>;
type Ruling = keyof Text<'blackjack-rules'>['rulings'];

const EXAMPLES = {
  mixedPair: ['8h', '8s'],
  colouredPair: ['Qh', 'Qd'],
  perfectPair: ['Kc', 'Kc'],
  straight: ['9d', 'Ts'],
  pair: ['4c', '4h'],
  straightFlush: ['5s', '6s'],
  royalFlush: ['Kh', 'Ah'],
} satisfies Record<string, Card[]>;

/** These change the house edge. */
const COSTLY: readonly Ruling[] = ['splitAces', 'takesAll', 'aceTwo', 'added'];

function rulingApplies(ruling: Ruling, game: Preset, rules: BlackjackRules): boolean {
  // These fill the gaps of the classic sheet.
  const classic = game === 'classic';
  const conditions: Partial<Record<Ruling, boolean>> = {
    splitAces: rules.hitSplitAces && rules.resplitAces,
    takesAll: rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all',
    aceTwo: rules.houseMoney && rules.aceTwoStraight !== false,
    added: rules.houseMoney && rules.addedMoneyWinsBlackjack !== false,
    shuffler: rules.penetration === 0,
    behind: rules.coPlayers > 0,
    sideBets: rules.perfectPairs || rules.houseMoney,
    classicShoe: classic && rules.decks === 6 && rules.penetration > 0,
    classicPayout: classic && rules.blackjackPays === '3:2',
    classicAces: classic && !rules.hitSplitAces,
    classicDouble: classic && rules.doubleOn !== 'any',
    classicNoDouble: classic && !rules.doubleAfterSplit,
    classicNoResplit: classic && rules.maxHands === 2,
    classicStandOff: classic,
  };
  return conditions[ruling] ?? true;
}

function Example({ cards, children }: { cards: (Card | null)[]; children: ReactNode }) {
  return (
    <figure className={styles.example}>
      <div>
        {cards.map((card, index) => (
          <PlayingCard key={index} card={card} />
        ))}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** The rules as they are played with these house rules. */
export function RulesText({ game, rules }: { game: Preset; rules: BlackjackRules }) {
  const t = useText('blackjack-rules');
  const { lines } = useText('blackjack');
  const { captions } = t;
  const section = (topic: Topic, ...examples: [caption: string, ...cards: (Card | null)[]][]) => (
    <section key={topic}>
      <h2>{t.headings[topic]}</h2>
      <p>
        <Terms of="blackjack">{t[topic](rules).filter(Boolean).join(' ')}</Terms>
      </p>
      {examples.length > 0 && (
        <div className={styles.examples}>
          {examples.map(([caption, ...cards]) => (
            <Example key={caption} cards={cards}>
              {caption}
            </Example>
          ))}
        </div>
      )}
    </section>
  );
  return (
    <div className={styles.rules}>
      {section('aim', [captions.blackjack, 'As', 'Kh'], [captions.soft, 'Ad', '6c'], [captions.hard, 'Ad', '6c', 'Qs'])}
      {section('bets')}
      {section('play', [captions.bust, 'Jc', '6h', '8d'])}
      {section('double', [captions.double, '6s', '5h', rules.doubleFaceDown ? null : 'Td'])}
      {section('split', [captions.pair, '8h', '8c'], [captions.hand(1), '8h', 'Ks'], [captions.hand(2), '8c', 'Ad'])}
      {rules.coPlayers > 0 && section('coPlayers')}
      {section('insurance', rules.holeCard === 'peek' ? [captions.upcard, 'Ac', null] : [captions.upcard, 'Ac'])}
      {section(
        'dealer',
        [captions.draws, 'Qd', '6s'],
        [captions.stands, '9c', '8h'],
        [captions.soft17(rules.dealerHitsSoft17), 'Ah', '6d'],
      )}
      {SIDE_BETS.filter((bet) => rules[bet]).map((bet) =>
        section(
          bet,
          ...linesOf(bet).map(([line, pays]): [string, ...Card[]] => [`${lines[line]} ${pays}:1`, ...EXAMPLES[line]]),
        ),
      )}
      <section>
        <h2>{t.headings.rulings}</h2>
        <Hint>{t.rulingsIntro}</Hint>
        <ul className={styles.rulings}>
          {(Object.keys(t.rulings) as Ruling[])
            .filter((ruling) => rulingApplies(ruling, game, rules))
            .map((ruling) => (
              <li key={ruling}>
                <Terms of="blackjack">{t.rulings[ruling]}</Terms> {COSTLY.includes(ruling) && <mark>{t.ask}</mark>}
              </li>
            ))}
        </ul>
      </section>
      <section>
        <h2>{t.headings.keys}</h2>
        <dl className={styles.keys}>
          {t.keys.map(([keys = '', action]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

export default function RulesPage({ preset, other }: { preset: Preset; other: Preset }) {
  const language = useLanguage();
  const { rules } = useText('blackjack');
  return (
    <Page title={`${rules}: ${textIn(language, 'shared/names').games[preset]}`}>
      <RulesText game={preset} rules={PRESETS[preset]} />
      <LinkButton href={`/rules/${other}`} icon="book">
        {rules}: {textIn(language, 'shared/names').games[other]}
      </LinkButton>
      <PlayResponsibly />
    </Page>
  );
}
