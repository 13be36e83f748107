import { readFileSync } from 'node:fs';
import { COMMAND_LIST } from './commands/list.js';
import { problemOf, UsageError } from './shell/errors.js';
import { parseCommandLine } from './shell/parser.js';
import { ReaderGone, Terminal, type Streams } from './shell/terminal.js';

function packageVersion(): string {
  const manifest: { version: string } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  return manifest.version;
}

/**
 * Runs the `subtexel` command in this process. It never throws: every failure is printed.
 *
 * @param words The command line after the program's name, such as `['info', 'photo.png']`.
 * @returns The exit status: 0 done, 1 bad input or a failed check, 2 wrong usage. `run` gives its program's.
 */
export async function main(words: readonly string[], streams: Streams = process): Promise<number> {
  const terminal = new Terminal(streams, words.includes('--json'));
  try {
    const request = await parseCommandLine(words, { commands: COMMAND_LIST, version: packageVersion() });
    const outcome = await ('text' in request
      ? terminal.write(request.text)
      : request.command.run(request.operands, request.flags, terminal, request.programArgs ?? []));
    return outcome === 'failed' ? 1 : (outcome ?? 0);
  } catch (error) {
    if (error instanceof ReaderGone) return 0;
    await terminal.fail(problemOf(error));
    return error instanceof UsageError ? 2 : 1;
  }
}
