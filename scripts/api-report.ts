/** The public API as one text: each subpath's exports, then every declaration that they reach. */
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** The compiler writes inferred types in an order that can change from build to build, so their parts are sorted. */
function printed(statement: ts.Node): string {
  const textOf = (node: ts.Node) => printer.printNode(ts.EmitHint.Unspecified, node, statement.getSourceFile());
  const sorted = <Node extends ts.Node>(nodes: readonly Node[]) =>
    nodes.toSorted((a, b) => (textOf(a) < textOf(b) ? -1 : 1));
  const inferred = ts.isVariableStatement(statement);
  function tidied(given: ts.Node): ts.Node {
    const node = ts.visitEachChild(given, tidied, undefined);
    if (ts.isStringLiteral(node)) return ts.factory.createStringLiteral(node.text, true);
    if (inferred && ts.isUnionTypeNode(node)) return ts.factory.createUnionTypeNode(sorted(node.types));
    return inferred && ts.isTypeLiteralNode(node) ? ts.factory.createTypeLiteralNode(sorted(node.members)) : node;
  }
  return textOf(tidied(statement))
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\('.*?'\)\./g, '');
}

/** Needs the declarations that the build writes to dist. */
export function publicApi(root: string) {
  const { exports }: { exports: Record<string, string> } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.entries(exports)
    .filter(([, file]) => file.endsWith('.js'))
    .map(([path, file]) => ({
      path: path.replace('.', 'spieltisch'),
      file: join(root, file.replace(/\.js$/, '.d.ts')),
    }));
  const options = { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2023.d.ts'] };
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const fileOf = (symbol: ts.Symbol) =>
    relative(join(root, 'dist'), symbol.declarations?.[0]?.getSourceFile().fileName ?? '').replaceAll('\\', '/');

  const statementsOf = (symbol: ts.Symbol): ts.Node[] =>
    (symbol.declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter((node) => node.parent && ts.isSourceFile(node.parent) && !ts.isImportDeclaration(node));

  const reached = new Set<ts.Symbol>();
  function reach(symbol: ts.Symbol): void {
    if (reached.has(symbol) || fileOf(symbol).startsWith('..') || statementsOf(symbol).length === 0) return;
    reached.add(symbol);
    const visit = (node: ts.Node): void => {
      const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      if (named) reach(resolved(named));
      ts.forEachChild(node, visit);
    };
    statementsOf(symbol).forEach(visit);
  }

  const exported = new Set<ts.Symbol>();
  const subpaths = entries.map(({ path, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run "npm run build:node" first.`);
    const symbols = checker.getExportsOfModule(module);
    for (const symbol of symbols) exported.add(resolved(symbol));
    return { path, names: symbols.map(({ name }) => name).sort() };
  });
  exported.forEach(reach);

  const declarations = [...reached]
    .map((symbol) => ({
      name: symbol.name,
      file: fileOf(symbol),
      isType: !(symbol.flags & ts.SymbolFlags.Value),
      isExported: exported.has(symbol),
      text: statementsOf(symbol).map(printed).join('\n'),
    }))
    .sort((a, b) => (`${a.name} ${a.text}` < `${b.name} ${b.text}` ? -1 : 1));
  return { subpaths, declarations };
}

export function apiReport({ subpaths, declarations }: ReturnType<typeof publicApi>): string {
  return `${[
    '// The public API. `npm run api` writes this file, and a test fails while it is out of date.',
    ...subpaths.map(({ path, names }) => `// ${path}\n${names.map((name) => `//   ${name}`).join('\n')}`),
    ...declarations.map(({ isExported, text }) => (isExported ? `export ${text}` : text)),
  ].join('\n\n')}\n`;
}
