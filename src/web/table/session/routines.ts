/** What a device does at a table without being asked. */
import { useEffect, useEffectEvent, useState } from 'react';
import { myTable, rememberTable } from '../../platform/my-tables.ts';
import { preferences } from '../../platform/preferences.ts';
import { useText } from '../../text/index.ts';
import type { AnySession } from '../game.ts';
import type { Visit } from './visit.ts';

/** Keeps this table's line on the start page current, if it has one. */
export function useRemembered(id: string, { game, room, me, view }: AnySession): void {
  const people = room.members.filter((one) => !one.bot && !one.left && !one.knocking && one.id !== me?.id);
  const company = people.map(({ name }) => name).join('\n');
  const standing = me && (me.left ? 'left' : 'player');
  const over = game.isOver(view);
  useEffect(() => {
    const role = myTable(id)?.role;
    if (role === undefined) return;
    const stillInviting = role === 'inviting' && standing === 'player' && !room.started;
    rememberTable(id, {
      game: room.game,
      company: company === '' ? [] : company.split('\n'),
      role: stillInviting ? role : (standing ?? (role === 'watcher' ? role : 'visitor')),
      over,
    });
  }, [id, room.game, room.started, company, standing, over]);
}

/** The turn clock allows for showing the cards. Once my question is on the screen, it runs for just its own time. */
export function useClockStart({ connection }: Visit, { game, room, view, mayMove }: AnySession): void {
  const question = mayMove && room.deadline !== null && room.nextDeal === null ? game.question(view) : null;
  useEffect(() => {
    if (question !== null) void connection.send({ type: 'startClock', question });
  }, [connection, question]);
}

/** Somebody who plays alone and has given no name is "You", in the language of the moment. */
export function useSoloName({ solo, lesson, me, send }: AnySession): void {
  const { you } = useText('table');
  const rename = useEffectEvent((name: string) => {
    if (solo && !lesson && !preferences().name && me && me.name !== name) void send({ type: 'rename', name });
  });
  useEffect(() => rename(you), [you]);
}

/** Somebody who plays alone has no lobby, and gets cards at once. Tells whether they are still to come. */
export function useSoloStart({ venue }: Visit, { game, room, view, solo, send }: AnySession): boolean {
  const [stale, setStale] = useState(() => (venue.playNow && game.isOver(view) ? room.evening : null));
  const renewing = stale === room.evening;
  const dealing = solo && game.startsWith !== null && room.nextDeal === 1;
  useEffect(() => {
    if (renewing) void send({ type: 'newEvening' }).then(() => setStale(null));
  }, [renewing, send]);
  useEffect(() => {
    if (dealing) void send({ type: 'deal', deal: 1 });
  }, [dealing, send]);
  return renewing || (dealing && !room.started);
}
