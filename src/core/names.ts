export const LONGEST_NAME = 40;

/** A name as it is kept and printed: NFC, with single spaces and none at the ends. */
export const tidyName = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Two names are the same if their keys are: case and normal form do not count. */
export const nameKey = (name: string): string => tidyName(name).toUpperCase().toLowerCase().normalize('NFC');

/** Control characters and direction overrides could disguise the text around a name. */
const DISGUISING = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

export const isName = (name: unknown): name is string =>
  typeof name === 'string' && [...name].length <= LONGEST_NAME && VISIBLE.test(name) && !DISGUISING.test(name);
