import type { Command } from 'commander';
import type { Analysis } from '../../analysis/analyse.ts';
import { POINTS_NAMES } from '../../analysis/chart.ts';
import type { Counts } from '../../analysis/counts.ts';
import type { Mistake } from '../../analysis/mistakes.ts';
import type { Effects, Removal } from '../../analysis/removal.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { blackjackSetupOf, type GameFlags, gameFlag, jsonFlag, rulesFlag, setFlag, withExamples } from '../flags.ts';
import { headingOf, signed } from '../odds-text.ts';
import { columns, print, printJson } from '../output.ts';
import { acceptsShoe, ESTIMATES, shoeFlag } from '../shoe-flag.ts';

interface Flags extends GameFlags {
  readonly shoe?: Counts;
  readonly chart?: string;
  readonly removal?: true;
  readonly json?: true;
}

const BETS = {
  ev: 'Main bet, by the chart',
  evBestChart: 'Main bet, by the best chart',
  evComposition: 'Main bet, by the very cards held',
  perfectPairs: 'Perfect Pairs',
  houseMoneyCashed: 'House Money, always cashed',
  houseMoneyAdded: 'House Money, added at the right moments',
} as const;

type Bet = keyof typeof BETS;

function betsText(figures: Pick<Analysis, Bet>): string {
  const rows = (Object.keys(BETS) as Bet[]).flatMap((bet) => {
    const figure = figures[bet];
    const name = bet === 'ev' && figures.evBestChart !== undefined ? 'Main bet, by your chart' : BETS[bet];
    return figure === undefined ? [] : [[name, `${signed(100 * figure, 4)}%`, signed(100 * figure, 2)]];
  });
  return columns([['', 'Expected result', 'Francs per 100'], ...rows]);
}

function mistakesText(mistakes: readonly Mistake[]): string {
  if (mistakes.length === 0) return 'Your chart has no mistake.';
  const rows = mistakes.map(({ table, row, upcard, code, best, cost }) => [
    `${table === 'pairs' ? `${row},${row}` : `${table} ${row}`} against ${upcard}`,
    code,
    best,
    cost < 5e-7 ? 'under 0.0001%' : `${(100 * cost).toFixed(4)}%`,
  ]);
  return columns([['Mistake', 'Yours', 'Best', 'Cost'], ...rows], 'lllr');
}

type Correlated = Removal & { readonly bettingCorrelation: Readonly<Record<string, number>> };

async function removalOf(rules: BlackjackRules, shoe: Counts | undefined): Promise<Correlated> {
  const { bettingCorrelation, effectsOfRemoval } = await import('../../analysis/removal.ts');
  const { COUNTS } = await import('../../analysis/counting/tags.ts');
  const effects = effectsOfRemoval(rules, shoe);
  const byName = Object.entries(COUNTS).map(([name, tags]) => [name, bettingCorrelation(tags, effects.removal)]);
  return { ...effects, bettingCorrelation: Object.fromEntries(byName) };
}

function removalText({ removal, sideBetRemoval = {}, bettingCorrelation }: Correlated): string {
  const row = (name: string, effects: Effects): string[] => [
    name,
    ...effects.map((effect) => (effect === null ? '' : signed(100 * effect, 4))),
  ];
  const sideBets = Object.entries(sideBetRemoval).map(([bet, effects]) => row(BETS[bet as Bet], effects));
  const table = columns([['With one card gone, in points', ...POINTS_NAMES], row('Main bet', removal), ...sideBets]);
  const counts = Object.entries(bettingCorrelation).map(([name, correlation]) => `${name} ${correlation.toFixed(3)}`);
  const unchanged = sideBetRemoval.perfectPairs?.every((effect) => Math.abs(effect ?? 0) < 1e-12);
  const note = unchanged ? '\nPerfect Pairs treats all cards alike, so no single card changes it.' : '';
  return `${table}${note}\n\nBetting correlation: ${counts.join(', ')}`;
}

async function edge(flags: Flags): Promise<void> {
  const setup = blackjackSetupOf(flags);
  if (!acceptsShoe(flags)) return;
  const { rules } = setup;
  const { shoe } = flags;
  const { analyse } = await import('../../analysis/analyse.ts');
  const own =
    flags.chart === undefined
      ? undefined
      : await (await import('../chart-file.ts')).readChartFile(
          flags.chart,
          rules,
          () => analyse(rules, { shoe }).chart,
        );
  const { chart, addAgainst, ...figures } = analyse(rules, { shoe, chart: own?.chart });
  const removal = flags.removal && (await removalOf(rules, shoe));
  if (flags.json) return printJson({ game: setup.game, ...figures, leftOut: own?.leftOut, ...removal });
  const from = `from ${shoe ? 'this' : 'a full'} shoe and without insurance`;
  const parts = [
    headingOf(setup),
    betsText(figures),
    figures.mistakes && mistakesText(figures.mistakes),
    own?.leftOut.length && `These rows were left out, and are played best: ${own.leftOut.join(', ')}.`,
    removal && removalText(removal),
    `${figures.exact === false ? `${ESTIMATES} They are` : 'Exact,'} ${from}. A negative result is the house edge.`,
  ];
  print(parts.filter(Boolean).join('\n\n'));
}

export function register(program: Command): void {
  const command = program
    .command('edge')
    .description('work out exactly what each blackjack bet costs')
    .addOption(gameFlag())
    .addOption(rulesFlag())
    .addOption(setFlag())
    .addOption(shoeFlag())
    .option('--chart <file>', 'value your own chart, and each of its mistakes')
    .option('--removal', 'add the effect of removing each card')
    .addOption(jsonFlag())
    .action(edge);
  withExamples(
    command,
    'edge --game ragaz',
    'edge --game classic --set decks=2 --set blackjackPays=6:5 --json',
    'edge --game classic --shoe 14,8,9,7,6,8,12,13,14,65 --removal',
  );
}
