/** The table's menu, and all that opens from it. */

import { type ReactNode, Suspense, useCallback } from 'react';
import { useLocation } from 'wouter';
import { PHRASES } from '../../../table/protocol/protocol.ts';
import { useText } from '../../text/index.ts';
import { Button, Confirm, Dialog, type IconName, Loading, MenuItem } from '../../ui/index.ts';
import { SettingsDialog } from '../../ui/settings.tsx';
import { Invitation, SeatLink } from '../arrival/invitation.tsx';
import type { AnySession } from '../game.ts';
import { Leave, SignOut } from '../people/leaving.tsx';
import { DoorSwitch, Players } from '../people/players.tsx';
import { OwnName, TableSettings } from '../people/settings.tsx';
import type { Visit } from '../session/visit.ts';
import styles from './sheets.module.css';

export type Sheet =
  | 'menu'
  | 'invite'
  | 'players'
  | 'houseRules'
  | 'rules'
  | 'settings'
  | 'seatLink'
  | 'talk'
  | 'leave'
  | 'signOut'
  | 'afresh';

interface SheetsProps {
  sheet: Sheet | null;
  open: (sheet: Sheet | null) => void;
  visit: Visit;
  session: AnySession;
  menuSlot: (element: Element | null) => void;
}

function Menu({ open, session, menuSlot }: SheetsProps) {
  const t = useText('table');
  const [, navigate] = useLocation();
  const { solo, lesson, me, view } = session;
  const seated = me !== null && !me.left;
  const item = (icon: IconName, sheet: Exclude<Sheet, 'menu' | 'signOut'>) => (
    <MenuItem icon={icon} onClick={() => open(sheet)}>
      {t[sheet]}
    </MenuItem>
  );
  // The game's items are a portal, whose clicks React would take past the menu.
  const slot = useCallback(
    (element: HTMLElement | null) => {
      menuSlot(element);
      element?.addEventListener('click', () => setTimeout(() => open(null)));
    },
    [menuSlot, open],
  );
  return (
    <Dialog title={t.menu} onClose={() => open(null)} className={styles.menu}>
      <div className={styles.items} ref={slot} />
      <div className={styles.items}>
        {!solo && item('qr', 'invite')}
        {!lesson && item('people', 'players')}
        {!solo && seated && session.game.account === 'purse' && item('chat', 'talk')}
        {!lesson && item('edit', 'houseRules')}
        {item('book', 'rules')}
        {item('settings', 'settings')}
        <MenuItem
          icon="download"
          disabled={session.game.dealsFinished(view) === 0}
          onClick={() => session.exportRecord()}
        >
          {t.exportEvening}
        </MenuItem>
      </div>
      <div className={styles.items}>
        {!solo && seated && item('phone', 'seatLink')}
        {solo ? !lesson && item('repeat', 'afresh') : seated && item('leave', 'leave')}
        {solo && (
          <MenuItem icon="cards" onClick={() => navigate('/learn')}>
            {t.lessons}
          </MenuItem>
        )}
        <MenuItem icon="home" onClick={() => navigate('/')}>
          {t.home}
        </MenuItem>
      </div>
    </Dialog>
  );
}

export function Sheets(props: SheetsProps) {
  const { sheet, open, visit, session } = props;
  const t = useText('table');
  const [, navigate] = useLocation();
  const { devices } = useText('people');
  const { game, room, send, solo, me } = session;
  const { id, token, startAfresh } = visit.venue;
  const close = () => open(null);
  const titled = (content: ReactNode, wide = false) =>
    sheet &&
    sheet !== 'signOut' && (
      <Dialog key={sheet} title={t[sheet]} onClose={close} wide={wide}>
        {content}
      </Dialog>
    );

  function changeRules() {
    const like = { setup: { game: room.game, rules: room.rules }, settings: room.settings };
    navigate(`/new/${room.game}`, { state: { like } });
  }

  switch (sheet) {
    case null:
      return null;
    case 'menu':
      return <Menu {...props} />;
    case 'settings':
      return <SettingsDialog onClose={close} />;
    case 'invite':
      return titled(
        <>
          <Invitation id={id} game={room.game} />
          <DoorSwitch session={session} />
        </>,
      );
    case 'seatLink':
      return titled(
        <>
          <SeatLink id={id} token={token} />
          <Button aria-haspopup="dialog" onClick={() => open('signOut')}>
            {devices.signOut}
          </Button>
        </>,
      );
    case 'players':
      return titled(
        <>
          <Players session={session} />
          {!solo && <DoorSwitch session={session} />}
          <TableSettings session={session} />
          {me && !me.left && <OwnName session={session} name={me.name} />}
        </>,
      );
    case 'houseRules':
      return titled(
        <>
          {solo && <Button onClick={changeRules}>{t.otherRules}</Button>}
          <game.RulesSummary setup={room} />
        </>,
      );
    case 'rules':
      return titled(
        <Suspense fallback={<Loading />}>
          <game.RulesText {...room} />
        </Suspense>,
        true,
      );
    case 'talk':
      return titled(
        <div className={styles.phrases}>
          {PHRASES.map((phrase) => (
            <Button
              key={phrase}
              onClick={() => {
                close();
                void send({ type: 'say', phrase });
              }}
            >
              {t.phrases[phrase]}
            </Button>
          ))}
        </div>,
      );
    case 'leave':
      return <Leave visit={visit} session={session} onClose={close} />;
    case 'signOut':
      return <SignOut visit={visit} session={session} onClose={close} />;
    case 'afresh':
      return (
        <Confirm title={t.afresh} action={t.afresh} onConfirm={() => startAfresh?.(room)} onClose={close}>
          <p>{t.afreshHint}</p>
        </Confirm>
      );
  }
}
