import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Recording } from './recording.js';

const SUITES = new URL('../recordings/fetches/', import.meta.url);
const NEWLINE = 10;

/** The absolute paths of the published suites. */
export function suiteFiles(): string[] {
  return readdirSync(SUITES)
    .toSorted()
    .map((name) => fileURLToPath(new URL(name, SUITES)));
}

/** The lines of a `.jsonl` file, gzipped or not. */
export function* readRecordings(path: string): Generator<Recording> {
  const stored = readFileSync(path);
  const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? gunzipSync(stored) : stored;
  // The text is decoded line by line, because a large recording exceeds the maximum length of a string.
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const text = bytes.toString('utf8', start, end).trim();
    start = end;
    if (text) yield parseLine(text, `${path}:${number}`);
  }
}

function parseLine(text: string, place: string): Recording {
  try {
    const line = JSON.parse(text) as Recording;
    if (!line.name || !line.fetch || !line.args) throw new Error('it needs name, fetch and args');
    return line;
  } catch (cause) {
    throw new Error(`${place} is not a case: ${(cause as Error).message}`, { cause });
  }
}
