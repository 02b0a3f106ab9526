import { formatFrancs } from '../../../../core/money.ts';
import { BAELLI } from '../../../../ramser/cards.ts';
import type { RamserRules } from '../../../../ramser/rules.ts';
import { useDeck, useText } from '../../../text/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { JassCard } from './jass-card.tsx';
import styles from './rule-card.module.css';

const TOP_TRUMPS = ['Ah', BAELLI, 'Kh', 'Qh', 'Jh', 'Th'] as const;

/** All that a player needs on one screen. House rules that differ from the usual game stand out. */
export function RuleCard({ rules }: { readonly rules: RamserRules }) {
  const t = useText('rule-card');
  const deck = useDeck();
  const house = (applies: boolean, sentence: string) =>
    applies && (
      <mark className={styles.house} title={t.houseRule}>
        {sentence}
      </mark>
    );
  return (
    <div className={styles.card}>
      <div className={styles.trumps} aria-hidden="true">
        {TOP_TRUMPS.map((card) => (
          <JassCard key={card} card={card} />
        ))}
      </div>
      <dl>
        <dt>{t.trumps}</dt>
        <dd>
          <Terms of="ramser">{t.order(deck)}</Terms>
        </dd>
        <dt>{t.before}</dt>
        <dd>
          <Terms of="ramser">{t.blind}</Terms> {house(rules.blindMustPlay, t.blindMustPlay)} {t.exchange}{' '}
          {house(!rules.dealerMayTakeBoth, t.notBoth)} {t.inOrOut}
        </dd>
        <dt>{t.tricks}</dt>
        <dd>
          <Terms of="ramser">{t.follow}</Terms> {house(rules.overtrumpOnTrumpLead, t.overtrumpOnTrumpLead)}{' '}
          {house(rules.leadTrumpAce, t.leadTrumpAce)} {t.secondTrick}
        </dd>
        <dt>{t.slate}</dt>
        <dd>
          {t.strokes(rules.target)} {house(rules.keepSurplus, t.keepSurplus)}
        </dd>
        <dt>{t.glass}</dt>
        <dd>{t.fines(formatFrancs(rules.fine))}</dd>
      </dl>
    </div>
  );
}
