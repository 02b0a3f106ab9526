/** Refuses a start or a backup for a reason that the host can put right. Its message is all that they need to see. */
export class HostingRefusal extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || codeOf(error) : String(error);

/** A system error's code, such as `ENOENT`. */
export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');
