import { readFileSync } from 'node:fs';
import { runProgram } from 'subtexel/compiler';
import { describe, expect, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000 });

async function run(name, options) {
  const source = readFileSync(new URL(`../cuda/${name}.cu`, import.meta.url), 'utf8');
  return { lines: source.split('\n'), ...(await runProgram({ files: { [`${name}.cu`]: source }, ...options })) };
}

describe.each([
  ['reference-by-name', 'symbol-as-string', 'cudaErrorInvalidTexture', '"tex"', '10 20'],
  ['reference-without-code', 'undeclared-reference', 'cudaErrorInvalidTexture', 'cudaBindTextureToArray', '10 20'],
  ['filtered-counts', 'linear-filter-on-integers', 'cudaErrorInvalidFilterSetting', 'interpolate<<<', '16.5'],
  ['bind-host-memory', 'bind-off-device', 'cudaErrorSymbolNotFound', 'cudaBindTexture', '1 2 3 4 5 6 7 8'],
  ['filtered-bytes', 'linear-filter-on-integers', 'cudaErrorInvalidFilterSetting', 'TextureObject(', '127 64 0 255'],
])('%s', (name, id, status, atLine, output) => {
  test('prints zeros, and the first error is at the mistake', async () => {
    const { lines, stdout, diagnostics } = await run(name);
    expect(stdout).toBe(`${output.replace(/[\d.]+/g, '0')}\n`);
    expect(diagnostics[0]).toMatchObject({ id, status });
    expect(lines[diagnostics[0].line - 1]).toContain(atLine);
  });

  test('once fixed, prints its result and reports nothing', async () => {
    expect(await run(`${name}.fixed`)).toMatchObject({ status: 0, stdout: `${output}\n`, diagnostics: [] });
  });
});

test('a reference built for another GPU cannot be bound', async () => {
  const { diagnostics } = await run('reference-without-code.fixed', {
    arch: 'sm_20',
    computeCapability: '1.1',
  });
  expect(diagnostics.map(({ id }) => id)).toEqual(['reference-wrong-architecture', 'kernel-wrong-architecture']);
  expect(diagnostics[0].help).toContain('--arch sm_11');
});
