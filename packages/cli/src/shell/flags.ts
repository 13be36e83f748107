import { quote } from '@subtexel/core/internal';
import { parseNumber } from '../numbers.js';
import { UsageError } from './errors.js';

/** One flag. Without `value` it is a switch. */
export interface Flag<Value = unknown> {
  readonly help: string;
  readonly short?: string;
  /** What stands for the value in the help, such as `DEG`. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly required?: boolean;
  /** The value is several numbers, which may also come as separate words. */
  readonly list?: boolean;
  /** The flag may be given again, and its values add up to a list. */
  readonly repeats?: boolean;
  /** Turns the text into the value; `name` is the flag as it is typed, for messages. */
  readonly parse: (text: string, name: string) => Value;
}

/** A command's flags by their long names. */
export type FlagTable = Readonly<Record<string, Flag>>;

/** The values that a table of flags yields. */
export type FlagValues<Table extends FlagTable> = {
  readonly [Name in keyof Table]:
    ReturnType<Table[Name]['parse']> | (Table[Name] extends { required: true } ? never : undefined);
};

function refuse(name: string, expected: string, text: string): never {
  throw new UsageError(`${name} takes ${expected}, not ${quote(text)}`);
}

/** A flag without a value. */
export function toggle(help: string): Flag<true> {
  return { help, parse: () => true };
}

/** A flag that takes any text, such as a path. */
export function text(value: string, help: string, short?: string): Flag<string> {
  return { value, help, short, parse: (given, name) => given || refuse(name, value, given) };
}

/** The same flag, which may not be left out. */
export function required<Value>(flag: Flag<Value>): Flag<Value> & { required: true } {
  return { ...flag, required: true };
}

/** The same flag, which may be given any number of times. */
export function repeatable<Value>(flag: Flag<Value>): Flag<Value[]> {
  return { ...flag, repeats: true, parse: (given, name) => [flag.parse(given, name)] };
}

/** A flag that takes text of the form that `value` shows and `pattern` checks. */
export function matching(value: string, help: string, pattern: RegExp): Flag<string> {
  return { value, help, parse: (given, name) => (pattern.test(given) ? given : refuse(name, value, given)) };
}

/** A flag that takes one of a few words, in any letter case. */
export function choice<const Word extends string>(choices: readonly Word[], help: string, value?: string): Flag<Word> {
  const parse = (given: string, name: string) =>
    choices.find((word) => word.toLowerCase() === given.toLowerCase()) ??
    refuse(name, `one of ${choices.join(', ')}`, given);
  return { value: value ?? choices.join('|'), help, choices, parse };
}

/** Reads any number of a command line, NaN and the infinities included. */
export function anyNumber(given: string, name: string): number {
  return parseNumber(given) ?? refuse(name, 'a number', given);
}

/** A flag that takes a finite number, which `rule` may restrict. */
export function number(
  value: string,
  help: string,
  rule?: [expected: string, holds: (n: number) => boolean],
): Flag<number> {
  const [expected, holds] = rule ?? ['a finite number', () => true];
  const parse = (given: string, name: string) => {
    const parsed = parseNumber(given) ?? NaN;
    return Number.isFinite(parsed) && holds(parsed) ? parsed : refuse(name, expected, given);
  };
  return { value, help, parse };
}

/** A flag that takes a whole number from `min` to `max`. */
export function integer(value: string, help: string, min: number, max = 2 ** 31 - 1): Flag<number> {
  return number(value, help, [
    `a whole number from ${min} to ${max}`,
    (n) => Number.isInteger(n) && n >= min && n <= max,
  ]);
}

/** A flag that takes finite numbers, as many as one of `counts`. Brackets around them do no harm. */
export function numbers(value: string, help: string, counts: readonly number[]): Flag<number[]> {
  const parse = (given: string, name: string) => {
    const values = (given.match(/[^\s,;[\]()]+/g) ?? []).map((word) => parseNumber(word) ?? NaN);
    const fits = counts.includes(values.length) && values.every(Number.isFinite);
    return fits ? values : refuse(name, `${counts.join(' or ')} finite numbers`, given);
  };
  return { value, help, list: true, parse };
}

/** A flag that takes `WxH` or `WxHxD`. */
export function size(help: string): Flag<number[]> {
  const parse = (given: string, name: string) =>
    /^0*[1-9]\d*([x×,]0*[1-9]\d*){1,2}$/i.test(given)
      ? given.split(/\D/).map(Number)
      : refuse(name, 'WxH or WxHxD, such as 640x480', given);
  return { value: 'WxH', help, parse };
}
