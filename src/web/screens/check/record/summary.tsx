import { useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import { balanceOf, type Decision, dearestFirst } from '../../../../review/decisions.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Panel } from '../../../ui/index.ts';
import { whyFailed } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import shared from '../check.module.css';
import type { Opened } from './opened.ts';
import styles from './record.module.css';
import type { Reviews } from './use-reviews.ts';

const SHOWN_AT_ONCE = 8;

interface SummaryProps {
  opened: Opened;
  player: Player;
  found: Reviews;
  onDecision: (decision: Decision) => void;
}

/** One player's decisions, the dearest first, and their luck apart from their skill. */
export function Summary({ opened: { viewer, deals }, player, found, onDecision }: SummaryProps) {
  const { record: t } = useText('check');
  const { failed } = useText('pending');
  const language = useLanguage();
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const decisions = dearestFirst(found.reviews.flatMap((review) => review.decisions));
  const balance = balanceOf(found.reviews, viewer.round);
  const finished = found.done === deals.length;
  const parts =
    viewer.unit === 'francs'
      ? (['expected', 'mistakes', 'luck', 'result'] as const)
      : (['mistakes', 'luck', 'result'] as const);
  function status(): string {
    if (found.failed) return whyFailed(failed);
    if (!finished) return t.progress(found.done, deals.length);
    if (found.reviews.length === 0) return t.nothingKnown(player);
    return t.counted(decisions.length, decisions.filter(({ mistake }) => mistake).length);
  }
  return (
    <>
      <Panel title={t.decisions} aria-busy={!finished && !found.failed}>
        <Hint className={found.failed ? shared.refused : undefined}>{status()}</Hint>
        {decisions.length > 0 && (
          <ol className={styles.decisions}>
            {decisions.slice(0, most).map((decision) => {
              const [made, best] = viewer.movesOf(decision, language);
              return (
                <li key={`${decision.deal} ${decision.moment}`}>
                  <button type="button" onClick={() => onDecision(decision)}>
                    <span>
                      {t.deal(decision.deal)}: {made}
                      <small>{decision.mistake ? t.better(best) : decision.cost > 0 ? t.close : t.best}</small>
                    </span>
                    {decision.cost > 0 && (
                      <b data-sign={decision.mistake ? -1 : 0}>
                        {t.amount[viewer.unit](viewer.figure(-decision.cost))}
                      </b>
                    )}
                  </button>
                </li>
              );
            })}
          </ol>
        )}
        {decisions.length > most && <Button onClick={() => setMost(3 * most)}>{t.more}</Button>}
      </Panel>
      {balance.deals > 0 && (
        <Panel title={t.luckAndSkill}>
          <dl className={styles.balance}>
            {parts.map((part) => (
              <div key={part} data-part={part}>
                <dt>{t.parts[part]}</dt>
                <dd data-sign={Math.sign(balance[part])}>{t.amount[viewer.unit](viewer.figure(balance[part]))}</dd>
              </div>
            ))}
          </dl>
          <Hint>
            <Terms of={viewer.unit === 'francs' ? 'blackjack' : 'ramser'}>{t.partsHint[viewer.unit]}</Terms>
          </Hint>
        </Panel>
      )}
    </>
  );
}
