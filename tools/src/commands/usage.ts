/** The command line is wrong. */
export class UsageError extends Error {}

/** The value of a flag that takes a whole number. */
export function wholeNumber(flag: string, text: string, least = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${least}, not '${text}'`);
}

/** The values of a repeatable flag that takes one of `choices`: all of them if it was not given. */
export function someOf<Choice extends string>(flag: string, choices: Choice[], given?: string[]): Choice[] {
  const unknown = given?.find((text) => !choices.includes(text as Choice));
  if (unknown !== undefined) throw new UsageError(`--${flag} takes one of ${choices.join(', ')}, not '${unknown}'`);
  return choices.filter((choice) => given?.includes(choice) ?? true);
}
