import { readFileSync } from 'node:fs';
import { DIAGNOSTICS } from '@subtexel/core/internal';
import { describe, expect, test, vi } from 'vitest';
import catalog from '../../../core/catalog/host-code.js';
import { programsOf } from '../../../core/catalog/index.js';
import { runProgram } from '../../src/index.js';

vi.setConfig({ testTimeout: 120_000 });

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const run = (source, ...args) => runProgram({ files: { 'main.cu': source }, args });
const textOf = ({ message, help }) => `${message}\n${help}`;

/** The lines of a program that match a pattern, as their numbers and the pattern's groups. */
const marked = (source, pattern) =>
  source.split('\n').flatMap((text, index) => {
    const match = pattern.exec(text);
    return match ? [[index + 1, ...match.slice(1)]] : [];
  });

test('arguments and results of every type pass between C++ and core', async () => {
  const { status, stdout, diagnostics } = await run(read('calls.cu'));
  expect(diagnostics).toEqual([]);
  expect(stdout).toBe('host\nkernel 1\ndone\n');
  expect(status).toBe(3);
});

test("a failing call returns CUDA's status, and is explained at its line in terms of C++", async () => {
  const source = read('failing-calls.cu');
  const { status, stdout, diagnostics } = await run(source);
  const expected = marked(source, /FAILS.*\/\/ ([a-z-]+): (.*)/);
  const onHost = diagnostics.filter(({ kernel }) => !kernel);
  expect(onHost.map(({ line, id }) => [line, id])).toEqual(expected.map(([line, id]) => [line, id]));
  expected.forEach(([, , words], index) => expect(textOf(onHost[index])).toContain(words));
  expect(onHost.map(textOf).join('\n')).not.toMatch(/typed array|Uint8Array|view\(|Math\.|cuda\.[a-z]|undefined/);
  expect(diagnostics.at(-1)).toMatchObject({ kernel: 'store', status: 'cudaErrorIllegalAddress' });
  expect([status, stdout]).toEqual([0, '']);
});

describe('a crash keeps what was printed, runs no destructor, and has the status of its signal', () => {
  const source = read('crashes.cu');

  test.each(marked(source, /case (\d+):.*\/\/ (\d+) ([a-z-]+): (.*)/))(
    'line %i',
    async (line, arg, code, id, words) => {
      const result = await run(source, arg);
      expect(result).toMatchObject({ status: Number(code), stdout: 'started', diagnostics: [{ id, line }] });
      expect(textOf(result.diagnostics[0])).toContain(words);
    },
  );

  test('endless recursion', async () => {
    const [[line]] = marked(source, /int descend/);
    expect(await run(source, '16')).toMatchObject({ status: 139, diagnostics: [{ id: 'host-stack-overflow', line }] });
  });

  test('a trap', async () => {
    expect(await run(source, '15')).toMatchObject({ status: 132, diagnostics: [{ id: 'host-undefined-behavior' }] });
  });

  test('exit is no crash', async () => {
    expect(await run(source, '17')).toMatchObject({ status: 5, stdout: 'started', diagnostics: [] });
  });
});

test('an uncaught exception is reported at its throw, and calls in two branches at their own lines', async () => {
  const { status, diagnostics } = await run(`struct Buffer { ~Buffer() { cudaFree(0); } };
    int main(int argc, char **) {
      if (argc > 1) cudaSetDevice(1);
      else cudaSetDevice(2);
      Buffer buffer;
      try { throw 1.5; } catch (int) {}
    }`);
  expect(status).toBe(134);
  expect(diagnostics).toMatchObject([{ line: 4 }, { line: 6, message: expect.stringContaining('the double') }]);
});

test('only an access to the very bytes of an unfinished copy or kernel is a race', async () => {
  const { status, diagnostics } =
    await run(`__global__ void twice(int *in, int *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }
    int main() {
      int *device, *pinned, *managed, sum = 0;
      cudaMalloc(&device, 32), cudaMallocHost(&pinned, 64), cudaMallocManaged(&managed, 64);
      for (int i = 0; i < 8; i++) managed[i] = i;
      twice<<<1, 8>>>(managed, device);
      twice<<<1, 4>>>(managed, managed + 8);
      cudaMemcpyAsync(pinned, device, 32, cudaMemcpyDeviceToHost);
      sum += managed[7] + managed[12] + pinned[8];
      sum += pinned[7];
      return sum;
    }`);
  expect(diagnostics).toMatchObject([{ id: 'missing-synchronization', severity: 'warning', line: 10 }]);
  expect(status).toBe(21);
});

test('the runtime API compiles as C and as plain C++', async () => {
  const files = {
    'count.c': `#include <cuda.h>
      #include <cuda_runtime.h>
      int warp(void) { struct cudaDeviceProp p; enum cudaError e = cudaGetDeviceProperties(&p, 0); return e + p.warpSize; }`,
    'main.cpp': `#include <cuda_runtime.h>
      extern "C" int warp();
      int main() { float4 *p; return cudaMalloc(&p, 16) + cudaCreateChannelDesc<uchar2>().y + warp(); }`,
  };
  expect(await runProgram({ files })).toMatchObject({ status: 40, diagnostics: [] });
});

test.each(Object.entries(catalog))('the documented example of %s', async (id, { example, raised }) => {
  const { failing, fixed } = programsOf(example, 'cuda');
  const problem = DIAGNOSTICS.find((diagnostic) => diagnostic.id === id).problem(raised.facts);
  const { diagnostics } = await run(failing);
  expect(diagnostics).toMatchObject([{ id, message: `${raised.call}: ${problem}`, line: expect.any(Number) }]);
  expect(await run(fixed)).toMatchObject({ status: 0, diagnostics: [] });
});
