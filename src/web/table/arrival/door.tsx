import { type ReactNode, useState } from 'react';
import { allOf } from '../../../text/language.ts';
import { useLanguage } from '../../platform/language.ts';
import { rememberTable } from '../../platform/my-tables.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { Button, Hint, Page } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { membersAt } from '../people/members.ts';
import { refusalWords } from '../refusal-words.ts';
import type { Visit } from '../session/visit.ts';
import styles from './arrival.module.css';
import { NameForm } from './name-form.tsx';

interface DoorProps {
  visit: Visit;
  session: AnySession;
}

interface Greeting {
  readonly heading: string;
  readonly note?: string | false;
  readonly ways?: ReactNode;
}

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function useGreeting({ visit, session: { game, room, view, access } }: DoorProps): Greeting {
  const t = useText('friends');
  const { door } = useText('people');
  const language = useLanguage();
  const [returning, setReturning] = useState(false);
  /** A name that was refused as taken, and may be this person's own. */
  const [taken, setTaken] = useState<string | null>(null);
  const [hasKnocked, setKnocked] = useState(false);
  if (access === 'knocking' && !hasKnocked) setKnocked(true);

  async function join(name: string, knock: boolean) {
    const refusal = await visit.connection.send({ type: 'join', name, knock });
    setTaken(refusal?.code === 'nameTaken' ? refusal.name : null);
    if (refusal?.code === 'nameTaken') return door.nameTaken(refusal.name);
    return refusal && refusalWords(game, refusal, language);
  }

  const knocking = (children?: ReactNode) => (
    <NameForm action={door.knock} onName={(name) => join(name, true)}>
      {children}
    </NameForm>
  );
  const watch = () => rememberTable(visit.venue.id, { role: 'watcher' });
  const turnedAway = hasKnocked && door.turnedAway;
  const over = game.isOver(view);

  if (access === 'knocking') return { heading: door.knocked, note: door.knockedHint };
  if (access === 'outside') return { heading: door.closed, note: turnedAway || door.closedHint, ways: knocking() };
  if (returning) {
    const back = (
      <Button variant="quiet" onClick={() => setReturning(false)}>
        {door.notMe}
      </Button>
    );
    return { heading: door.welcomeBack, note: turnedAway || door.welcomeBackHint, ways: knocking(back) };
  }
  if (!room.open) {
    const ways = (
      <>
        <Button variant="primary" size="large" icon="eye" onClick={watch}>
          {t.watch}
        </Button>
        <Button variant="quiet" icon="person" onClick={() => setReturning(true)}>
          {door.wasHere}
        </Button>
      </>
    );
    return { heading: over ? t.eveningOver : t.full, note: !over && t.fullAdvice, ways };
  }
  const thatIsMe = taken !== null && (
    <Button ref={bringIntoView} icon="person" className={styles.thatIsMe} onClick={() => join(taken, true)}>
      {door.thatIsMe}
    </Button>
  );
  const ways = (
    <NameForm action={t.sitDown} onName={(name) => join(name, false)} remedy={thatIsMe}>
      <Button variant="quiet" icon="eye" onClick={watch}>
        {t.justWatch}
      </Button>
    </NameForm>
  );
  const people = membersAt(room).filter(({ bot }) => !bot);
  const seatsAreTaken =
    game.account === 'bill' && people.length >= room.members.filter(({ seat }) => seat !== null).length;
  const late = room.started && !over && door.late[seatsAreTaken ? 'nextRound' : game.account];
  return { heading: over ? t.eveningOver : t.welcome, note: turnedAway || late, ways };
}

/** What somebody sees who has followed an invitation. */
export function Door({ visit, session }: DoorProps) {
  const t = useText('friends');
  const { games } = useText('shared/names');
  const language = useLanguage();
  const { game, room } = session;
  const online = useSignal(visit.connection.state) === 'online';
  const { heading, note, ways } = useGreeting({ visit, session });
  // The marks keep a name that is written from right to left from turning the list round.
  const people = membersAt(room).flatMap(({ bot, name }) => (bot ? [] : `\u2068${name}\u2069`));
  return (
    <Page title={games[room.game]} surface={game.surface} className={styles.middle}>
      <section className={styles.card}>
        <game.Art setup={room} className={styles.art} />
        <div className={styles.cardBody}>
          <div aria-live="polite">
            <h2>{heading}</h2>
            {people.length > 0 && <Hint>{t.atTable(allOf(people, language))}</Hint>}
          </div>
          {note && <p role="status">{note}</p>}
          {ways}
          {!online && <Hint role="status">{t.waitingForLine}</Hint>}
          <game.RulesSummary setup={room} changedOnly />
        </div>
      </section>
    </Page>
  );
}
