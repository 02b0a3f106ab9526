import type { CSSProperties } from 'react';
import { isNatural, totalOf } from '../../../../blackjack/hand.ts';
import { cutCard } from '../../../../blackjack/rules.ts';
import { DECK } from '../../../../core/cards.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Chip } from '../../../ui/chips/chips.tsx';
import { CHIPS } from '../../../ui/chips/denominations.ts';
import { classes } from '../../../ui/index.ts';
import styles from './dealer.module.css';
import { Fan, useArrival } from './fan.tsx';
import { useStage } from './stage.ts';

/** The display with the limits. It opens the rules. */
export function Limits({ onOpen }: { onOpen: () => void }) {
  const t = useText('blackjack');
  const { minBet, maxBet } = useStage().felt.rules;
  return (
    <button
      type="button"
      className={styles.limits}
      style={{ '--digits': francs(maxBet).length } as CSSProperties}
      onClick={onOpen}
      data-landmark="discards"
    >
      <span>
        Min <b>{francs(minBet)}</b>
      </span>
      <span>
        Max <b>{francs(maxBet)}</b>
      </span>
      <small>{t.rules}</small>
    </button>
  );
}

/** Seen from above: the cards that are left, and the cut card among them. */
export function Shoe() {
  const t = useText('blackjack');
  const { felt, event } = useStage();
  const { rules, shoe } = felt;
  const size = rules.decks * DECK.length;
  const machine = rules.penetration === 0;
  const left = (machine && felt.phase === 'betting') || (shoe.left === 0 && felt.deal === 1) ? size : shoe.left;
  const behindCut = size - cutCard(rules);
  const beforeCut = left - behindCut;
  const caption = machine ? t.shoe.machine : beforeCut > 0 ? t.shoe.cards(left) : t.shoe.cutOut;
  const style = { '--left': left / size, '--cut': Math.max(0, beforeCut) / size } as CSSProperties;
  return (
    <div className={styles.shoe} style={style}>
      <span className={classes(styles.case, event?.type === 'shuffled' && styles.shuffling)} aria-hidden="true">
        <span className={styles.mouth} data-landmark="shoe" />
        <span className={styles.pack}>{!machine && beforeCut > 0 && <span className={styles.cut} />}</span>
      </span>
      <small>
        {caption}
        {!machine && beforeCut > 0 && <span className="visually-hidden">, {t.shoe.untilCut(beforeCut)}</span>}
      </small>
    </div>
  );
}

const BANK = CHIPS.slice(0, 7);

/** The dealer's chips, cards and total. */
export function Dealer({ call }: { call: string }) {
  const t = useText('blackjack');
  const { felt } = useStage();
  const arrival = useArrival('dealer', felt.dealer);
  const { points, soft } = totalOf(arrival.landed);
  return (
    <section className={styles.dealer} aria-label={t.dealer} data-dealer>
      <span className={styles.bank} data-landmark="bank" aria-hidden="true">
        {BANK.map((value) => (
          <Chip key={value} value={value} />
        ))}
      </span>
      <div className={styles.cards}>
        <Fan key={felt.deal} cards={felt.dealer} {...arrival}>
          {points > 0 && (
            <span className={classes(styles.total, points > 21 && styles.bust)} data-total>
              {isNatural(arrival.landed) ? 'BJ' : soft && points < 17 ? `${points - 10}/${points}` : points}
            </span>
          )}
        </Fan>
      </div>
      <p className={styles.call} data-call>
        <span key={call}>{call}</span>
      </p>
    </section>
  );
}
