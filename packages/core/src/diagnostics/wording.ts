import type { ChannelDesc } from '../formats/channel-desc.js';

/** Describes any value briefly for a message, without calling the value's own `toString`. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value.length > 80 ? `${value.slice(0, 80)}…` : value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === 'Object' ? 'an object' : `${/^[aeio]/i.test(tag) ? 'an' : 'a'} ${tag}`;
}

/** Formats a channel descriptor like the arguments of `cudaCreateChannelDesc`. */
export function showDesc({ x, y, z, w, f }: ChannelDesc): string {
  return `(${x}, ${y}, ${z}, ${w}, ${f})`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j], row[j + 1], row[j] - Number(a[i] === b[j])) + 1);
    row = next;
  }
  return row[b.length];
}

/**
 * Returns the entry of `names` that is closest to `wrong` by edit distance, for "did you mean" hints. Names that
 * contain `wrong` are preferred, so that 'linear' finds `cudaFilterModeLinear`.
 */
export function nearestName(wrong: string, names: readonly string[]): string {
  const typed = wrong.slice(0, 80).toLowerCase();
  const distances = names.map((name) => {
    const known = name.toLowerCase();
    const related = Math.min(typed.length, known.length) > 2 && (known.includes(typed) || typed.includes(known));
    return editDistance(typed, known) / (related ? 100 : 1);
  });
  return names[distances.indexOf(Math.min(...distances))];
}

/** Returns the help text for a value that is not one of `names`. */
export function suggest(value: unknown, names: readonly string[]): string {
  const all = names.length <= 8 ? `use one of ${names.join(', ')}` : `use a name such as ${names[1]}`;
  return typeof value === 'string' ? `did you mean '${nearestName(value, names)}'?` : all;
}

/** Quotes text from a user's file or link for a message. It cuts long text, and hides characters that could drive a terminal. */
export function quote(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${short.replaceAll('\t', '\\t').replace(/[\p{Cc}\p{Cf}]/gu, '?')}"`;
}
