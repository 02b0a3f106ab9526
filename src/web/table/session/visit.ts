/** One stay at a table: the connection, the playback of what it hears, the seal and the talk. */

import type { Connection, ConnectionOptions, News } from '../../../client/connection.ts';
import { randomHex } from '../../../client/entropy.ts';
import type { Player, Viewer } from '../../../core/game.ts';
import type { Command, GameName, History, Notice, RoomView, TableRefusal } from '../../../table/protocol/protocol.ts';
import { currentLanguage } from '../../platform/language.ts';
import { PACE_FACTOR, preferences } from '../../platform/preferences.ts';
import { signal } from '../../platform/signal.ts';
import { textOf } from '../../text/index.ts';
import { announce, playSound, toast } from '../../ui/index.ts';
import type { LoadedGame } from '../game.ts';
import { notebookFor } from '../seal/notebook.ts';
import { type Witness, witness } from '../seal/witness.ts';
import { leaversBetween, noticeWords } from './notices.ts';
import { type Playback, playback } from './playback.ts';
import type { Remark } from './session.ts';

/** Where a table is, and how this device gets in. */
export interface Venue {
  readonly id: string;
  readonly token: string;
  /** The table runs on this device, so nobody can be invited and there is no shuffle to check. */
  readonly solo: boolean;
  /** The cards are stacked for a learner, so the players and the rules cannot be changed. */
  readonly lesson?: boolean;
  connect(listener: Pick<ConnectionOptions, 'hear' | 'entropy'>): Connection;
  /** Is asked once the table has said which game it plays. */
  loadGame(name: GameName): Promise<LoadedGame>;
  /** Puts a new table in the place of this one: with the rules and bots of `like`, or else the usual ones. */
  readonly startAfresh?: (like?: RoomView) => void;
  /** The player has come to play, so an evening that is over gives way to a new one. */
  readonly playNow?: boolean;
  /** The seat has just come from another device, which may now be signed out. */
  readonly justMoved?: boolean;
}

export interface Arrival {
  readonly game: LoadedGame;
  readonly playback: Playback<unknown, unknown>;
}

type State = News & { type: 'state' };

const REMARK_MS = 4000;

export type Visit = ReturnType<typeof visit>;

export function visit(venue: Venue) {
  /** `null` until the table has answered and its game has loaded. */
  const arrival = signal<Arrival | { readonly error: unknown } | null>(null);
  /** Deals count from 1 in each evening, so each has a witness of its own. */
  const seal = signal<{ readonly evening: number; readonly witness: Witness } | null>(null);
  const talk = signal<readonly Remark[]>([]);
  /** Also of those whom the table has forgotten since, as playback may still speak of them. */
  const names = new Map<Player, string>();
  /** What is heard while the game loads. */
  const early: [News, Command | null][] = [];
  /** The room as it really is, which playback may not have reached. */
  let room: RoomView | null = null;
  let you: Viewer = null;
  let arrived: Arrival | null = null;
  let remarks = 0;
  let ended = false;

  const nameOf = (id: Player): string => names.get(id) ?? id;

  function remark(member: Player, words: string): void {
    const said = { serial: ++remarks, member, words };
    talk.set([...talk.get().filter((other) => other.member !== member), said]);
    setTimeout(() => talk.set(talk.get().filter((other) => other !== said)), REMARK_MS);
    announce(`${nameOf(member)}: ${words}`);
    playSound('talk');
  }

  function notice(game: LoadedGame, heard: Notice): void {
    const t = textOf('table');
    if (heard.type === 'said') remark(heard.member, t.phrases[heard.phrase]);
    if (heard.type === 'movedFor' && heard.by === 'clock') toast(t.timeRanOut(nameOf(heard.member)));
    const refusalWords = (refusal: TableRefusal) => game.refusalWords(refusal, currentLanguage(), nameOf);
    const listener = { you, host: room?.host ?? null, nameOf, refusalWords, seatsHaveStrokes: game.account === 'bill' };
    const words = noticeWords(textOf('people'), heard, listener);
    if (words === null) return;
    // The top bar shows a knock until it is answered.
    if (heard.type === 'knocked') announce(words);
    else toast(words);
    // These two wait for the listener to do something.
    if (heard.type === 'knocked' || heard.type === 'betReturned') playSound('turn');
  }

  function watchShuffles({ audit }: LoadedGame, news: News): void {
    if (venue.solo) return;
    if (news.type === 'state') {
      const { evening } = news.room;
      if (news.access !== 'member' && news.access !== 'watcher') return;
      const lookBack = async (deal: number, through: number): Promise<History | null> => {
        const answer = await connection.ask({ type: 'history', deal, through, evening });
        return answer.type === 'history' ? answer.history : null;
      };
      if (seal.get()?.evening !== evening) {
        seal.set({ evening, witness: witness(audit, lookBack, notebookFor(venue.id, evening)) });
      }
    }
    void seal.get()?.witness.hear(news);
  }

  function pass({ game, playback }: Arrival, news: News, own: Command | null): void {
    watchShuffles(game, news);
    playback.hear(news, own);
  }

  async function arrive(first: State): Promise<void> {
    const game = await venue.loadGame(first.room.game);
    if (ended) return;
    const stage = {
      pace: () => (document.hidden ? 0 : PACE_FACTOR[preferences().pace]),
      timeUntil: (moment: number) => connection.localTime(moment) - Date.now(),
      notice: (heard: Notice) => notice(game, heard),
    };
    watchShuffles(game, first);
    arrived = { game, playback: playback(game, stage, first) };
    for (const [news, own] of early.splice(0)) pass(arrived, news, own);
    arrival.set(arrived);
  }

  function hear(news: News, own: Command | null): void {
    const before = room;
    room = news.room ?? room;
    if (news.type === 'state') you = news.you;
    for (const { id, name } of news.room?.members ?? []) names.set(id, name);
    if (before?.started && room && room.evening > before.evening) toast(textOf('people').told.newEvening);
    for (const { id, name } of before && news.room ? leaversBetween(before, news.room) : []) {
      if (id !== you) toast(textOf('people').told.left(name));
    }
    if (arrived) pass(arrived, news, own);
    else if (!before && news.type === 'state') arrive(news).catch((error: unknown) => arrival.set({ error }));
    else early.push([news, own]);
  }

  const connection = venue.connect({ hear, entropy: () => seal.get()?.witness.entropy() ?? randomHex(16) });

  const wake = () => !document.hidden && connection.wake();
  const listening = new AbortController();
  for (const type of ['online', 'offline', 'visibilitychange', 'pageshow']) {
    addEventListener(type, wake, { signal: listening.signal });
  }

  return {
    venue,
    connection,
    arrival,
    seal,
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
