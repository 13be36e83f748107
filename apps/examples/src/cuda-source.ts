import { readFileSync } from 'node:fs';

/** The text of a .cu file under src/. The path is the same from src/ and from dist/. */
export function readSource(path: string): string {
  return readFileSync(new URL(`../src/${path}`, import.meta.url), 'utf8');
}
