/** Every short drill: its lessons, and how one is asked. */
import type { ComponentType, ReactNode } from 'react';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { type Text, textOf } from '../../text/index.ts';
import { Drill } from '../../ui/drill/drill.tsx';
import { progressOf } from '../../ui/drill/progress.ts';
import { evenly } from '../../ui/drill/recall.ts';
import type { IconName } from '../../ui/index.ts';
import { counter } from './counting/counter.ts';
import { DEPTHS, RUNS, TRUE_COUNTS } from './counting/questions.ts';
import { AtATable, TABLES, ThroughADeck } from './counting/running.tsx';
import {
  Bet,
  DecksLeft,
  INSURANCE,
  indexId,
  indexName,
  multiplesOf,
  PlayByIndex,
  TrueCount,
} from './counting/shoe.tsx';
import { HouseDraws, Payout, SideBet, Total } from './dealing/drills.tsx';
import { HOUSE_HANDS, PAYOUTS, SIDE_BET_HANDS, TOTALS } from './dealing/questions.ts';
import { type Asking, keysOf } from './parts.tsx';
import { CALLS, DUTIES } from './ramser/positions.ts';
import { InOrOut, WhichCards } from './ramser/puzzles.tsx';

export type DrillName = keyof Text<'drills'>['names'];

export const GROUPS = ['dealing', 'counting', 'ramser'] as const;

interface Entry {
  readonly group: (typeof GROUPS)[number];
  readonly icon: IconName;
  /** `null` where there is nothing to ask. */
  readonly show: (name: DrillName) => ReactNode;
}

function drill<Id extends string>(
  Ask: ComponentType<Asking<Id>>,
  ids: () => readonly Id[],
  nameOf: (id: Id) => string,
): Entry['show'] {
  return (name) =>
    ids().length === 0 ? null : (
      <Drill progress={progressOf(name)} lessons={evenly(ids())} describe={({ id }) => [nameOf(id)]}>
        {({ id }, seed) => <Ask lesson={id} seed={seed} />}
      </Drill>
    );
}

const lessons = () => textOf('drills').lessons;

const payoutsOffered = () =>
  PAYOUTS.filter((id) => (id !== 'perfectPairs' && id !== 'houseMoney') || chosenRules.get().rules[id]);

const indexIds = (): string[] => [
  ...counter().indices.map(indexId),
  ...(counter().insureFrom === null ? [] : [INSURANCE]),
];

function indexLesson(id: string): string {
  const index = counter().indices.find((each) => indexId(each) === id);
  return index ? indexName(index) : lessons().payouts.insurance;
}

export const DRILLS: Readonly<Record<DrillName, Entry>> = {
  payouts: { group: 'dealing', icon: 'chip', show: drill(Payout, payoutsOffered, (id) => lessons().payouts[id]) },
  totals: {
    group: 'dealing',
    icon: 'plus',
    show: drill(
      Total,
      () => keysOf(TOTALS),
      (id) => lessons().totals[id],
    ),
  },
  draws: {
    group: 'dealing',
    icon: 'cards',
    show: drill(
      HouseDraws,
      () => keysOf(HOUSE_HANDS),
      (id) => lessons().draws[id],
    ),
  },
  sideBets: {
    group: 'dealing',
    icon: 'eye',
    show: drill(
      SideBet,
      () => keysOf(SIDE_BET_HANDS),
      (id) => lessons().sideBets[id],
    ),
  },
  deck: {
    group: 'counting',
    icon: 'cards',
    show: drill(
      ThroughADeck,
      () => keysOf(RUNS),
      (id) => lessons().deck[id],
    ),
  },
  table: {
    group: 'counting',
    icon: 'people',
    show: drill(
      AtATable,
      () => keysOf(TABLES),
      (id) => lessons().table[id],
    ),
  },
  tray: {
    group: 'counting',
    icon: 'eye',
    show: drill(
      DecksLeft,
      () => DEPTHS,
      (id) => lessons().tray[id],
    ),
  },
  trueCount: {
    group: 'counting',
    icon: 'percent',
    show: drill(
      TrueCount,
      () => keysOf(TRUE_COUNTS),
      (id) => lessons().trueCount[id],
    ),
  },
  bet: {
    group: 'counting',
    icon: 'chip',
    show: drill(
      Bet,
      () => multiplesOf().map(String),
      (id) => textOf('drills').units(Number(id)),
    ),
  },
  indices: { group: 'counting', icon: 'grid', show: drill(PlayByIndex, indexIds, indexLesson) },
  duties: {
    group: 'ramser',
    icon: 'cards',
    show: drill(
      WhichCards,
      () => DUTIES,
      (id) => lessons().duties[id],
    ),
  },
  inOrOut: {
    group: 'ramser',
    icon: 'glass',
    show: drill(
      InOrOut,
      () => CALLS,
      (id) => lessons().inOrOut[id],
    ),
  },
};
