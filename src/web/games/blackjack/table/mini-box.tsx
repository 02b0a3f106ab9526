import { boxAt, netOfStake } from '../../../../blackjack/felt.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { classes } from '../../../ui/index.ts';
import styles from './box.module.css';
import { Stakes } from './box.tsx';
import { Hands } from './hand.tsx';
import { Name, Speech } from './players.tsx';
import { handsNet, holderOf, leading, riding } from './reading.ts';
import { useStage } from './stage.ts';

/** A box on a small screen. A tap shows it large. */
export function MiniBox({ number, current, onPick }: { number: number; current: boolean; onPick: () => void }) {
  const t = useText('blackjack');
  const { felt, you } = useStage();
  const box = boxAt(felt, number);
  const holder = holderOf(felt, number);
  const stake = box && leading(box.stakes, you);
  const settled = box && stake && handsNet(box, stake.player) !== null;
  // A result must not stand over the name of somebody else.
  const named = settled ? stake.player : holder;
  return (
    <button type="button" className={styles.mini} aria-current={current} onClick={onPick} data-mini={number}>
      <span className="visually-hidden">
        {t.box(number)}, {box && stake ? `${t.spots.stake} ${francs(riding(box, stake.player))}` : t.noBet}
      </span>
      <Hands box={box} where="mini" />
      <span className={classes(styles.field, styles.stake, stake?.player === you && styles.yours)}>
        {box ? <Stakes box={box} /> : <span aria-hidden="true">{number}</span>}
        {settled && <Net net={netOfStake(felt, stake)} tight className={styles.miniNet} />}
      </span>
      <span className={styles.plate}>{named && <Name player={named} />}</span>
      <Speech number={number} />
    </button>
  );
}
