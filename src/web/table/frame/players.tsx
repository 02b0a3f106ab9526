import { useState } from 'react';
import { BOT_LEVELS } from '../../../bots/situation.ts';
import { tidyName } from '../../../core/names.ts';
import { LONGEST_TABLE_NAME, type MemberView, type RoomView, type Settings } from '../../../table/protocol/protocol.ts';
import { setPreferences } from '../../platform/preferences.ts';
import { type Text, useText } from '../../text/index.ts';
import { Button, classes, Icon, IconButton, Segmented, Select, TextField } from '../../ui/index.ts';
import type { AnySession, GameFacts } from '../game.ts';
import styles from './sheets.module.css';

const TURN_CLOCKS = [null, 15, 30, 60, 120, 300];

export const membersAt = (room: RoomView): MemberView[] =>
  room.members
    .filter(({ left }) => !left)
    .sort((a, b) => (a.seat ?? Number.MAX_SAFE_INTEGER) - (b.seat ?? Number.MAX_SAFE_INTEGER));

const marksOf = (t: Text<'table'>, { you, room, solo }: AnySession, member: MemberView): string[] =>
  [
    member.id === you && t.marks.you,
    member.id === room.host && !solo && t.marks.host,
    member.bot && t.marks.bot,
    !member.present && t.marks.away,
    member.standIn && t.marks.standIn,
    member.sittingOut && t.marks.sittingOut,
    member.seat === null && t.marks.waiting,
  ].filter((mark) => mark !== false);

/** Who is at the table, with the host's controls. */
export function Players({ session }: { session: AnySession }) {
  const t = useText('table');
  const { room, isHost, send } = session;
  const members = membersAt(room);
  return (
    <div className={styles.players}>
      <ul>
        {members.map((member) => {
          const { id, name, bot, present, standIn } = member;
          return (
            <li key={id} className={styles.player}>
              <span className={classes(styles.avatar, (bot || !present) && styles.plain)} aria-hidden="true">
                {bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase()}
              </span>
              <span className={styles.who}>
                <b dir="auto">{name}</b>
                <small>{marksOf(t, session, member).join(' · ')}</small>
              </span>
              {isHost && !present && !standIn && room.started && (
                <IconButton
                  icon="bot"
                  variant="secondary"
                  label={t.botFor(name)}
                  onClick={() => send({ type: 'standIn', member: id })}
                />
              )}
              {isHost && (bot || !present) && (
                <IconButton icon="close" label={t.remove(name)} onClick={() => send({ type: 'remove', member: id })} />
              )}
            </li>
          );
        })}
      </ul>
      {isHost && members.length < session.game.seats(room) && (
        <Button icon="plus" onClick={() => send({ type: 'addBot' })}>
          {t.addBot}
        </Button>
      )}
    </div>
  );
}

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
