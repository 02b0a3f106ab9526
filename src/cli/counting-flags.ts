/** The flags that describe a card counter, which `simulate` and `indices` share. */
import { InvalidArgumentError, Option } from 'commander';
import { POINTS_NAMES } from '../analysis/chart.ts';
import { type Spread, USUAL_SPREAD } from '../analysis/counting/spread.ts';
import {
  COUNT_NAMES,
  COUNT_TITLES,
  type CountName,
  MOST_COUNT,
  MOST_TAG,
  nameOfTags,
  readCount,
  type Tags,
  tagsOf,
} from '../analysis/counting/tags.ts';
import { parseWhole, plain, splitList } from '../record/notation/values.ts';

export interface CountingFlags {
  readonly count?: CountName | Tags;
  readonly spread?: readonly number[];
  readonly spreadFrom?: number;
}

export const countFlag = (): Option =>
  new Option('--count <system>', `${COUNT_NAMES.join(', ')}, or ten tags from ace to ten (default: hi-lo)`).argParser(
    (text) => {
      const count = readCount(text);
      if (count) return count;
      throw new InvalidArgumentError(
        `Name one of ${COUNT_NAMES.join(', ')}, or give ten tags from ace to ten, such as -1,1,1,1,1,1,0,0,0,-1. ` +
          `The ace comes first, although books print it last. Tags are whole or halves from -${MOST_TAG} to ${MOST_TAG}, and not all alike.`,
      );
    },
  );

function spread(text: string): number[] {
  const multiples = splitList(text).map(parseWhole);
  if (multiples.every((multiple) => multiple !== null) && multiples.some(Boolean)) return multiples;
  throw new InvalidArgumentError(
    'Give whole multiples of the stake, one for each count, such as 1,2,4,8,12 for a spread of 1 to 12. ' +
      'A 0 sits out, but not at every count. With --bankroll, simulate finds the best spread.',
  );
}

export const spreadFlag = (): Option =>
  new Option(
    '--spread <multiples>',
    `of the stake, at a count of 0 or less, 1, 2 and so on; 0 sits out (default: ${USUAL_SPREAD})`,
  ).argParser(spread);

export function wholeCount(text: string): number {
  const typed = plain(text);
  const size = parseWhole(typed.replace(/^-/, ''));
  if (size !== null && size <= MOST_COUNT) return typed.startsWith('-') ? 0 - size : size;
  throw new InvalidArgumentError(`Give a whole count from -${MOST_COUNT} to ${MOST_COUNT}.`);
}

export const spreadFromFlag = (): Option =>
  new Option('--spread-from <count>', "the count of the spread's first multiple (default: 0)").argParser(wholeCount);

export const spreadText = ({ spread, spreadFrom = 0 }: Spread): string =>
  `${spread}${spreadFrom === 0 ? '' : ` from a count of ${spreadFrom}`}`;

export function countTitle(count: CountName | Tags): string {
  const name = nameOfTags(tagsOf(count));
  const byCard = tagsOf(count).map((tag, at) => `${POINTS_NAMES[at]}:${tag > 0 ? '+' : ''}${tag}`);
  return name ? COUNT_TITLES[name] : `The count ${byCard.join(' ')}`;
}
