/** `npm run bench [name...]` runs each bench/<name>.bench.ts in a process of its own, one after the other. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.ts';
/** Plain `tsx` also detaches a buffer in the measured thread, after which V8 checks every use of a typed array. */
const LOADER = ['--import', 'tsx/esm'];
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of wanted.length > 0 ? wanted : all) {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  if (spawnSync(process.execPath, [...LOADER, file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
