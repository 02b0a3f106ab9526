import { type CSSProperties, useId } from 'react';
import { BOXES } from '../../../../blackjack/rules.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { BetStack } from './bet-stack.tsx';
import styles from './cloth.module.css';
import { leading } from './reading.ts';
import { useStage } from './stage.ts';

/** A drawing's size, how far its arcs sag, and the height at which each begins. */
const WIDE = { width: 900, height: 150, sag: 68, pays: 6, dealer: 32, band: 62, bandWidth: 32 };
const COMPACT = { width: 360, height: 60, sag: 22, pays: 7, dealer: null, band: 26, bandWidth: 19 };

/** The gold print on the cloth, with the insurance line and the chips that lie on it. */
export function Lettering({ wide }: { wide: boolean }) {
  const t = useText('blackjack');
  const { felt, you } = useStage();
  const { rules } = felt;
  const id = useId();
  const { width, height, sag, pays, dealer, band, bandWidth } = wide ? WIDE : COMPACT;
  const edge = bandWidth / 2 + 2;
  const arc = (y: number) => `M${edge} ${y}Q${width / 2} ${y + 2 * sag} ${width - edge} ${y}`;
  const line = (name: string, y: number, words: string) => (
    <>
      <path id={id + name} d={arc(y)} fill="none" />
      <text className={styles[name]}>
        <textPath href={`#${id}${name}`} startOffset="50%">
          {words}
        </textPath>
      </text>
    </>
  );
  const payLine = t.cloth.pays(rules.blackjackPays.replace(':', ` ${t.cloth.to} `));
  const dealerLine = t.cloth.dealer(rules.dealerHitsSoft17);
  const insuranceLine = t.cloth.insurance;
  return (
    <div className={wide ? styles.wide : styles.compact}>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`${payLine}. ${dealerLine}. ${insuranceLine}.`}>
        <path d={arc(band)} className={styles.bandEdge} strokeWidth={bandWidth} />
        <path d={arc(band)} className={styles.band} strokeWidth={bandWidth - 2.4} />
        {line('title', pays, payLine)}
        {dealer !== null && line('rule', dealer, dealerLine)}
        {line(
          'insurance',
          band,
          wide ? insuranceLine : `${insuranceLine} · ${t.cloth.dealerShort(rules.dealerHitsSoft17)}`,
        )}
      </svg>
      {felt.boxes.map(({ box, stakes }) => {
        const stake = leading(
          stakes.filter(({ insurance }) => insurance),
          you,
        );
        // Of a lost insurance, only my own leaves a note: the others' are in their results.
        if (!stake?.insurance || ((stake.insuranceNet ?? 0) < 0 && stake.player !== you)) return null;
        const along = 1 - (box - 0.5) / BOXES;
        const top = (band + 4 * sag * along * (1 - along)) / height;
        const style: CSSProperties = { left: `${100 * along}%`, top: `${100 * top}%` };
        return (
          <span key={box} className={styles.insured} style={style} data-insurance={box}>
            <BetStack amount={stake.insurance} net={stake.insuranceNet} />
            {stake.insuranceNet !== null && <Net net={stake.insuranceNet} tight />}
          </span>
        );
      })}
    </div>
  );
}
