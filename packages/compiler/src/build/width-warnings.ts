// `long` and `size_t` have 64 bits on Linux and 32 here. clang can see some of the code for which that matters.

/** Turns on the warnings among which those are. */
export const WIDTH_WARNING_FLAGS = ['-Wformat', '-Wconstant-conversion', '-Wshift-count-overflow'];

const WARNING = /^(?:\.\/)?(.*?:\d+):\d+: warning: (.*?)(?: \[-W[\w-]+\])?$/gm;
const FORMAT = /^format specifies type (.*) but the argument has type (.*)/;
const TRUNCATION =
  /^implicit conversion from .*long long.* to .*'(unsigned )?long'.* changes value|^shift count >= width/;

function helpFor(warning: string): string | undefined {
  const [, expected, given] = FORMAT.exec(warning) ?? [];
  if (expected && expected.includes('long long') !== given.includes('long long')) {
    return 'long and size_t have 32 bits here: use %lld or %llu for 64-bit integers, and %zu for size_t';
  }
  return TRUNCATION.test(warning) ? 'long and size_t have 32 bits here: use long long for 64 bits' : undefined;
}

/** Those of clang's warnings that tell of a result which may differ from a 64-bit program's, each with its fix. */
export function widthWarnings(messages: string): string[] {
  return [...messages.matchAll(WARNING)].flatMap(([, place, warning]) => {
    const help = helpFor(warning);
    return help ? [`${place}: warning: ${warning}\n  help: ${help}`] : [];
  });
}
