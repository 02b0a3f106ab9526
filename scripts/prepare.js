/**
 * Builds the package whenever npm installs it from its source. With `--omit=dev` or `--global`, npm leaves out the
 * build's tools, so they are then installed in a scratch copy, and only its result is kept.
 */
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SOURCES = /^(src|scripts|\.npmrc|package.*\.json|tsconfig.*\.json|vite\.config\.ts)$/;
const BUILT_IN_CLONE = '.built';

const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global: global, npm_config_install_links: installLinks } = process.env;

if (gitUrl && global === 'true' && installLinks !== 'true') {
  // npm would report success, and leave a link to a clone that it has deleted.
  console.error('To install Spieltisch globally from a git URL, add --install-links:');
  console.error('  npm install --global --install-links git+https://…');
  process.exit(1);
}

// From a git URL, npm prepares the same throwaway clone twice.
if (existsSync(BUILT_IN_CLONE)) process.exit();

if (existsSync('node_modules/vite')) {
  execSync('npm run build', { stdio: 'inherit' });
} else {
  const cwd = mkdtempSync(join(tmpdir(), 'spieltisch-build-'));
  // The outer npm hands down its own settings, which would send this installation to its target.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  try {
    for (const name of readdirSync('.').filter((each) => SOURCES.test(each))) {
      cpSync(name, join(cwd, name), { recursive: true });
    }
    execSync('npm install --include=dev --ignore-scripts --no-audit --no-fund && npm run build', {
      cwd,
      env,
      stdio: 'inherit',
    });
    rmSync('dist', { recursive: true, force: true });
    cpSync(join(cwd, 'dist'), 'dist', { recursive: true });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
if (gitUrl) writeFileSync(BUILT_IN_CLONE, '');
