import { compareCommand } from './commands/compare.js';
import { generateCommand } from './commands/generate.js';
import { UsageError } from './commands/usage.js';
import { TOPICS } from './generator/topics.js';

const USAGE = `node tools/dist/cli.js generate [--topic NAME]... [--seed 1] [--cases 100] [--count 256]
  Prints random cases for the recorder: --cases textures a topic, with --count fetches each.
  Topics: ${Object.keys(TOPICS).join(', ')}.

node tools/dist/cli.js compare [FILE]... [--backend simd|scalar] [--show 3]
  Replays recordings, by default the published suites on both backends. Prints the first --show mismatches and
  each suite's match rate, and exits with 1 if any bit differs.`;

async function main([command, ...args]: string[]): Promise<number> {
  if (command === '--help' || args.includes('--help')) {
    console.log(USAGE);
    return 0;
  }
  if (command === 'generate') return generateCommand(args);
  if (command === 'compare') return compareCommand(args);
  throw new UsageError('the command must be generate or compare');
}

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const misused = error instanceof UsageError || String(error.code).startsWith('ERR_PARSE_ARGS');
  console.error(misused ? `error: ${error.message}\n\n${USAGE}` : `error: ${error.message}`);
  return misused ? 2 : 1;
});
