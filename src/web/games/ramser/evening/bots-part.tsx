import type { Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { everyoneOf } from '../../../../ramser/evening.ts';
import { settle } from '../../../../ramser/settlement.ts';
import type { Evening } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { Switch } from '../../../ui/index.ts';
import styles from './settlement.module.css';

interface BotsProps {
  readonly evening: Evening;
  readonly nameOf: NameOf;
  readonly bots: readonly Player[];
  readonly onExempt: ((players: readonly Player[]) => void) | undefined;
}

/** What falls to the bots, and whether the people pay it instead. */
export function BotsPart({ evening, nameOf, bots, onExempt }: BotsProps) {
  const t = useText('settlement');
  const shared = (evening.exempt?.length ?? 0) > 0;
  const named = everyoneOf(evening).filter((player) => bots.includes(player) || evening.exempt?.includes(player));
  if (named.length === 0) return null;
  const partIn = (some: Evening) =>
    sumOf(settle(some).shares, ({ player, amount }) => (named.includes(player) ? amount : 0));
  const [own, now] = [partIn({ ...evening, exempt: [] }), partIn(evening)];
  if (own === 0 && !shared) return null;
  const names = named.map(nameOf).join(', ');
  return (
    <section className={`${styles.paper} on-paper`} aria-label={t.bots}>
      <h2>{t.bots}</h2>
      <p>{shared ? t.botsShared(names, formatFrancs(own - now)) : t.botsPart(names, formatFrancs(own))}</p>
      {shared && now !== 0 && <p className={styles.hint}>{t.botsAlone(formatFrancs(now))}</p>}
      {onExempt && <Switch label={t.payForBots} checked={shared} onChange={(on) => onExempt(on ? named : [])} />}
    </section>
  );
}
