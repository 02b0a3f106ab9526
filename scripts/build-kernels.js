/**
 * Compiles the AssemblyScript in each `assembly` folder to WebAssembly, and writes the bytes beside it as a module.
 * A module needs no file system and no fetch, so the same kernel loads in Node, in a worker and offline.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Each kernel's folder, and its pages of memory. It starts with all that it needs, as growing would slow typed arrays. */
const KERNELS = { 'src/analysis/simulator': 24, 'src/analysis/exact': 256, 'src/bots/ramser/network': 32 };
const FLAGS = [
  '-O3',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--noAssert',
  '--use',
  'abort=',
  '--uncheckedBehavior',
  'always',
];

/** Loading the compiler takes seconds, so a kernel is only compiled when something that it is made from has changed. */
function fingerprint(folder) {
  const sources = readdirSync(join(folder, 'assembly')).map((name) => join(folder, 'assembly', name));
  const compiler = join(ROOT, 'node_modules/assemblyscript/package.json');
  const inputs = [...sources, join(folder, 'encoding.ts'), compiler, fileURLToPath(import.meta.url)];
  return inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');
}

async function compile(folder, pages) {
  const { main } = await import('assemblyscript/asc');
  let bytes;
  const { error } = await main(
    ['assembly/index.ts', '--baseDir', folder, '--outFile', 'kernel.wasm', '--initialMemory', String(pages), ...FLAGS],
    {
      stderr: process.stderr,
      writeFile: (_, contents) => {
        bytes = contents;
      },
    },
  );
  if (error) throw error;
  return bytes;
}

/** Vitest calls this before the tests, which load the source. */
export async function setup() {
  for (const [path, pages] of Object.entries(KERNELS)) {
    const folder = join(ROOT, path);
    const target = join(folder, 'kernel.generated.ts');
    const heading = `// Compiled from ./assembly by scripts/build-kernels.js (${fingerprint(folder)}).\n`;
    if (existsSync(target) && readFileSync(target, 'utf8').startsWith(heading)) continue;
    const bytes = await compile(folder, pages);
    writeFileSync(target, `${heading}export const BYTES: readonly number[] = [${bytes.join()}];\n`);
  }
}

await setup();
