import type { MistakeName } from './mistakes.js';

/** The working programs of the Code page, by the names of their files in src/programs. */
export const WORKING_PROGRAMS = ['whirlpool', 'staircase', 'rotate', 'heat'] as const;

/** Each classic mistake's file in apps/examples/cuda. The mended program has `.fixed` after that name. */
export const MISTAKE_PROGRAMS = {
  'string-symbol': 'reference-by-name',
  'wrong-architecture': 'reference-without-code',
  'filtered-counts': 'filtered-counts',
  'host-pointer': 'bind-host-memory',
  'unchecked-creation': 'filtered-bytes',
} as const satisfies Record<MistakeName, string>;

/** Every program that a link can name. `own` stands for one that came from elsewhere. */
export const PROGRAM_NAMES = [
  ...WORKING_PROGRAMS,
  ...Object.values(MISTAKE_PROGRAMS).flatMap((name) => [name, `${name}.fixed` as const]),
  'own' as const,
];

/** The name of a program on the Code page. */
export type ProgramName = (typeof PROGRAM_NAMES)[number];

/** What the user has typed on the Code page. */
export interface Draft {
  /** The editor's text. It is undefined while that is the named program, unchanged. */
  source: string | undefined;
  /** The program's arguments, as on a command line. */
  args: string;
}

/** Frozen, as `BLANK_SETUP` is. */
export const BLANK_DRAFT: Draft = { source: undefined, args: '' };

/** The name that the editor's text is compiled under. */
export const MAIN_FILE = 'main.cu';

/** An error or a warning, to show on a line of the editor. */
export interface Mark {
  /** Counted from 1. */
  line: number;
  severity: 'error' | 'warning';
  message: string;
  /** The fix. */
  help?: string;
}

/** The words of a command line. Quotes keep a word's blanks. */
export function splitArguments(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
