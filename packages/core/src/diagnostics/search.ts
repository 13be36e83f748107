import type { Severity } from './diagnostic.js';
import { STATUSES, type CudaStatus } from './status.js';

/** One entry of the list of errors, as `@subtexel/core/explanations.json` holds it. */
export interface ErrorEntry {
  readonly id: string;
  /** The heading that it stands under. */
  readonly section: string;
  /** An entry about a message of nvcc has no severity and no status. */
  readonly severity?: Severity;
  readonly status?: CudaStatus;
  /** The explanation, in Markdown. */
  readonly why: string;
  /** The help line, unless it depends on the failing call. */
  readonly help?: string;
  /** The language of `example`: `js`, `cuda`, `sh` or `http`. */
  readonly language: string;
  /** A diff from a failing program to a fixed one. */
  readonly example: string;
  /** What nvcc prints about it. */
  readonly words: readonly string[];
}

/** Leaves only lower-case words, so that quotes and punctuation do not matter. */
const wordsOf = (text: string) => ` ${(text.toLowerCase().match(/[a-z\d]+/g) ?? []).join(' ')} `;

/** Returns the statuses that a text gives by number, by name with or without its prefix, or by CUDA's string. */
export function findStatuses(text: string): CudaStatus[] {
  const asked = wordsOf(text);
  const number = /^ (?:(?:cuda|cudaerror|error|code|status) )*(\d+) $/.exec(asked)?.[1];
  return (Object.keys(STATUSES) as CudaStatus[]).filter((name) => {
    const { code, text: string } = STATUSES[name];
    if (number) return code === Number(number);
    const short = wordsOf(name.replace('cudaError', ''));
    return asked === short || asked.includes(wordsOf(name)) || asked.includes(wordsOf(string));
  });
}

/**
 * Finds the entries for a text: an id, a status, or a pasted line with CUDA's string or nvcc's words. Failing those, it
 * finds the entries that mention every word. Entries in which CUDA itself returns the status come first.
 */
export function searchErrors(entries: readonly ErrorEntry[], text: string): ErrorEntry[] {
  const asked = wordsOf(text);
  if (!asked.trim()) return [];
  const isQuoted = (words: string) => asked.includes(wordsOf(words));
  const named = entries.filter(({ id, words }) => text.split(/[^\w-]+/).includes(id) || words.some(isQuoted));
  if (named.length > 0) return named;
  const statuses = findStatuses(text);
  if (statuses.length > 0) {
    const found = entries.filter(({ status }) => status && statuses.includes(status));
    return found.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  }
  return entries.filter(({ id, status, why, help = '', words }) => {
    const known = wordsOf([id, status && STATUSES[status].text, why, help, ...words].join(' '));
    return asked
      .trim()
      .split(' ')
      .every((word) => known.includes(` ${word} `));
  });
}
