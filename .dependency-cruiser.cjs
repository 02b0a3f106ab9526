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
  table: pure,
  client: [...games, 'table'],
  library: [...pure, 'client', 'server'],
  server: [...pure, 'slate'],
  web: [...pure, 'client', 'slate'],
  cli: [...pure, 'server'],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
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
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
