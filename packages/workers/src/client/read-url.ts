import { platform } from '#platform';
import { invalidArgument, type Call } from '@subtexel/core/internal';

/** Reads an argument that names a module, and returns its absolute URL. */
export function readUrl(call: Call, name: string, value: unknown): string {
  try {
    if (typeof value === 'string' || value instanceof URL) return platform.resolveUrl(String(value));
  } catch {
    // A malformed URL is refused below, like any other invalid value.
  }
  return call.fail(invalidArgument, { name, value, expected: 'the URL of a module' });
}
