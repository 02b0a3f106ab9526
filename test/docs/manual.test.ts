/** The manual's examples run, and its links lead somewhere. */
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { replay } from '../../src/library/record.ts';
import { MAIN, ROOT } from '../support/cli.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.+?)^\`\`\``, 'gms'))].map(([, text]) => ({ page, text })),
  );

const run = (program, args) =>
  new Promise((resolve) => {
    const child = execFile(program, args, { cwd: ROOT, timeout: 110_000 }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });

// The server's own tests start it and back it up.
const commands = new Set(
  blocks('sh').flatMap(({ text }) => text.match(/^(npx )?spieltisch (?!serve|backup).*/gm) ?? []),
);

it.concurrent.each([...commands])('%s', async (line) => {
  const { status, stdout, stderr } = await run('sh', [
    '-c',
    line.replace(/^(npx )?spieltisch/, `"${process.execPath}" "${MAIN}"`),
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).not.toBe('');
});

/** Turns each `console.log(...); // → text` into a check of what that very call prints. */
const checked = (program) =>
  `import { format as __format } from 'node:util'; import { equal as __equal } from 'node:assert/strict';
  ${program.replace(
    /console\.log\((.+)\); \/\/ → (.+)/g,
    (_, values, printed) => `__equal(__format(${values}), ${JSON.stringify(printed)}); console.log('checked');`,
  )}`;

async function outcomeOf(program) {
  const { status, stdout, stderr } = await run(process.execPath, ['--input-type=module', '--eval', checked(program)]);
  return { status, stderr, checks: stdout.match(/^checked$/gm)?.length ?? 0 };
}

it.concurrent.each(blocks('js'))('a program in $page prints what its comments say', async ({ text }) => {
  expect(await outcomeOf(text)).toEqual({ status: 0, stderr: '', checks: text.split('// →').length - 1 });
});

it('notices a wrong comment, even where another line prints its words', async () => {
  expect((await outcomeOf("console.log('hit stand');\nconsole.log('stand'); // → hit")).status).toBe(1);
});

it.each(blocks('yaml').filter(({ text }) => text.startsWith('game:')))('a record in $page replays', ({ text }) => {
  expect(replay(text).error).toBeUndefined();
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

describe('links', () => {
  it.each(PAGES)('in %s lead somewhere', (page) => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it.each(PAGES)('in %s name only files that exist', (page) => {
    const named = [...read(page).matchAll(/`((?:src|test|bench|deploy|examples)\/[\w./-]*)`/g)].map(([, path]) => path);
    expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });

  it('lead from the README to every page', () => {
    expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  });
});
