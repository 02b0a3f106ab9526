import type { Command } from 'commander';
import { blackjackSetupOf, type GameFlags, gameFlag, jsonFlag, rulesFlag, setFlag, withExamples } from '../flags.ts';
import { headingOf, signed } from '../odds-text.ts';
import { columns, print, printJson } from '../output.ts';

const BETS = [
  ['ev', 'Main bet, by the chart'],
  ['evComposition', 'Main bet, by the very cards held'],
  ['perfectPairs', 'Perfect Pairs'],
  ['houseMoneyCashed', 'House Money, always cashed'],
  ['houseMoneyAdded', 'House Money, added at the right moments'],
] as const;

async function edge(flags: GameFlags & { json?: true }): Promise<void> {
  const setup = blackjackSetupOf(flags);
  const { analyse } = await import('../../analysis/analyse.ts');
  const { chart, addAgainst, ...figures } = analyse(setup.rules);
  if (flags.json) return printJson({ game: setup.game, ...figures });
  const rows = BETS.flatMap(([field, name]) => {
    const figure = figures[field];
    return figure === undefined ? [] : [[name, `${signed(100 * figure, 4)}%`, signed(100 * figure, 2)]];
  });
  print(`${headingOf(setup)}\n\n${columns([['', 'Expected result', 'Francs per 100'], ...rows])}\n`);
  print('Exact, from a full shoe and without insurance. A negative result is the house edge.');
}

export function register(program: Command): void {
  const command = program
    .command('edge')
    .description('work out exactly what each blackjack bet costs')
    .addOption(gameFlag())
    .addOption(rulesFlag())
    .addOption(setFlag())
    .addOption(jsonFlag())
    .action(edge);
  withExamples(command, 'edge --game ragaz', 'edge --game classic --set decks=2 --set blackjackPays=6:5 --json');
}
