import { type Command, Option } from 'commander';
import { type AddAgainst, type Chart, type ChartCode, type ChartRows, POINTS_NAMES } from '../../analysis/chart.ts';
import type { Counts } from '../../analysis/counts.ts';
import { blackjackSetupOf, type GameFlags, gameFlag, jsonFlag, rulesFlag, setFlag, withExamples } from '../flags.ts';
import { headingOf } from '../odds-text.ts';
import { columns, print, printJson } from '../output.ts';
import { acceptsShoe, ESTIMATES, shoeFlag } from '../shoe-flag.ts';

const MEANINGS: Readonly<Record<ChartCode, string>> = {
  H: 'hit',
  S: 'stand',
  P: 'split, and resplit',
  Dh: 'double if allowed, else hit',
  Ds: 'double if allowed, else stand',
  Rh: 'surrender if allowed, else hit',
  Rs: 'surrender if allowed, else stand',
  Rp: 'surrender if allowed, else split',
};

function chartText({ upcards, hard, soft, pairs }: Chart): string {
  const block = (title: string, rows: ChartRows, names = Object.keys(rows), label = (name: string) => name) => [
    [title, ...upcards],
    ...names.map((name) => [label(name), ...(rows[name] ?? [])]),
    [],
  ];
  const rows = [
    ...block('Hard', hard),
    ...block('Soft', soft),
    ...block('Pairs', pairs, [...POINTS_NAMES], (name) => `${name},${name}`),
  ];
  const used = new Set(rows.flat());
  const legend = Object.entries(MEANINGS).filter(([code]) => used.has(code));
  const cells = rows.map((row) => row.map((cell) => cell.padEnd(2)));
  return `${columns(cells, 'l'.repeat(11))}\n${columns(legend, 'll')}`;
}

const houseMoneyText = (table: AddAgainst): string =>
  columns(
    [
      ['House Money', 'Add against'],
      ...Object.entries(table).map(([cards, upcards]) => [cards, [...upcards].join(' ') || 'none: cash']),
    ],
    'll',
  );

async function chart(flags: GameFlags & { shoe?: Counts; json?: true; csv?: true }): Promise<void> {
  const setup = blackjackSetupOf(flags);
  if (!acceptsShoe(flags)) return;
  const { analyse } = await import('../../analysis/analyse.ts');
  const { chart, addAgainst, exact } = analyse(setup.rules, { shoe: flags.shoe });
  if (flags.json) return printJson({ game: setup.game, ...chart, addAgainst, exact });
  if (flags.csv) return print((await import('../../record/chart/write.ts')).chartCsv(chart, addAgainst));
  print(`${headingOf(setup)}\n\n${chartText(chart)}`);
  if (addAgainst) print(`\n${houseMoneyText(addAgainst)}`);
  if (exact === false) print(`\n${ESTIMATES}`);
}

export function register(program: Command): void {
  const command = program
    .command('chart')
    .description("derive the best blackjack strategy for a table's rules")
    .addOption(gameFlag())
    .addOption(rulesFlag())
    .addOption(setFlag())
    .addOption(shoeFlag())
    .addOption(jsonFlag())
    .addOption(new Option('--csv', 'print it for a spreadsheet').conflicts('json'))
    .action(chart);
  withExamples(command, 'chart --game ragaz', 'chart --game classic --rules "6D S17 DAS LS" --csv');
}
