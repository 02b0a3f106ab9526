import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** A module of the build, loaded by Node itself. Through the test runner's imports, the kernel is many times slower. */
export const built = (path: string) => require(`../../../dist/${path}.js`);
