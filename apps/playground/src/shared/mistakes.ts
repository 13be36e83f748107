/** The five classic mistakes, in the gallery's order. */
export const MISTAKE_NAMES = [
  'string-symbol',
  'wrong-architecture',
  'filtered-counts',
  'host-pointer',
  'unchecked-creation',
] as const;

/** The name of a classic mistake. */
export type MistakeName = (typeof MISTAKE_NAMES)[number];
