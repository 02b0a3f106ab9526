import type { CSSProperties, ReactNode } from 'react';
import { boxAt, stakeOf } from '../../../../blackjack/felt.ts';
import type { Box } from '../../../../blackjack/state.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { classes } from '../../../ui/index.ts';
import { BetStack } from './bet-stack.tsx';
import styles from './box.module.css';
import { Hands } from './hand.tsx';
import { PayTable, SIDE_BETS, type SideBet } from './pay-table.tsx';
import { INITIALS, Speech, StakeList } from './players.tsx';
import { handsNet, holderOf, leading, riding } from './reading.ts';
import { type Field, useStage } from './stage.ts';

/** How the cloth takes bets. */
export interface Betting {
  /** Where the next chip goes. */
  readonly target: Field | null;
  readonly isOpen: (field: Field) => boolean;
  readonly press: (field: Field) => void;
}

function FieldView({ field, betting, children }: { field: Field; betting: Betting | null; children: ReactNode }) {
  const t = useText('blackjack');
  const { felt, you, nameOf } = useStage();
  const className = classes(styles.field, styles[field.spot]);
  if (!betting?.isOpen(field)) return <span className={className}>{children}</span>;
  const holder = holderOf(felt, field.box);
  const mine = you !== null && felt.phase === 'betting' ? stakeOf(felt, you, field.box)?.[field.spot] : 0;
  const name = field.spot === 'stake' && holder && holder !== you ? t.behind(nameOf(holder)) : t.spots[field.spot];
  return (
    <button
      type="button"
      className={className}
      aria-label={`${t.box(field.box)}, ${name}${mine ? `: ${francs(mine)}` : ''}`}
      aria-current={betting.target?.box === field.box && betting.target.spot === field.spot}
      data-repeatable
      data-field={`${field.box}.${field.spot}`}
      onClick={() => betting.press(field)}
    >
      {children}
    </button>
  );
}

/** The owner's chips in the middle, and the co-players' along the near rim. */
export function Stakes({ box }: { box: Box }) {
  const { felt } = useStage();
  return box.stakes.map(({ player }, index, all) => (
    <BetStack
      key={`${felt.deal} ${player}`}
      amount={riding(box, player)}
      net={handsNet(box, player)}
      className={index > 0 ? styles.behind : all.length > 1 ? styles.ahead : undefined}
      style={{ '--angle': `${(index - all.length / 2) * Math.min(70, 240 / all.length)}deg` } as CSSProperties}
    />
  ));
}

function SideField({ box, bet }: { box: Box | undefined; bet: SideBet }) {
  const t = useText('blackjack');
  const { you } = useStage();
  const stake = leading(box?.stakes.filter((each) => each[bet] > 0) ?? [], you);
  if (!stake) return <span aria-hidden="true">{INITIALS[bet]}</span>;
  const net = stake.sideBets.find((result) => result.bet === bet)?.net;
  return (
    <>
      <span className="visually-hidden">{`${t.spots[bet]} ${francs(stake[bet])}`}</span>
      <BetStack amount={stake[bet]} net={net} />
      {net !== undefined && <Net net={net} tight className={styles.sideNet} />}
    </>
  );
}

interface BoxProps {
  number: number;
  where: 'arc' | 'spotlight';
  betting: Betting | null;
}

/** A box in full: its hands, its three fields, and who has what on it. */
export function BoxView({ number, where, betting }: BoxProps) {
  const t = useText('blackjack');
  const { felt } = useStage();
  const box = boxAt(felt, number);
  const sideBets = SIDE_BETS.filter((bet) => felt.rules[bet]);
  const hands = box?.hands.length ?? 0;
  // Split hands leave no room for the fields, and a shared field shows only one player's result.
  const itemised = where === 'spotlight' && (hands > 1 || (box?.stakes.length ?? 0) > 1);
  const look = hands === 0 ? styles.bare : hands > 1 ? styles.many : styles.dealt;
  return (
    <section className={classes(styles.box, styles[where], look)} aria-label={t.box(number)} data-box={number}>
      {(where === 'arc' || hands > 0) && <Hands box={box} where={where} />}
      <div className={styles.fields}>
        <FieldView field={{ box: number, spot: 'stake' }} betting={betting}>
          {box ? (
            <Stakes box={box} />
          ) : (
            <span className={styles.label} aria-hidden="true">
              {t.box(number)}
            </span>
          )}
        </FieldView>
        {sideBets.map((bet) => (
          <FieldView key={bet} field={{ box: number, spot: bet }} betting={betting}>
            <SideField box={box} bet={bet} />
          </FieldView>
        ))}
      </div>
      {where === 'spotlight' &&
        hands === 0 &&
        sideBets.map((bet) => <PayTable key={bet} bet={bet} className={styles[`${bet}Pays`]} />)}
      <StakeList number={number} box={box} itemised={itemised} />
      {where === 'arc' && <Speech number={number} />}
    </section>
  );
}
