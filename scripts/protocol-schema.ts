/** The protocol as a JSON Schema: what a device sends from the checks that it must pass, the rest from the types. */
import { join } from 'node:path';
import ts from 'typescript';
import { z } from 'zod';
import { message } from '../src/table/protocol/messages.ts';
import { opening } from '../src/table/protocol/opening.ts';

type Schema = Record<string, unknown>;

function fromChecks(schema: z.ZodType): Schema {
  const { $schema: _, ...definition } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return definition;
}

const byText = (a: unknown, b: unknown): number => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

/**
 * A definition for the exported type and for each named type in it. The compiler is asked, since the house rules' types
 * are inferred, and generators that read the syntax cannot follow that.
 */
function fromTypes(file: string, name: string): Record<string, Schema> {
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [], lib: ['lib.es2023.d.ts'] };
  const program = ts.createProgram([file], options);
  const checker = program.getTypeChecker();
  const definitions: Record<string, Schema> = {};
  const names = new Map<ts.Type, string>();

  function schemaOf(type: ts.Type): Schema {
    const symbol = type.aliasTypeArguments
      ? undefined
      : (type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined));
    if (!symbol) return shapeOf(type);
    let known = names.get(type);
    if (!known) {
      // Both games, and the table, have a `Question`.
      for (known = symbol.name; known in definitions; ) known += '_';
      names.set(type, known);
      definitions[known] = {};
      definitions[known] = shapeOf(type);
    }
    return { $ref: `#/definitions/${known}` };
  }

  function unionOf(types: readonly ts.Type[]): Schema {
    const parts = types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(schemaOf);
    const values = parts.flatMap((part) => ('const' in part ? [part.const] : [])).sort(byText);
    const others = parts.filter((part) => !('const' in part)).sort(byText);
    const all = values.length > 0 ? [...others, { enum: values }] : others;
    return all.length === 1 ? { ...all[0] } : { anyOf: all };
  }

  function shapeOf(type: ts.Type): Schema {
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.flags & ts.TypeFlags.BooleanLiteral) return { const: checker.typeToString(type) === 'true' };
    for (const plain of ['String', 'Number', 'Boolean', 'Null'] as const) {
      if (type.flags & ts.TypeFlags[plain]) return { type: plain.toLowerCase() };
    }
    if (type.isUnion()) return unionOf(type.types);
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return { type: 'array', items: schemaOf(item) };
    const fields = type.getProperties();
    if (fields.length === 0) throw new Error(`No schema is known for ${checker.typeToString(type)}`);
    const typeOf = (field: ts.Symbol): ts.Type => checker.getTypeOfSymbol(field);
    // Further properties are allowed, as later releases may add some.
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(typeOf(field))])),
      required: fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map((field) => field.name),
    };
  }

  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  const root = module && checker.tryGetMemberInModuleExports(name, module);
  if (!root) throw new Error(`${file} has no ${name}. Run "npm run build:node" first.`);
  schemaOf(checker.getDeclaredTypeOfSymbol(root));
  return Object.fromEntries(Object.entries(definitions).sort(byText));
}

/** Needs the declarations that the build writes to dist. */
export function protocolSchema(root: string): string {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'The messages of a Spieltisch table',
    description: 'Written by `npm run api`. protocol.md explains the messages.',
    anyOf: [{ $ref: '#/definitions/ClientMessage' }, { $ref: '#/definitions/ServerMessage' }],
    definitions: {
      Opening: fromChecks(opening),
      ClientMessage: fromChecks(message),
      ...fromTypes(join(root, 'dist/table/protocol/protocol.d.ts'), 'ServerMessage'),
    },
  };
  return `${JSON.stringify(schema, null, 1)}\n`;
}
