/** A path from the package's root, which is the same from src and from dist. */
export const inPackage = (path: string): URL => new URL(`../../${path}`, import.meta.url);
