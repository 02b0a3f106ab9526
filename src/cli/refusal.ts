export const EXIT = { done: 0, refused: 1, usage: 2 } as const;

/** Ends a command with a message and no stack trace. Any other exception is a bug. */
export class CommandRefusal extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The command line is fine, but a file, a folder or a port is not. */
export const refused = (message: string): CommandRefusal => new CommandRefusal(message, EXIT.refused);

/** Something on the command line is wrong. */
export const wrongUsage = (message: string): CommandRefusal => new CommandRefusal(message, EXIT.usage);
