import { Command as Parser, CommanderError, Option } from 'commander';
import { parseNumber } from '../numbers.js';
import type { Command, CommandEntry } from './command.js';
import { UsageError } from './errors.js';
import type { FlagTable, FlagValues } from './flags.js';

/** A command line, understood: a command to run, or only a text to print (the help or the version). */
export type Request =
  { command: Command; operands: string[]; flags: FlagValues<FlagTable>; programArgs?: string[] } | { text: string };

/** What the parser knows of the program. */
export interface Program {
  readonly commands: readonly CommandEntry[];
  readonly version: string;
}

const HELP_WIDTH = 110;

/** Makes one word of `--matrix 1 0 0 0 1 0`. A variadic option would swallow the file names after it too. */
function joinLists(words: readonly string[], flags: FlagTable): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const owner = joined.at(-2);
    const continuesList =
      owner?.startsWith('--') && flags[owner.slice(2)]?.list && parseNumber(word.replace(/[,;]$/, '')) !== undefined;
    joined.push(continuesList ? `${joined.pop()} ${word}` : word);
  }
  return joined;
}

function describeCommand(parser: Parser, command: Command, onParsed: (request: Request) => void): void {
  for (const { name, help, optional, variadic } of command.operands) {
    const word = variadic ? `${name}...` : name;
    parser.argument(optional ? `[${word}]` : `<${word}>`, help);
  }
  if (command.startsProgram) parser.usage(`${parser.usage()} [-- ARGUMENT...]`);

  const flags: Record<string, unknown> = {};
  for (const [name, flag] of Object.entries(command.flags)) {
    const spelling = `${flag.short ? `-${flag.short}, ` : ''}--${name}${flag.value ? ` <${flag.value}>` : ''}`;
    const help = flag.required ? `${flag.help} (required)` : flag.help;
    parser.addOption(new Option(spelling, help).makeOptionMandatory(flag.required ?? false));
    parser.on(`option:${name}`, (text: string) => {
      const value = flag.parse(text, `--${name}`);
      flags[name] = flag.repeats ? [flags[name] ?? [], value].flat() : value;
    });
  }

  const examples = command.examples.map(([words, purpose]) =>
    `  # ${purpose}\n  subtexel ${parser.name()} ${words}`.trimEnd(),
  );
  parser.addHelpText('after', `\nExamples:\n${examples.join('\n\n')}`);
  parser.action(() => onParsed({ command, operands: parser.args, flags }));
}

/** Reads a command line, or throws a `UsageError`. */
export async function parseCommandLine(words: readonly string[], { commands, version }: Program): Promise<Request> {
  let text = '';
  let request: Request | undefined;
  const root = new Parser('subtexel')
    .description("CUDA's texture unit with no GPU: the same bits as an H100, from images, volumes and tables.")
    .version(version)
    .exitOverride()
    .configureHelp({ helpWidth: HELP_WIDTH })
    .configureOutput({ writeOut: (part) => (text += part), writeErr: () => {} })
    .addHelpText('after', "\nRun 'subtexel COMMAND --help' for a command's flags and examples.");
  const entry = commands.find(({ name }) => name === words[words[0] === 'help' || words[0] === '--' ? 1 : 0]);
  const named = await entry?.load();
  for (const { name, summary } of commands) {
    const parser = root.command(name).description(summary);
    if (named && name === entry?.name) describeCommand(parser, named, (parsed) => (request = parsed));
  }

  const end = named?.startsProgram && words.includes('--') ? words.indexOf('--') : words.length;
  // People copy these two from an nvcc command line, where one dash is enough.
  const own = words.slice(0, end).map((word) => (named?.startsProgram ? word.replace(/^-(std|arch)\b/, '-$&') : word));
  try {
    root.parse(joinLists(own, named?.flags ?? {}), { from: 'user' });
  } catch (error) {
    const help = `see 'subtexel ${entry ? `${entry.name} ` : ''}--help'`;
    if (error instanceof UsageError) throw new UsageError(error.message, help);
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.help' && error.exitCode !== 0) {
      throw new UsageError(`name a command: ${commands.map(({ name }) => name).join(', ')}`, help);
    }
    if (error.exitCode !== 0) throw new UsageError(error.message.replace(/^error: /, '').replace('\n', ' '), help);
  }
  return request ? { ...request, programArgs: words.slice(end + 1) } : { text };
}
