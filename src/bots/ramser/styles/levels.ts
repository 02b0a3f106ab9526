/** The style of each level, and who sits where. */
import type { Player } from '../../../core/game.ts';
import { known } from '../../../core/lists.ts';
import type { RamserView } from '../../../ramser/state.ts';
import { BOT_LEVELS, type BotLevel } from '../../situation.ts';
import type { Style } from '../kernel/style.ts';
import { BEGINNER_HABITS, HabitStyle, PLAIN_HABITS, REGULAR_HABITS } from './habits.ts';
import { type Fit, LearnedStyle } from './learned.ts';
import { WEIGHTS } from './weights.ts';

/**
 * An expert's search often finds a better move than its style, so its moves say less about its hand than the scores
 * suggest. These factors are among those that explain its real moves best: see scripts/ramser/fit.ts.
 */
const EXPERT_FIT: Fit = { calls: 0.7, cards: 0.25, boldness: 9 };

export const STYLES: Readonly<Record<BotLevel, Style>> = {
  beginner: new HabitStyle(BEGINNER_HABITS),
  regular: new HabitStyle(REGULAR_HABITS),
  expert: new LearnedStyle(Float32Array.from(WEIGHTS), EXPERT_FIT),
};

export const PLAIN_STYLE: Style = new HabitStyle(PLAIN_HABITS);

/** The players whose level is known. */
export type Company = readonly { readonly player: Player; readonly level: BotLevel }[];

/** A style for each seat. The viewer is expected to play on as an expert would, and so is whoever is not known. */
export function lineUpOf({ mat, viewer }: RamserView, company: Company, unknown = STYLES.expert): Style[] {
  const odd = company.find(({ level }) => !BOT_LEVELS.includes(level));
  if (odd) throw new RangeError(`The level of ${odd.player} must be one of ${BOT_LEVELS.join(', ')}, not ${odd.level}`);
  return known(mat, 'deal').inTurn.map((player) => {
    const level = player === viewer ? 'expert' : company.find((each) => each.player === player)?.level;
    return level ? STYLES[level] : unknown;
  });
}
