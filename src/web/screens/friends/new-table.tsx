import { Suspense, useId, useState } from 'react';
import { useLocation } from 'wouter';
import type { GameName, OpeningRefusal, Settings, Setup } from '../../../table/protocol/protocol.ts';
import { type Language, say } from '../../../text/language.ts';
import { RulesSummary } from '../../games/house-rules/index.ts';
import { GAMES } from '../../games/index.ts';
import { nextSolo, soloSetup, USUAL_SETTINGS, usualSetup } from '../../games/setups.ts';
import { useLanguage } from '../../platform/language.ts';
import { hasSeat, myTable, newToken, rememberTable, soloId } from '../../platform/my-tables.ts';
import { openServerTable, type ServerRefusal, useServer } from '../../platform/server.ts';
import styles from '../../table/arrival/arrival.module.css';
import { NameForm } from '../../table/arrival/name-form.tsx';
import { useServerPassword } from '../../table/arrival/password-field.tsx';
import { SettingsFields } from '../../table/people/settings.tsx';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { Button, Confirm, Dialog, Hint, Loading, Page } from '../../ui/index.ts';

interface Choices {
  readonly setup: Setup;
  readonly settings: Settings;
}

/** A table that leads here to change its rules has left them in the history's entry, where a reload finds them too. */
function startingPoint(game: GameName): Choices {
  const like: Choices | undefined = history.state?.like;
  return like?.setup.game === game ? like : { setup: usualSetup(game), settings: USUAL_SETTINGS };
}

function refusalWords(refusal: OpeningRefusal | ServerRefusal, language: Language): string {
  const sentences = { ...textIn(language, 'shared/rules'), ...textIn(language, 'refusals') };
  // A newer server may have reasons that this app has not heard of.
  return say<OpeningRefusal | ServerRefusal>(
    sentences,
    refusal.code in sentences ? refusal : { code: 'badMessage', detail: '' },
  );
}

function RulesDialog({
  chosen,
  onDone,
  onClose,
}: {
  chosen: Choices;
  onDone: (choices: Choices) => void;
  onClose: () => void;
}) {
  const t = useText('friends');
  const form = useId();
  const [setup, setSetup] = useState(chosen.setup);
  const [settings, setSettings] = useState(chosen.settings);
  const game = GAMES[setup.game];
  const footer = (
    <>
      <Button onClick={() => setSetup(usualSetup(setup.game))}>{t.resetRules}</Button>
      <Button type="submit" form={form} variant="primary">
        {t.useRules}
      </Button>
    </>
  );
  return (
    <Dialog title={t.houseRules} wide onClose={onClose} footer={footer}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onDone({ setup, settings });
          onClose();
        }}
      >
        <Suspense fallback={<Loading />}>
          <game.RulesForm setup={setup} onChange={setSetup} />
        </Suspense>
        <div className={styles.settings}>
          <SettingsFields game={game} settings={settings} withClock onChange={setSettings} />
        </div>
      </form>
    </Dialog>
  );
}

export default function NewTable({ game }: { game: GameName }) {
  const t = useText('friends');
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { absent } = useServer();
  const [chosen, choose] = useState<Choices>(() => startingPoint(game));
  const { field, password, refuse } = useServerPassword();
  const [sheet, setSheet] = useState<'rules' | 'replace' | null>(null);
  const { setup, settings } = chosen;
  const { Art, surface } = GAMES[game];
  const isUsual = JSON.stringify(setup) === JSON.stringify(usualSetup(game));

  async function open(name: string) {
    const token = newToken();
    const answer = await openServerTable({ ...setup, settings, name, token, bots: 0, password });
    if ('refusal' in answer && answer.refusal.code === 'wrongPassword') {
      refuse();
      return null;
    }
    if ('refusal' in answer) return refusalWords(answer.refusal, language);
    rememberTable(answer.id, { token, game, role: 'inviting' });
    navigate(`/table/${answer.id}`, { replace: true });
    return null;
  }

  function playAlone(): void {
    nextSolo.set(game, soloSetup(setup, { ...settings, turnSeconds: null }));
    navigate(`/solo/${game}`, { replace: true });
  }

  const solo = myTable(soloId(game));
  const alone = (
    <Button
      variant={absent === 'noServer' ? 'primary' : 'quiet'}
      icon="bot"
      onClick={solo && hasSeat(solo) && !solo.over ? () => setSheet('replace') : playAlone}
    >
      {t.playAlone}
    </Button>
  );
  return (
    <Page title={textIn(language, 'shared/names').games[game]} surface={surface} className={styles.middle}>
      <section className={styles.card}>
        <Art setup={setup} className={styles.art} />
        <div className={styles.cardBody}>
          <div className={styles.rulesLine}>
            <div>
              <h2>{t.houseRules}</h2>
              <Hint>{isUsual ? t.usualRules : t.ownRules}</Hint>
            </div>
            <Button icon="edit" aria-haspopup="dialog" onClick={() => setSheet('rules')}>
              {t.changeRules}
            </Button>
          </div>
          <RulesSummary setup={setup} changedOnly />
          {absent && <p role="status">{refusalWords({ code: absent }, language)}</p>}
          {absent === 'noServer' ? (
            alone
          ) : (
            <NameForm action={t.openTable} onName={open} fields={field}>
              {alone}
            </NameForm>
          )}
        </div>
      </section>
      {sheet === 'rules' && <RulesDialog chosen={chosen} onDone={choose} onClose={() => setSheet(null)} />}
      {sheet === 'replace' && (
        <Confirm title={t.playAlone} action={t.replace} onConfirm={playAlone} onClose={() => setSheet(null)}>
          <p>{t.replaceHint}</p>
        </Confirm>
      )}
    </Page>
  );
}
