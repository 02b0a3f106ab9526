const games = ['core', 'blackjack', 'ramser'];
const pure = [...games, 'analysis', 'bots', 'record', 'text', 'table'];

/** The floor plan: each folder of src/ and the folders that it may import. */
const mayImport = {
  core: [],
  blackjack: ['core'],
  ramser: ['core'],
  analysis: ['core', 'blackjack'],
  bots: [...games, 'analysis'],
  record: games,
  slate: ['core', 'ramser', 'record'],
  text: [...games, 'record'],
  review: [...games, 'analysis', 'bots', 'record'],
  table: pure,
  client: [...games, 'table'],
  library: [...pure, 'client', 'server'],
  server: [...pure, 'slate'],
  web: [...pure, 'client', 'slate', 'review'],
  cli: [...pure, 'server', 'review'],
};

/** Each layer of the app imports only those before it. */
const layers = ['platform', 'text', 'ui', 'table', 'games', 'screens', 'app'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const webRules = [
  ...layers.map((layer, at) =>
    forbid(
      `imports-of-web-${layer}`,
      { path: `^src/web/${layer}/` },
      { path: '^src/web/', pathNot: `^src/web/(${layers.slice(0, at + 1).join('|')})/` },
    ),
  ),
  forbid('web-has-only-its-layers', { path: '^src/web/', pathNot: `^src/web/(${layers.join('|')}|main)[/.]` }, {}),
  forbid(
    'screens-stand-alone',
    { path: '^src/web/screens/([^/]+)/' },
    { path: '^src/web/screens/', pathNot: '^src/web/screens/$1/' },
  ),
  forbid(
    'games-stand-alone',
    { path: '^src/web/games/(blackjack|ramser)/' },
    { path: '^src/web/games/(blackjack|ramser)/', pathNot: '^src/web/games/$1/' },
  ),
  forbid('ui-knows-no-table', { path: '^src/web/ui/' }, { path: '^src/(table|blackjack|ramser)/' }),
  forbid('frame-is-handed-its-game', { path: '^src/web/table/' }, { path: '^src/(blackjack|ramser)/' }),
  forbid(
    'frame-is-handed-its-connection',
    { path: '^src/web/table/' },
    { path: '^src/client/connection', dependencyTypesNot: ['type-only'] },
  ),
];

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    ...webRules,
    {
      name: 'client-knows-only-the-protocol',
      severity: 'error',
      from: { path: '^src/client/' },
      to: { path: '^src/table/', pathNot: '^src/table/protocol/' },
    },
    {
      name: 'node-only-in-server-and-cli',
      severity: 'error',
      from: { pathNot: '^src/(server|cli)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'build-tools-only-in-web',
      severity: 'error',
      from: { pathNot: '^src/web/' },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], pathNot: 'node_modules/@types/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
