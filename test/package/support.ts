import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/cli.ts';

// What `npm run` says about this checkout must not reach the stranger's npm.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name)),
);
export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Of the last commit. */
export const gitUrl = () =>
  `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`;
