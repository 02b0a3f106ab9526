/** The style of each level, and who sits where. */
import type { Player } from '../../../core/game.ts';
import { known } from '../../../core/lists.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { BOT_LEVELS, type BotLevel } from '../../situation.ts';
import type { Style } from '../kernel/style.ts';
import { trainedNetwork } from '../network/trained.ts';
import { BEGINNER_HABITS, HabitStyle, PLAIN_HABITS, REGULAR_HABITS } from './habits.ts';
import { LearnedStyle, type Temperatures } from './learned.ts';

/**
 * How closely the expert keeps to its network, as its search sometimes finds a better move: see scripts/ramser/fit.ts.
 * Cards are read a little more loosely than fits best, because people are taken for experts too.
 */
const EXPERT_TEMPERATURES: Temperatures = { calls: 0.04, cards: 0.02 };
const SHARP_TEMPERATURES: Temperatures = { calls: 0.06, cards: 0.045 };

const beginner = new HabitStyle(BEGINNER_HABITS);
const regular = new HabitStyle(REGULAR_HABITS);

export function styleOf(level: BotLevel): Style {
  if (level === 'expert') return new LearnedStyle(trainedNetwork(), EXPERT_TEMPERATURES);
  return level === 'regular' ? regular : beginner;
}

/** A good player who takes all others for plain ones. */
export const sharpStyle = (): Style => new LearnedStyle(trainedNetwork(), SHARP_TEMPERATURES, true);

export const PLAIN_STYLE: Style = new HabitStyle(PLAIN_HABITS);

/** The players whose level is known. */
export type Company = readonly { readonly player: Player; readonly level: BotLevel }[];

/** A style for each seat. The viewer is expected to play on as an expert would, and so is whoever is not known. */
export function lineUpOf({ mat, viewer }: RamserView, company: Company, unknown = styleOf('expert')): Style[] {
  const odd = company.find(({ level }) => !BOT_LEVELS.includes(level));
  if (odd) throw new RangeError(`The level of ${odd.player} must be one of ${BOT_LEVELS.join(', ')}, not ${odd.level}`);
  return known(mat, 'deal').inTurn.map((player) => {
    const level = player === viewer ? 'expert' : company.find((each) => each.player === player)?.level;
    return level ? styleOf(level) : unknown;
  });
}
