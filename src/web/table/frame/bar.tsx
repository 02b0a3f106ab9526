import { useSecondsUntil } from '../../platform/time.ts';
import { useText } from '../../text/index.ts';
import { classes, Icon } from '../../ui/index.ts';
import styles from './frame.module.css';

const URGENT_SECONDS = 10;

export function ConnectionDot({ down }: { down: boolean }) {
  const t = useText('table');
  return (
    <span className={classes(styles.dot, down && styles.dotDown)} role="status">
      <span className="visually-hidden">{down ? t.disconnected : t.connected}</span>
    </span>
  );
}

/** The deadline allows for showing the cards, so it can be further off than the clock's own time, which is `most`. */
export function Countdown({ deadline, most }: { deadline: number; most: number }) {
  const t = useText('table');
  const seconds = Math.min(most, useSecondsUntil(deadline));
  return (
    <span
      className={classes(styles.countdown, seconds <= URGENT_SECONDS && styles.urgent)}
      role="timer"
      aria-label={t.secondsLeft(seconds)}
    >
      <Icon name="clock" size={16} />
      {seconds < 100 ? seconds : `${Math.ceil(seconds / 60)}′`}
    </span>
  );
}
