/** Who is on a box: their names, what each has at stake, and what they say. */
import { netOfStake } from '../../../../blackjack/felt.ts';
import type { Box, Stake } from '../../../../blackjack/state.ts';
import type { Player } from '../../../../core/game.ts';
import { brief, francs, signed } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { classes, Icon } from '../../../ui/index.ts';
import styles from './players.module.css';
import { handsNet, holderOf, riding } from './reading.ts';
import { useStage } from './stage.ts';

export const INITIALS = { perfectPairs: 'PP', houseMoney: 'HM' };

export function Name({ player }: { player: Player }) {
  const { nameOf, markOf, you } = useStage();
  const mark = markOf(player);
  return (
    <span className={classes(styles.name, player === you && styles.you)} title={nameOf(player)}>
      {mark && (
        <span role="img" aria-label={mark.label} title={mark.label}>
          <Icon name={mark.icon} size={13} />
        </span>
      )}
      <bdi translate="no">{nameOf(player)}</bdi>
    </span>
  );
}

function SideResults({ stake }: { stake: Stake }) {
  const t = useText('blackjack');
  return (
    <small className={styles.sideResults} data-side-results>
      {stake.sideBets.map(({ bet, net }) => (
        <span key={bet}>
          <abbr title={t.spots[bet]}>{INITIALS[bet]}</abbr> {signed(net, brief)}{' '}
        </span>
      ))}
    </small>
  );
}

/** Each stake with its own amount, and in the end its own result. `itemised` adds the results of its side bets. */
export function StakeList({ number, box, itemised }: { number: number; box: Box | undefined; itemised: boolean }) {
  const t = useText('blackjack');
  const { felt } = useStage();
  const holder = holderOf(felt, number);
  if (!box)
    return (
      <p className={styles.stakeList} data-stakes="none">
        {holder ? <Name player={holder} /> : <i>{t.freeBox}</i>}
      </p>
    );
  return (
    <ul className={styles.stakeList} data-stakes={box.stakes.length > 3 ? 'many' : 'few'}>
      {box.stakes.map((stake) => (
        <li key={stake.player} data-stake={stake.player}>
          <Name player={stake.player} />
          {handsNet(box, stake.player) === null ? (
            <b>{francs(riding(box, stake.player))}</b>
          ) : (
            <Net net={netOfStake(felt, stake)} />
          )}
          {itemised && stake.sideBets.length > 0 && <SideResults stake={stake} />}
        </li>
      ))}
    </ul>
  );
}

/** What the box's holder has just said. */
export function Speech({ number }: { number: number }) {
  const { felt, speechOf } = useStage();
  const seated = felt.purses.find(({ seat }) => seat === number);
  const words = seated && speechOf(seated.player);
  return words ? (
    <span className={classes(styles.speech, number < 3 && styles.right, number > 5 && styles.left)}>{words}</span>
  ) : null;
}
