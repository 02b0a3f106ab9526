import { useState } from 'react';
import { BOT_LEVELS } from '../../../bots/situation.ts';
import { tidyName } from '../../../core/names.ts';
import { LONGEST_TABLE_NAME, type Settings } from '../../../table/protocol/protocol.ts';
import { setPreferences } from '../../platform/preferences.ts';
import { useText } from '../../text/index.ts';
import { Button, Segmented, Select, TextField } from '../../ui/index.ts';
import type { AnySession, GameFacts } from '../game.ts';
import styles from './people.module.css';

const TURN_CLOCKS = [null, 15, 30, 60, 120, 300];

interface SettingsProps {
  game: GameFacts;
  settings: Settings;
  onChange: (settings: Settings) => void;
  withClock: boolean;
  disabled?: boolean;
}

export function SettingsFields({ game, settings, onChange, withClock, disabled = false }: SettingsProps) {
  const t = useText('table');
  const clocks = [...new Set([...TURN_CLOCKS, settings.turnSeconds])];
  return (
    <>
      {game.hasBotLevels && (
        <Segmented
          label={t.botLevel}
          value={settings.botLevel}
          options={BOT_LEVELS.map((value) => ({ value, label: t.botLevels[value] }))}
          disabled={disabled}
          onChange={(botLevel) => onChange({ ...settings, botLevel })}
        />
      )}
      {withClock && (
        <Select
          label={t.turnClock}
          hint={t.clockHints[game.onTimeout]}
          value={settings.turnSeconds}
          options={clocks.map((value) => ({ value, label: value === null ? t.noClock : t.duration(value) }))}
          disabled={disabled}
          onChange={(turnSeconds) => onChange({ ...settings, turnSeconds })}
        />
      )}
    </>
  );
}

export function TableSettings({ session: { game, room, pending, isHost, solo, send } }: { session: AnySession }) {
  const settings = pending.findLast((command) => command.type === 'settings')?.settings ?? room.settings;
  return (
    <SettingsFields
      game={game}
      settings={settings}
      withClock={!solo}
      disabled={!isHost}
      onChange={(chosen) => send({ type: 'settings', settings: chosen })}
    />
  );
}

export function OwnName({ session, name }: { session: AnySession; name: string }) {
  const t = useText('table');
  const [typed, setTyped] = useState(name);
  async function rename() {
    if (!(await session.send({ type: 'rename', name: typed }))) setPreferences({ name: tidyName(typed) });
  }
  return (
    <form
      className={styles.rename}
      onSubmit={(event) => {
        event.preventDefault();
        void rename();
      }}
    >
      <TextField label={t.yourName} value={typed} maxLength={LONGEST_TABLE_NAME} onChange={setTyped} />
      <Button type="submit" disabled={tidyName(typed) === name}>
        {t.rename}
      </Button>
    </form>
  );
}
