import { mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesIn, ROOT } from '../../scripts/workspace.js';
import { readApi } from '../api-tools/api-model.js';
import { apiReference, REFERENCE } from '../api-tools/api-reference.js';
import { apiReports, reportOf, REPORTS } from '../api-tools/api-reports.js';
import { temporaryFolder, writeFiles } from './support/commands.js';
import { listPublicApi, SNAPSHOT } from './support/public-api.js';
import { PACKAGE_FOLDERS } from './support/sources.js';

const released = new Set(readFileSync(SNAPSHOT, 'utf8').trim().split(/\r?\n/));

test('nothing that has been released is gone', async () => {
  const current = new Set(await listPublicApi());
  expect([...released].filter((line) => !current.has(line))).toEqual([]);
});

describe('the generated files (`npm run snapshot` rewrites them)', async () => {
  const api = await readApi(PACKAGE_FOLDERS);
  const files = { ...(await apiReports(api)), ...apiReference(api) };

  test.each(Object.keys(files))('%s is up to date', (file) => {
    expect(files[file]).toBe(readFileSync(path.join(ROOT, file), 'utf8'));
  });

  test('none is left over', () => {
    expect(filesIn(REPORTS, REFERENCE).sort()).toEqual(Object.keys(files).sort());
  });
});

describe('a report', () => {
  const scratch = temporaryFolder();
  const DECLARATIONS = `
    interface Options { threads?: number }
    declare function createApi(): { free(pointer: number): void };
    export interface Runtime extends ReturnType<typeof createApi> {}
    export declare function start(options: Options): Runtime;
    export {};`;

  async function report(declarations) {
    const folder = mkdtempSync(path.join(scratch, 'package-'));
    const manifest = { name: 'sample', type: 'module', exports: { '.': { types: './index.d.ts' } } };
    writeFiles(folder, {
      'package.json': manifest,
      'index.d.ts': declarations,
      'index.js': 'export function start() {}',
    });
    const [entry] = await readApi([path.relative(ROOT, folder)]);
    return reportOf(entry);
  }

  test.each([
    ['a parameter', 'options: Options', 'options: Options, extra: string'],
    ['an inherited method', 'pointer: number', 'pointer: bigint'],
    ['a type that is not exported', 'threads?:', 'threads:'],
  ])('changes with %s', async (_, before, after) => {
    expect(await report(DECLARATIONS.replace(before, after))).not.toBe(await report(DECLARATIONS));
  });

  test('stays the same when an internal function is renamed', async () => {
    expect(await report(DECLARATIONS.replaceAll('createApi', 'makeApi'))).toBe(await report(DECLARATIONS));
  });
});
