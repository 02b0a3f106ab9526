/** All of a table but its game: the people, the door, the clock and the shuffled cards. */
import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import type { Deadline, Header, KeptPurse } from '../log/log.ts';
import type { History, Proof, Settings, SettlementTerms, Setup, WaitingBet } from '../protocol/protocol.ts';

/** A person or a bot. The id names their account in the game, and stays theirs wherever they sit. */
export interface Member {
  readonly id: Player;
  readonly name: string;
  readonly bot: boolean;
  /** `null` for a bot, and for somebody who went on under another name. */
  readonly tokenHash: string | null;
  readonly seat: number | null;
  /** The seat that they have or last had, which they get back if it can be had. */
  readonly lastSeat: number | null;
  readonly ready: boolean;
  readonly sittingOut: boolean;
  readonly standIn: boolean;
  readonly left: boolean;
  /** A bot that gave its seat to a person. */
  readonly displaced: boolean;
  /** A bot that nobody asked for, which only finishes the round in a leaver's seat. */
  readonly fillsIn: boolean;
  readonly knocking: boolean;
  readonly expelled: boolean;
  /** When they were called, if they have not answered yet. */
  readonly calledAt: number | null;
  /** Has had a seat during a deal of this evening. */
  readonly played: boolean;
  /** Their blackjack money, as they last took it from the felt. */
  readonly purse: KeptPurse | null;
  readonly waitingBets: readonly WaitingBet[];
  /** How many phrases they have said in the minute that began at `since`. */
  readonly said: { readonly since: number; readonly count: number };
  /** The ids of their latest commands. */
  readonly commands: readonly string[];
  /** What they last sent for the next shuffle. */
  readonly entropy: string | null;
}

export interface Room {
  readonly setup: Setup;
  readonly openedAt: number;
  readonly earlierEvenings: readonly { readonly begunAt: number; readonly deals: number }[];
  readonly eveningBegunAt: number;
  readonly settings: Settings;
  readonly host: Player | null;
  readonly members: readonly Member[];
  /** Those who are members no more. The history may still name them. */
  readonly forgotten: History['names'];
  /** How many have ever joined, from which the next id is made. */
  readonly joins: number;
  readonly doorOpen: boolean;
  readonly barred: readonly { readonly tokenHash: string; readonly why: 'expelled' | 'signedOut' }[];
  readonly settlement: SettlementTerms;
  readonly started: boolean;
  readonly deadline: Deadline | null;
  readonly nextShuffle: { readonly secret: string; readonly commitment: string } | null;
  /** The shuffles whose cards are still in use, with their secrets. */
  readonly liveShuffles: readonly Proof[];
  readonly shoe: readonly Card[];
  readonly drawn: number;
}

export const emptyRoom = ({ setup, at, settings }: Omit<Header, 'version'>): Room => ({
  setup,
  openedAt: at,
  earlierEvenings: [],
  eveningBegunAt: at,
  settings,
  host: null,
  members: [],
  forgotten: [],
  joins: 0,
  doorOpen: true,
  barred: [],
  settlement: { locked: false, peoplePayForBots: false, changes: [] },
  started: false,
  deadline: null,
  nextShuffle: null,
  liveShuffles: [],
  shoe: [],
  drawn: 0,
});

/** The present evening's number, from 1. */
export const eveningOf = (room: Room): number => room.earlierEvenings.length + 1;

export const memberById = (room: Room, id: Player | null): Member | undefined => room.members.find((m) => m.id === id);

export const memberByToken = (room: Room, tokenHash: string): Member | undefined =>
  room.members.find((member) => member.tokenHash === tokenHash);

/** The name of everybody who has been at this table, for the history. */
export const namesOf = (room: Room): History['names'] => [
  ...room.members.filter(({ knocking }) => !knocking).map(({ id, name }) => ({ player: id, name })),
  ...room.forgotten,
];

/** Seated, or waiting for a seat. */
export const activeMembers = (room: Room): Member[] => room.members.filter(({ left, knocking }) => !left && !knocking);

export const activeHumans = (room: Room): Member[] => activeMembers(room).filter(({ bot }) => !bot);

export const seatedMembers = (room: Room): Member[] =>
  room.members.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
