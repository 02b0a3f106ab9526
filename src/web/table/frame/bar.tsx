import { useEffect, useState } from 'react';
import { useText } from '../../text/index.ts';
import { classes, Icon } from '../../ui/index.ts';
import styles from './frame.module.css';

/** A connection that is back within this time is not reported as lost. */
const BLIP_MS = 700;
const URGENT_SECONDS = 10;

export function useDisconnected(online: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (online) return setLasting(false);
    const timer = setTimeout(() => setLasting(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return lasting && !online;
}

export function ConnectionDot({ down }: { down: boolean }) {
  const t = useText('table');
  return (
    <span className={classes(styles.dot, down && styles.dotDown)} role="status">
      <span className="visually-hidden">{down ? t.disconnected : t.connected}</span>
    </span>
  );
}

export function Countdown({ deadline }: { deadline: number }) {
  const t = useText('table');
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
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
