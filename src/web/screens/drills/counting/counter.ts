import { COUNT_TITLES, nameOfTags, tagsOf } from '../../../../analysis/counting/tags.ts';
import { chosenCounting, indicesOf } from '../../../games/blackjack/counting/chosen-counting.ts';

/** The count, spread and indices of the lab, as the drills need them. */
export function counter() {
  const chosen = chosenCounting.get();
  const { rules, insureFrom, spread, spreadFrom } = chosen;
  const tags = tagsOf(chosen.count);
  const name = nameOfTags(tags);
  const title = name ? COUNT_TITLES[name] : tags.join(' ');
  return { rules, tags, title, insureFrom, indices: indicesOf(chosen), spread: { spread, spreadFrom } };
}
