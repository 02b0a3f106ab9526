import { z } from 'zod';
import { BUNDLE_FORMAT, type Bundle } from './bundle.ts';
import { bookSchema, clubSchema, faultIn, nightSchema } from './schema.ts';

export type BundleFault = { readonly code: 'newerFile' } | { readonly code: 'damagedFile'; readonly detail: string };

const bundleSchema = z.object({
  club: clubSchema.nullable(),
  nights: z.array(nightSchema),
  books: z.array(bookSchema),
  penFor: z.string().nullable(),
});

/** Records may be JSON too, so the slate's file names itself in its first key. */
export const isBundle = (start: string): boolean => /^\s*\{\s*"spieltisch"\s*:\s*"slate"/.test(start);

export function readBundle(text: string): Bundle | BundleFault {
  let found: { readonly format?: unknown };
  try {
    found = JSON.parse(text);
  } catch (error) {
    return { code: 'damagedFile', detail: error instanceof Error ? error.message : '' };
  }
  if (Number(found.format) > BUNDLE_FORMAT) return { code: 'newerFile' };
  const { data, error } = bundleSchema.safeParse(found);
  return error ? { code: 'damagedFile', detail: faultIn(error) } : data;
}
