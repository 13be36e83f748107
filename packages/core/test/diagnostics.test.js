import { readFileSync } from 'node:fs';
import { CudaError, cudaGetErrorName, cudaGetErrorString } from '@subtexel/core';
import { DIAGNOSTICS } from '@subtexel/core/internal';
import { describe, expect, test } from 'vitest';
import { programsOf, SECTIONS } from '../catalog/index.js';
import { PAGE, renderPage } from '../catalog/page.js';
import { runExample } from '../catalog/run-example.js';

const entries = Object.assign({}, ...Object.values(SECTIONS));

/** Silent mistakes after which a GPU does nothing repeatable. */
const ALWAYS_THROWN = ['freed-array', 'host-buffer-too-small'];

test('the table and the catalog have the same ids, each once', () => {
  expect(DIAGNOSTICS.map(({ id }) => id).toSorted()).toEqual(Object.keys(entries).toSorted());
});

// The pool's examples run in the tests of @subtexel/workers, and those in C++ in the tests of @subtexel/compiler.
describe.each(DIAGNOSTICS.filter(({ id }) => !entries[id]?.raised))('$id', ({ id, severity, status }) => {
  const { example = '', unshared } = entries[id] ?? {};
  const { failing, fixed } = programsOf(example);

  test('the failing example reports it', async () => {
    const { error, warnings } = await runExample(failing, { unshared });
    if (severity === 'warning') expect([error, warnings.length]).toEqual([undefined, 1]);
    const report = error ?? warnings[0];
    expect(report).toMatchObject({ id, status, silentOnGpu: severity !== 'error' });
    expect(report.message).toMatch(new RegExp(`^${report.call}: .{10}`));
    expect(`${report.message} ${report.help}`).not.toMatch(/undefined|\[object/);
    if (!error) return;
    expect(cudaGetErrorName(error.code)).toBe(status);
    expect(new CudaError(structuredClone(error.toJSON())).toJSON()).toEqual(error.toJSON());
  });

  test('the fixed example reports nothing', async () => {
    expect(await runExample(fixed, { unshared })).toEqual({ warnings: [] });
  });

  if (severity === 'silent' && !ALWAYS_THROWN.includes(id)) {
    test('without strict, it is a warning', async () => {
      const { error, warnings } = await runExample(failing, { strict: false });
      expect([error, warnings[0].id]).toEqual([undefined, id]);
    });
  }
});

test("docs/errors.md is up to date, and has CUDA's text for each status", async () => {
  const page = readFileSync(PAGE, 'utf8');
  expect(page, 'run `pnpm --filter @subtexel/core docs:errors`').toBe(await renderPage());
  const errors = DIAGNOSTICS.filter(({ severity }) => severity !== 'warning');
  for (const { status } of errors) expect(page).toContain(`"${cudaGetErrorString(status)}"`);
});
