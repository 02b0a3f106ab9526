/** One stay at a table: the connection, the playback of what it hears, and the talk. */

import type { Player } from '../../../core/game.ts';
import type { Command, History, Notice, RoomView } from '../../../table/protocol/protocol.ts';
import { randomHex } from '../../platform/entropy.ts';
import { PACE_FACTOR, preferences } from '../../platform/preferences.ts';
import { signal } from '../../platform/signal.ts';
import type { Wish } from '../../screens/solo/wishes.ts';
import { textOf } from '../../text/index.ts';
import { announce, playSound, toast } from '../../ui/index.ts';
import { connect, type Dial, type News } from '../connection.ts';
import { type AnyScreen, type AnySeen, type AnyView, follow, question } from '../games.ts';
import { loadScreen } from '../screens.ts';
import { notebookFor } from '../seal/notebook.ts';
import { witness } from '../seal/witness.ts';
import { type Playback, playback } from './playback.ts';
import type { Remark } from './session.ts';

/** Where a table is, and how this device gets in. */
export interface Venue {
  readonly id: string;
  readonly token: string;
  readonly dial: Dial;
  /** Only a table on this device has it. */
  readonly startAfresh?: (wish?: Wish) => void;
}

export interface Arrival {
  readonly screen: AnyScreen;
  readonly playback: Playback<AnyView, AnySeen>;
}

const REMARK_MS = 4000;

export type Visit = ReturnType<typeof visit>;

export function visit(venue: Venue) {
  /** `null` until the table has answered and its screen has loaded. */
  const arrival = signal<Arrival | { readonly failure: unknown } | null>(null);
  /** The room as it really is, which playback may not have reached. */
  let room: RoomView | null = null;
  const talk = signal<readonly Remark[]>([]);
  const solo = venue.startAfresh !== undefined;
  const witnessed = solo ? null : witness(lookBack, notebookFor(venue.id));
  const early: [News, Command | null][] = [];
  let player: Playback<AnyView, AnySeen> | null = null;
  let remarks = 0;
  let ended = false;

  const nameOf = (id: Player): string => room?.members.find((member) => member.id === id)?.name ?? id;

  async function lookBack(deal: number, through: number): Promise<History | null> {
    const answer = await connection.ask({ type: 'history', deal, through });
    return answer.type === 'history' ? answer.history : null;
  }

  function notice(heard: Notice): void {
    const t = textOf('table');
    if (heard.type === 'movedFor' && heard.by === 'clock') toast(t.timeRanOut(nameOf(heard.member)));
    if (heard.type !== 'said') return;
    const remark = { serial: ++remarks, member: heard.member, words: t.phrases[heard.phrase] };
    talk.set([...talk.get().filter(({ member }) => member !== remark.member), remark]);
    setTimeout(() => talk.set(talk.get().filter((other) => other !== remark)), REMARK_MS);
    announce(`${nameOf(remark.member)}: ${remark.words}`);
    playSound('talk');
  }

  async function arrive(first: News & { type: 'state' }): Promise<void> {
    const screen = await loadScreen(first.room.game);
    if (ended) return;
    const stage = {
      pace: () => (document.hidden ? 0 : PACE_FACTOR[preferences().pace]),
      timeUntil: (moment: number) => connection.localTime(moment) - Date.now(),
      notice,
    };
    player = playback({ follow, question, pause: screen.pause }, stage, first);
    for (const [news, own] of early.splice(0)) player.hear(news, own);
    arrival.set({ screen, playback: player });
  }

  function hear(news: News, own: Command | null): void {
    const isFirst = room === null;
    if (news.room) room = news.room;
    void witnessed?.hear(news);
    if (player) player.hear(news, own);
    else if (isFirst && news.type === 'state') arrive(news).catch((failure: unknown) => arrival.set({ failure }));
    else early.push([news, own]);
  }

  const entropy = witnessed?.entropy ?? (() => randomHex(16));
  const connection = connect({ ...venue, watched: !solo, hear, entropy });

  const wake = () => !document.hidden && connection.wake();
  const listening = new AbortController();
  for (const type of ['online', 'offline', 'visibilitychange', 'pageshow']) {
    addEventListener(type, wake, { signal: listening.signal });
  }

  return {
    venue,
    connection,
    arrival,
    solo,
    witness: witnessed,
    talk,
    nameOf,
    end(): void {
      ended = true;
      listening.abort();
      connection.close();
      player?.stop();
    },
  };
}
