/** Keeps this device and the server in step about club nights. All is stored here first, and sent when it can be. */
import { useEffect, useState } from 'react';
import type { Book } from '../../../../slate/evening/book.ts';
import { compareCopies, compareWritten, joinedNights } from '../../../../slate/files/arrivals.ts';
import { tableKey } from '../../../../slate/night/keys.ts';
import { type Night, tableNumber, tablesOf } from '../../../../slate/night/night.ts';
import { type NightNews, type NightRefusal, sharedBook, sharedNight } from '../../../../slate/night/protocol.ts';
import { compareTrails, type Trail, trailText } from '../../../../slate/trail.ts';
import { call, type ServerRefusal } from '../../../platform/server.ts';
import { signal, useSignal } from '../../../platform/signal.ts';
import { type Text, textOf } from '../../../text/index.ts';
import { toast } from '../../../ui/index.ts';
import { books, type Kept, nights } from '../storage/shelves.ts';

const WATCHED_EVERY_MS = 3000;
const OTHERS_EVERY_MS = 10_000;

export type Trouble = (NightRefusal | ServerRefusal)['code'] | 'wrongPassword';

export const troubleInWords = ({ troubles }: Text<'night'>, trouble: Trouble): string =>
  new Map(Object.entries(troubles)).get(trouble) ?? troubles.other;

/** What the server is known to have. A watcher has nothing else. */
export interface Feed extends NightNews {
  /** The first attempt has ended, one way or the other. */
  readonly tried: boolean;
  readonly trouble: Trouble | null;
}

const NOTHING: Feed = { seq: 0, trails: [], night: null, books: [], tried: false, trouble: null };

const feeds = signal<ReadonlyMap<string, Feed>>(new Map());
const feedOf = (id: string): Feed => feeds.get().get(id) ?? NOTHING;
const note = (id: string, change: Partial<Feed>): void =>
  feeds.set(new Map(feeds.get()).set(id, { ...feedOf(id), ...change }));

export const useFeed = (id: string | undefined): Feed => useSignal(feeds).get(id ?? '') ?? NOTHING;

const stampOf = ({ id, trail }: { readonly id: string; readonly trail: Trail }): string => `${id}=${trailText(trail)}`;

/** Whether the server was last seen with just this version. */
export const isSent = (night: Night, paper: Night | Book): boolean =>
  night.access.sent.split('\n').includes(stampOf(paper));

/** What this device may send, each with its key. The plan comes first, since it names the tables. */
function papersOf(night: Night, all: readonly Book[]): { paper: Night | Book; key: string }[] {
  const keyed = [
    { paper: night, key: night.access.key },
    ...tablesOf(night, all).map((book) => ({ paper: book, key: tableKey(night, tableNumber(book)) })),
  ];
  return keyed.flatMap(({ paper, key }) => (key === null ? [] : [{ paper, key }]));
}

async function fetchNews(id: string): Promise<Trouble | null> {
  const known = feedOf(id);
  const news = await call<NightNews, NightRefusal>(`nights/${id}?since=${known.seq}`);
  if ('refusal' in news) {
    if (news.refusal.code === 'noSuchNight') note(id, { seq: 0, trails: [], night: null, books: [] });
    return news.refusal.code;
  }
  if (news.seq === known.seq && news.trails.map(stampOf).join() === known.trails.map(stampOf).join()) return null;
  const stays = (book: Book): boolean => news.trails.some((each) => stampOf(each) === stampOf(book));
  const kept = known.books.filter((book) => stays(book) && news.books.every((other) => other.id !== book.id));
  const whole = { ...news, night: news.night ?? known.night, books: [...kept, ...news.books] };
  // After the server was restored from a backup, what is new since our number may not be all that we lack.
  note(id, whole.books.length + 1 === news.trails.length ? whole : { ...whole, seq: 0 });
  return null;
}

/** Takes over what is later on the server. A slate that has forked stays as it is here, for its scorer to settle. */
async function takeIn(id: string): Promise<void> {
  const { night: plan, books: theirs } = feedOf(id);
  await nights.write(() => {
    const ours = nights.byId(id);
    if (!ours || !plan) return [];
    const order = compareTrails(plan.trail, ours.trail);
    if (order === 'fork') toast(textOf('night').planOvertaken, 'error');
    return order === 'later' || order === 'fork' ? [joinedNights(ours, plan, 'arrived')] : [];
  });
  await books.write(() =>
    (nights.byId(id) ? theirs : []).flatMap((book) => {
      const ours = books.byId(book.id);
      const order = ours ? compareCopies(book, ours) : 'later';
      const hasAllOfOurs = ours && order === 'fork' && ['same', 'later'].includes(compareWritten(book, ours));
      if (order !== 'later' && !hasAllOfOurs) return [];
      if (ours?.pen) toast(textOf('night').penTaken(tableNumber(book)));
      return [{ ...book, revision: ours?.revision ?? 0, pen: null }];
    }),
  );
}

