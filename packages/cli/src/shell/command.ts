import { toggle, type FlagTable, type FlagValues } from './flags.js';
import type { Terminal } from './terminal.js';

/** A word of the command line that is no flag. */
export interface Operand {
  readonly name: string;
  readonly help: string;
  readonly optional?: boolean;
  /** The last operand may stand for one word or more. */
  readonly variadic?: boolean;
}

/** One command. Its parser, its help and the check of its docs all derive from this. */
export interface Command<Table extends FlagTable = FlagTable> {
  readonly operands: readonly Operand[];
  readonly flags: Table;
  /** The command runs a program, which gets the words after `--` and prints what it likes, so there is no `--json`. */
  readonly startsProgram?: boolean;
  /** Each is the words after the command's name, and what they do. */
  readonly examples: readonly (readonly [words: string, purpose: string])[];
  /** Resolves to `'failed'` for a check that ran and did not pass, or to a program's exit status. */
  run(
    operands: readonly string[],
    flags: FlagValues<Table>,
    terminal: Terminal,
    programArgs: readonly string[],
  ): Promise<'failed' | number | void>;
}

/** What is known of a command before its code is loaded. */
export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  load(): Promise<Command>;
}

/** Types a command's `run` by its flags, and adds the flag that the commands share. */
export function defineCommand<const Table extends FlagTable>(command: Command<Table>): Command {
  if (command.startsProgram) return command;
  return { ...command, flags: { ...command.flags, json: toggle('print machine-readable JSON') } };
}
