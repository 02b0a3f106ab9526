import { allOf } from '../../../text/language.ts';
import { useLanguage } from '../../platform/language.ts';
import { rememberTable } from '../../platform/my-tables.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { Button, Hint, Page } from '../../ui/index.ts';
import { membersAt } from '../frame/players.tsx';
import type { AnySession } from '../game.ts';
import { refusalWords } from '../refusal-words.ts';
import type { Visit } from '../session/visit.ts';
import styles from './arrival.module.css';
import { NameForm } from './name-form.tsx';

/** What somebody sees who has followed an invitation. */
export function Door({ visit, session: { game, room, view } }: { visit: Visit; session: AnySession }) {
  const t = useText('friends');
  const language = useLanguage();
  const online = useSignal(visit.connection.state) === 'online';
  const people = membersAt(room).filter(({ bot }) => !bot);
  const watch = () => rememberTable(visit.venue.id, { role: 'watcher' });

  async function join(name: string) {
    const refusal = await visit.connection.send({ type: 'join', name });
    return refusal && refusalWords(game, refusal, language);
  }

  return (
    <Page title={textIn(language, 'shared/names').games[room.game]} surface={game.surface} className={styles.middle}>
      <section className={styles.card}>
        <game.Art setup={room} className={styles.art} />
        <div className={styles.cardBody}>
          <div>
            <h2>{game.isOver(view) ? t.eveningOver : room.open ? t.welcome : t.full}</h2>
            {people.length > 0 && (
              <Hint>
                {t.atTable(
                  allOf(
                    people.map(({ name }) => `\u2068${name}\u2069`),
                    language,
                  ),
                )}
              </Hint>
            )}
          </div>
          {room.open ? (
            <NameForm action={t.sitDown} onName={join}>
              <Button variant="quiet" icon="eye" onClick={watch}>
                {t.justWatch}
              </Button>
            </NameForm>
          ) : (
            <>
              {!game.isOver(view) && <p>{t.fullAdvice}</p>}
              <Button variant="primary" size="large" icon="eye" onClick={watch}>
                {t.watch}
              </Button>
            </>
          )}
          {!online && <Hint role="status">{t.waitingForLine}</Hint>}
          <game.RulesSummary setup={room} changedOnly />
        </div>
      </section>
    </Page>
  );
}
