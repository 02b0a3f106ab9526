import type { Player } from '../../../../core/game.ts';
import type { Rappen } from '../../../../core/money.ts';
import { changeWords } from '../../../table/session/notices.ts';
import { useText } from '../../../text/index.ts';
import { Button, classes, Hint, LinkButton, Switch } from '../../../ui/index.ts';
import { Morgengrauen } from '../evening/index.ts';
import settlement from '../evening/settlement.module.css';
import type { RamserSession } from '../session.ts';
import styles from '../table/table.module.css';
import { useKeptTwint } from './kept-twint.ts';

/** Everybody sees who has changed the settlement, and the host can put an end to that. */
function Changes({ session: { room, isHost, solo, nameOf, send } }: { readonly session: RamserSession }) {
  const people = useText('people');
  const { changes: t } = people;
  const { locked, changes } = room.settlement;
  if (solo || (!isHost && changes.length === 0)) return null;
  return (
    <section className={classes(settlement.paper, 'on-paper')} aria-label={t.title}>
      {changes.length > 0 && <h2>{t.title}</h2>}
      {changes.map((change, at) => (
        <p key={at}>{changeWords(people, change, nameOf)}</p>
      ))}
      {isHost ? (
        <Switch
          label={t.lock}
          hint={t.lockHint}
          checked={locked}
          onChange={(wanted) => send({ type: 'lockSettlement', locked: wanted })}
        />
      ) : (
        locked && <Hint>{t.isLocked}</Hint>
      )}
    </section>
  );
}

/** The table after Morgengrauen. */
export function Dawn({ session, onReview }: { readonly session: RamserSession; readonly onReview: () => void }) {
  const t = useText('ramser');
  const { view, room, nameOf, me, isHost, send, exportRecord } = session;
  const [twint, keepTwint] = useKeptTwint(room.id);
  const mayChange = isHost || (me !== null && !me.left && !room.settlement.locked);
  const changing = mayChange && {
    onBuyer: (player: Player) => send({ type: 'buyer', player }),
    onOwe: (player: Player, amount: Rappen) => send({ type: 'owe', player, amount }),
  };
  const bots = room.members.filter(({ bot }) => bot).map(({ id }) => id);
  const payForBots = (exempt: readonly Player[]) => send({ type: 'payForBots', shared: exempt.length > 0 });
  return (
    <div className={styles.dawn}>
      <Morgengrauen
        evening={view.evening}
        nameOf={nameOf}
        twint={twint}
        onTwint={keepTwint}
        bots={bots}
        onExempt={isHost ? payForBots : undefined}
        {...changing}
      >
        <Changes session={session} />
        {view.evening.deals > 0 && (
          <>
            <Button icon="history" className={styles.dark} onClick={onReview}>
              {t.reviewDeals}
            </Button>
            <Button icon="download" className={styles.dark} onClick={() => exportRecord()}>
              {t.exportEvening}
            </Button>
          </>
        )}
        <LinkButton icon="home" className={styles.dark} href="/">
          {t.home}
        </LinkButton>
      </Morgengrauen>
    </div>
  );
}
