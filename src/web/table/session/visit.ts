/** One stay at a table: the connection, the playback of what it hears, and the talk. */

import type { Connection, ConnectionOptions, News } from '../../../client/connection.ts';
import { randomHex } from '../../../client/entropy.ts';
import type { Player } from '../../../core/game.ts';
import type { Command, GameName, History, Notice, RoomView } from '../../../table/protocol/protocol.ts';
import { PACE_FACTOR, preferences } from '../../platform/preferences.ts';
import { signal } from '../../platform/signal.ts';
import { textOf } from '../../text/index.ts';
import { announce, playSound, toast } from '../../ui/index.ts';
import type { LoadedGame } from '../game.ts';
import { notebookFor } from '../seal/notebook.ts';
import type { Witness } from '../seal/witness.ts';
import { witness } from '../seal/witness.ts';
import { type Playback, playback } from './playback.ts';
import type { Remark } from './session.ts';

/** Where a table is, and how this device gets in. */
export interface Venue {
  readonly id: string;
  readonly token: string;
  /** The table runs on this device, so nobody can be invited and there is no shuffle to check. */
  readonly solo: boolean;
  connect(listener: Pick<ConnectionOptions, 'hear' | 'entropy'>): Connection;
  /** Is asked once the table has said which game it plays. */
  loadGame(name: GameName): Promise<LoadedGame>;
  /** Puts a new table in the place of this one: with the rules and bots of `like`, or else the usual ones. */
  readonly startAfresh?: (like?: RoomView) => void;
}

export interface Arrival {
  readonly game: LoadedGame;
  readonly playback: Playback<unknown, unknown>;
  readonly witness: Witness | null;
}

const REMARK_MS = 4000;

export type Visit = ReturnType<typeof visit>;

export function visit(venue: Venue) {
  /** `null` until the table has answered and its game has loaded. */
  const arrival = signal<Arrival | { readonly error: unknown } | null>(null);
  /** The room as it really is, which playback may not have reached. */
  let room: RoomView | null = null;
  const talk = signal<readonly Remark[]>([]);
  /** What is heard while the game loads. */
  const early: [News, Command | null][] = [];
  let arrived: Arrival | null = null;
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
    const game = await venue.loadGame(first.room.game);
    if (ended) return;
    const stage = {
      pace: () => (document.hidden ? 0 : PACE_FACTOR[preferences().pace]),
      timeUntil: (moment: number) => connection.localTime(moment) - Date.now(),
      notice,
    };
    const seal = venue.solo ? null : witness(game.audit, lookBack, notebookFor(venue.id));
    void seal?.hear(first);
    arrived = { game, playback: playback(game, stage, first), witness: seal };
    for (const [news, own] of early.splice(0)) pass(news, own);
    arrival.set(arrived);
  }

  function pass(news: News, own: Command | null): void {
    void arrived?.witness?.hear(news);
    arrived?.playback.hear(news, own);
  }

  function hear(news: News, own: Command | null): void {
    const isFirst = room === null;
    if (news.room) room = news.room;
    if (arrived) pass(news, own);
    else if (isFirst && news.type === 'state') arrive(news).catch((error: unknown) => arrival.set({ error }));
    else early.push([news, own]);
  }

  const connection = venue.connect({ hear, entropy: () => arrived?.witness?.entropy() ?? randomHex(16) });

  const wake = () => !document.hidden && connection.wake();
  const listening = new AbortController();
  for (const type of ['online', 'offline', 'visibilitychange', 'pageshow']) {
    addEventListener(type, wake, { signal: listening.signal });
  }

  return {
    venue,
    connection,
    arrival,
    talk,
    nameOf,
    end(): void {
      ended = true;
      listening.abort();
      connection.close();
      arrived?.playback.stop();
    },
  };
}
