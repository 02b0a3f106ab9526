import type { CSSProperties } from 'react';
import { handInPlay } from '../../../../blackjack/felt.ts';
import { totalOf } from '../../../../blackjack/hand.ts';
import type { Box, Hand, HandPlace } from '../../../../blackjack/state.ts';
import { brief } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { toneOf } from '../../../ui/chips/denominations.ts';
import { classes } from '../../../ui/index.ts';
import { Fan, useArrival } from './fan.tsx';
import styles from './hand.module.css';
import { isFinished, leading, samePlace } from './reading.ts';
import { useStage } from './stage.ts';

function Total({ hand, cards }: { hand: Hand; cards: Hand['cards'] }) {
  const t = useText('blackjack');
  const { points, soft } = totalOf(cards);
  const result = hand.wagers[0]?.result;
  const open = !isFinished(hand) && points < 21;
  const tone = result ? toneOf(result.net) : points > 21 ? 'bad' : hand.status === 'blackjack' ? 'good' : null;
  const outcome = result?.outcome ?? (hand.status === 'blackjack' || hand.status === 'bust' ? hand.status : null);
  const word = outcome ? t.outcomes[outcome] : open && cards.length > 1 ? (soft ? t.soft : t.hard) : null;
  return (
    <span className={classes(styles.total, tone && styles[tone], points === 0 && styles.none)} data-total>
      {word && !outcome && !t.kindFollows && <small>{word} </small>}
      {soft && open ? `${points - 10}/${points}` : points}
      {cards.includes(null) && '+?'}
      {word && !outcome && t.kindFollows && <small> {word}</small>}
      {outcome && <small> · {word}</small>}
    </span>
  );
}

function HandView({ hand, place, split, bare }: { hand: Hand; place: HandPlace; split: boolean; bare: boolean }) {
  const t = useText('blackjack');
  const { felt, you } = useStage();
  const arrival = useArrival(place, hand.cards);
  const turn = felt.raise ?? handInPlay(felt);
  const wager = leading(hand.wagers, you);
  const active = turn !== null && samePlace(turn, place);
  return (
    <span
      className={classes(
        styles.hand,
        active && styles.active,
        split && turn?.box === place.box && !active && styles.waits,
      )}
      data-hand={`${place.box}.${place.hand + 1}`}
    >
      {split && <span className="visually-hidden">{t.hand(place.hand + 1)}</span>}
      {!bare && <Fan cards={hand.cards} {...arrival} />}
      <Total hand={hand} cards={arrival.landed} />
      {split && !bare && wager && (
        <span className={classes(styles.wager, wager.player === you && styles.mine)}>
          {wager.result ? <Net net={wager.result.net} tight /> : brief(wager.amount)}
        </span>
      )}
    </span>
  );
}

type Where = 'arc' | 'spotlight' | 'mini';

const MOST_IN_A_ROW = 7;

const columnsFor = (hands: number, where: Where): number =>
  where === 'mini' ? Math.min(hands, hands > 8 ? 3 : 2) : Math.ceil(hands / Math.ceil(hands / MOST_IN_A_ROW));

/** A box's hands. In a small box, split hands show their totals only. */
export function Hands({ box, where }: { box: Box | undefined; where: Where }) {
  const { felt } = useStage();
  const hands = box?.hands ?? [];
  const split = hands.length > 1;
  const bare = split && where === 'mini';
  return (
    <span
      key={felt.deal}
      className={classes(styles.hands, styles[where], split && styles.split)}
      style={{ '--columns': columnsFor(hands.length || 1, where) } as CSSProperties}
    >
      {box?.hands.map((hand, index) => (
        <HandView key={index} hand={hand} place={{ box: box.box, hand: index }} split={split} bare={bare} />
      ))}
    </span>
  );
}
