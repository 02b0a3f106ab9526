/** What is public has to keep working: add to these lists, and never take from them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT, spieltisch } from '../support/cli.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const words = (text) => text.split(/\s+/).sort();

const EXPORTS = {
  spieltisch: 'DECK formatFrancs isCard isRefusal pick rankOf seededRandom shuffled step suitOf',
  'spieltisch/blackjack': 'PRESETS blackjack blackjackRefusalText cardsToShuffle checkBlackjackRules totalOf',
  'spieltisch/ramser':
    'BAELLI RAMSER_RULES beats checkRamserRules dealPack isTrump packFor playersInTurn ramser ramserRefusalText settle',
  'spieltisch/record': 'recordErrorText recordText replay stateAfter verify',
  'spieltisch/analysis':
    'COUNTS adviseBlackjack adviseHand analyse bestSpread bettingCorrelation deriveIndices effectsOfRemoval readIndices simulate writeIndices',
  'spieltisch/bots': 'adviseRamser baselineBot blackjackBot playArena playArenaRounds ramserBot randomBot reviewDeal',
  'spieltisch/client': 'TableError joinTable openTable watchTable',
  'spieltisch/server': 'startServer',
};

const TYPES = {
  index: 'Card Game GameTypes Language NameOf Player Random Rank Rappen Refusal Suit Viewer',
  blackjack: `BlackjackEvent BlackjackInput BlackjackMove BlackjackNext BlackjackOffer BlackjackRefusal BlackjackRules
    BlackjackRulesRefusal BlackjackSeen BlackjackState BlackjackTypes BlackjackView Felt Preset Total`,
  ramser: `Distribution Evening Mat RamserEvent RamserInput RamserMove RamserNext RamserRefusal RamserRules
    RamserRulesRefusal RamserSeen RamserState RamserTypes RamserView Sausage Settlement`,
  record: 'GameHistory RecordError RecordSource RefusedRecord ReplayResult Verification',
  analysis: `AddAgainst Advice Analysis AnalysisOptions BestSpread Chart CountName CountResult Counting HandAdvice HandQuery HandRefusal
    Counts DerivedIndex DerivedIndices Effects IndexOptions Mistake Removal
    HiLo Index IndexFault IndexFile SimulationOptions SimulationResult SpreadLimits Tags`,
  bots: 'ArenaResult BotLevel Company Match MoveValue RamserAdvice RamserBot ReviewedDecision RoundsResult',
};

const FLAGS = {
  serve: 'data port host public-url trust-proxy database-url keep-days log-level password max-store-mb',
  backup: 'data',
  replay: 'json',
  verify: 'json',
  advise: 'game rules set hand dealer shoe seed samples json',
  review: 'player seed samples json',
  edge: 'game rules set shoe chart removal json',
  chart: 'csv game rules set shoe json',
  simulate:
    'game rules set deals seed threads boxes stake perfect-pairs house-money cash chart count hi-lo spread spread-from indices insure-from bankroll risk json',
  indices: 'game rules set count spread spread-from most json',
  arena: 'players deals rounds seed samples bot against calibration game rules set threads json',
};

it('has no other subpath', () => {
  const subpaths = Object.keys(JSON.parse(read('package.json')).exports).map((path) => path.replace('.', 'spieltisch'));
  expect(subpaths).toEqual([...Object.keys(EXPORTS), 'spieltisch/protocol.schema.json', 'spieltisch/package.json']);
});

it.each(Object.entries(EXPORTS))('%s exports these, and the manual names each', async (path, names) => {
  expect(Object.keys(await import(path)).sort()).toEqual(words(names));
  expect(words(names).filter((name) => !new RegExp(`\`${name}\\b`).test(read('docs/library.md')))).toEqual([]);
});

it('exports these types, among them each that the signature of an export names', () => {
  const files = Object.keys(TYPES).map((name) => join(ROOT, `dist/library/${name}.d.ts`));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2023.d.ts'] });
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isValue = (symbol) => resolved(symbol).flags & ts.SymbolFlags.Value;
  const exported = files.map((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  );
  const types = exported.map((symbols) => symbols.filter((symbol) => !isValue(symbol)));
  expect(types.map((symbols) => symbols.map(({ name }) => name).sort())).toEqual(
    Object.values(TYPES).map((names) => expect.arrayContaining(words(names))),
  );

  const named = new Set();
  function collect(node) {
    if (ts.isTypeReferenceNode(node)) named.add(resolved(checker.getSymbolAtLocation(node.typeName)));
    ts.forEachChild(node, collect);
  }
  for (const value of exported.flat().filter(isValue)) resolved(value).declarations.forEach(collect);
  const isOurs = ({ flags, declarations: [first] }) =>
    !(flags & ts.SymbolFlags.TypeParameter) && !program.isSourceFileDefaultLibrary(first.getSourceFile());
  const missing = [...named].filter((symbol) => isOurs(symbol) && !types.flat().map(resolved).includes(symbol));
  expect(named.size).toBeGreaterThan(30);
  expect(missing.map(({ name }) => name)).toEqual([]);
});

it.each(Object.entries(FLAGS))('%s takes these flags, and its help has an example', (command, flags) => {
  const { stdout } = spieltisch([command, '--help']);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag);
  expect(listed.sort()).toEqual(words(`${flags} help`));
  expect(stdout).toMatch(new RegExp(`Examples?:\\n +spieltisch ${command}\\b`));
});
