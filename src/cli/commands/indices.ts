import type { Command } from 'commander';
import type { DerivedIndices } from '../../analysis/counting/derive.ts';
import { writeIndex } from '../../analysis/counting/index-file.ts';
import { USUAL_SPREAD } from '../../analysis/counting/spread.ts';
import { initialCount, isBalanced, tagsOf } from '../../analysis/counting/tags.ts';
import type { BlackjackSetup } from '../../record/setup.ts';
import {
  type CountingFlags,
  countFlag,
  countTitle,
  spreadFlag,
  spreadFromFlag,
  spreadText,
} from '../counting-flags.ts';
import {
  blackjackSetupOf,
  type GameFlags,
  gameFlag,
  jsonFlag,
  rulesFlag,
  setFlag,
  wholeNumber,
  withExamples,
} from '../flags.ts';
import { headingOf } from '../odds-text.ts';
import { columns, print, printJson } from '../output.ts';

interface Flags extends GameFlags, CountingFlags {
  readonly most?: number;
  readonly json?: true;
}

type Derived = DerivedIndices & { readonly bettingCorrelation: number };

const inHundredDeals = (worth: number): string => (100 * worth).toFixed(4);

/** All but the indices are comments, so that `simulate --indices` reads the text as it is. */
function fileText(setup: BlackjackSetup, counting: Required<CountingFlags>, derived: Derived): string {
  const { indices, insureFrom, insuranceWorth, bettingCorrelation } = derived;
  const tags = tagsOf(counting.count);
  const kind = isBalanced(tags)
    ? 'the true count, rounded down'
    : `the running count, which starts at ${initialCount(tags, setup.rules.decks)}`;
  const about =
    setup.rules.penetration === 0
      ? [
          'This table shuffles for every deal, so counting gains nothing, and there are no indices.',
          'For a shoe with a cut card, add --set penetration=0.75.',
        ]
      : [
          `After each index stands its gain in 100 deals, in stakes, with the spread ${spreadText(counting)}.`,
          insureFrom === null
            ? 'Insurance pays at no count: --insure-from never.'
            : `Insurance gains ${inHundredDeals(insuranceWorth)}: --insure-from ${insureFrom}.`,
        ];
  const comments = [
    headingOf(setup),
    `${countTitle(counting.count)}, by ${kind}. Its betting correlation is ${bettingCorrelation.toFixed(3)}.`,
    ...about,
  ];
  const noteOn = (worth: number): string => `# ${worth > 0 ? inHundredDeals(worth) : 'goes before the next'}`;
  const lines = columns(
    indices.map((index) => [writeIndex(index), noteOn(index.worth)]),
    'll',
  );
  return [...comments.map((comment) => `# ${comment}`), lines].join('\n').trimEnd();
}

async function indices(flags: Flags): Promise<void> {
  const setup = blackjackSetupOf(flags);
  const { count = 'hi-lo', spread = USUAL_SPREAD, spreadFrom = 0, most } = flags;
  const { deriveIndices } = await import('../../analysis/counting/derive.ts');
  const { bettingCorrelation, effectsOfRemoval } = await import('../../analysis/removal.ts');
  const counting = { count, spread, spreadFrom };
  const all = deriveIndices(setup.rules, counting);
  const { removal } = effectsOfRemoval(setup.rules);
  const derived = {
    bettingCorrelation: bettingCorrelation(tagsOf(count), removal),
    ...all,
    indices: all.indices.slice(0, most),
  };
  if (flags.json) printJson({ game: setup.game, tags: tagsOf(count), ...derived });
  else print(fileText(setup, counting, derived));
}

export function register(program: Command): void {
  const command = program
    .command('indices')
    .description('derive the counts at which a card counter leaves the chart')
    .addOption(gameFlag())
    .addOption(rulesFlag())
    .addOption(setFlag())
    .addOption(countFlag())
    .addOption(spreadFlag())
    .addOption(spreadFromFlag())
    .option('--most <n>', 'print only the most valuable (default: all)', wholeNumber(1))
    .addOption(jsonFlag())
    .action(indices);
  withExamples(command, 'indices --game classic --count hi-lo --most 18');
}
