import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const folder = new URL('../../../../tools/recordings/api/', import.meta.url);

/** The names of the files of recorded calls. */
export const RECORDINGS = readdirSync(folder).filter((name) => name.endsWith('.jsonl.gz'));

/** Reads a JSON file from the folder of recordings. */
export const readJson = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));

const revive = (_, value) => (['NaN', 'Infinity', '-Infinity'].includes(value) ? Number(value) : value);

/** A file's lines in runs that each start from a fresh state: a case, or a line that stands alone. */
export function readRuns(name) {
  const text = gunzipSync(readFileSync(new URL(name, folder))).toString();
  const runs = [];
  for (const json of text.trim().split('\n')) {
    const line = JSON.parse(json, revive);
    if (line.case && runs.at(-1)?.[0].case === line.case) runs.at(-1).push(line);
    else runs.push([line]);
  }
  return runs;
}