/** The server's password, where it has one. Only a night's first sending needs it, so it is not stored. */
let password: string | undefined;

async function send(night: Night): Promise<{ sent: boolean; trouble: Trouble | null }> {
  let [sent, trouble] = [false, null as Trouble | null];
  for (const { paper, key } of papersOf(night, books.all())) {
    const theirs = feedOf(night.id).trails.find(({ id }) => id === paper.id);
    if (theirs && compareTrails(paper.trail, theirs.trail) !== 'later') continue;
    const answer = await ('edits' in paper
      ? call<object, NightRefusal>(`nights/${night.id}/slates`, { key, book: sharedBook(paper) })
      : call<object, NightRefusal>(`nights/${night.id}/plan`, { key, night: sharedNight(paper), password }));
    const code = 'refusal' in answer ? (answer.refusal as NightRefusal | ServerRefusal).code : null;
    // A wrong password is tried once, since the server counts guesses.
    if (String(code) === 'wrongPassword') password = undefined;
    if (code === null || code === 'penGone') sent = true;
    else trouble = code;
    // One table's refusal must not hold up the others, but without the plan or a signal nothing can follow.
    if (trouble && (paper === night || trouble === 'unreachable')) break;
  }
  return { sent, trouble };
}

async function exchange(id: string): Promise<Trouble | null> {
  if (!navigator.onLine) return 'unreachable';
  const access = nights.byId(id)?.access;
  const isOurs = Boolean(access?.key);
  // There is nothing to ask about a night that its organiser has yet to send.
  const first = isOurs && access?.sent === '' ? null : await fetchNews(id);
  if (first && !(first === 'noSuchNight' && isOurs)) return first;
  await takeIn(id);
  const night = nights.byId(id);
  if (!night) return null;
  const { sent, trouble } = await send(night);
  const second = sent ? await fetchNews(id) : null;
  if (sent) await takeIn(id);
  const stamps = feedOf(id).trails.map(stampOf).join('\n');
  await nights.write(() => {
    const now = nights.byId(id);
    return now && now.access.sent !== stamps ? [{ ...now, access: { ...now.access, sent: stamps } }] : [];
  });
  return trouble ?? second;
}

const running = new Map<string, Promise<void>>();
const wantedAgain = new Set<string>();

/** One exchange at a time for each night. A call during one makes another follow it. */
export function sync(id: string): Promise<void> {
  wantedAgain.add(id);
  async function run(): Promise<void> {
    try {
      while (wantedAgain.delete(id)) {
        const trouble = await exchange(id);
        if (!feedOf(id).tried || trouble !== feedOf(id).trouble) note(id, { tried: true, trouble });
      }
    } finally {
      running.delete(id);
    }
  }
  const job = running.get(id) ?? run();
  running.set(id, job);
  return job;
}

export function sendWithPassword(id: string, typed: string): Promise<void> {
  password = typed;
  return sync(id);
}

/** A new `version` is sent at once. */
function useRepeated(ids: readonly string[], milliseconds: number, version = ''): void {
  const list = ids.join();
  useEffect(() => {
    if (list === '') return;
    const syncAll = (): void => {
      for (const id of list.split(',')) if (feedOf(id).trouble !== 'noServer') void sync(id);
    };
    const whileSeen = (): void => void (document.visibilityState === 'visible' && syncAll());
    const timer = setInterval(whileSeen, milliseconds);
    syncAll();
    addEventListener('online', syncAll);
    document.addEventListener('visibilitychange', whileSeen);
    return () => {
      clearInterval(timer);
      removeEventListener('online', syncAll);
      document.removeEventListener('visibilitychange', whileSeen);
    };
  }, [list, milliseconds, version]);
}

/** Follows the night on screen, and sends what is left to send of any other. */
export function useSync(watched: string | undefined, kept: Kept): void {
  const night = kept.nights.find(({ id }) => id === watched);
  // A deleted night is gone a moment before its page is, and must not be taken for somebody else's in that moment.
  const [offline, setOffline] = useState<string>();
  const nowOffline = (night ? !night.online : offline === watched) ? watched : undefined;
  if (nowOffline !== offline) setOffline(nowOffline);
  const unsent = kept.occasions.flatMap(({ night, books }) =>
    night?.online && ![night, ...books].every((paper) => isSent(night, paper))
      ? papersOf(night, books)
          .filter(({ paper }) => !isSent(night, paper))
          .map(({ paper }) => ({ id: night.id, stamp: stampOf(paper) }))
      : [],
  );
  useRepeated(watched && kept.ready && !nowOffline ? [watched] : [], WATCHED_EVERY_MS);
  useRepeated([...new Set(unsent.map(({ id }) => id))], OTHERS_EVERY_MS, unsent.map(({ stamp }) => stamp).join());
}
