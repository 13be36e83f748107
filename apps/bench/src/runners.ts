// The ways of calling subtexel that are timed. All go through the public API.

import { createRuntime, type FetchArgument, type Runtime, type TextureObject, type Vector4 } from '@subtexel/core';
import { channelsOf, jobOf, loadTexture, type Job, type Variation } from './job.js';
import type { Case, CheckedRunner } from './benchmark.js';
import { N, SIDE } from './workloads/inputs.js';
import type { Input } from './workloads/types.js';

type Results = Float32Array | Float64Array | Uint8Array;

/** How many results the scalar backend checks, spread over the batch. */
const SPOT_CHECKS = 4096;

/** Float32 precision promises no bits. On noise below 1, the two backends stay this close. */
const FLOAT32_ERROR = 2 ** -21;

function resultTypeOf({ options }: Job) {
  return options?.output === 'bytes' ? Uint8Array : options?.precision === 'float64' ? Float64Array : Float32Array;
}

/** The number of fetches. A grid has no columns. */
const countOf = (job: Job) => job.columns.x?.length ?? N;

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}

function mapColumns<Column>({ columns, gradients = {} }: Job, map: (column: Float32Array | Int32Array) => Column) {
  const vectors = mapValues(gradients, (parts) =>
    mapValues(parts, (part) => (typeof part === 'number' ? part : map(part))),
  );
  // A job has the columns that its own fetch takes, which the runtime checks.
  return { ...mapValues(columns, map), ...vectors } as Record<FetchArgument, Column & Record<'x' | 'y' | 'z', Column>>;
}

function sameBytes(a: ArrayBufferView, b: ArrayBufferView): boolean {
  const [first, second] = [a, b].map((view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength));
  return first.equals(second);
}

async function matchesScalar(job: Job, results: Results): Promise<boolean> {
  const { cuda, tex } = await loadTexture({ ...job, runtime: { backend: 'scalar' } });
  const channels = channelsOf(job);
  // Not a divisor of the row length, so the checks fall on every lane and column.
  const stride = countOf(job) / SPOT_CHECKS - 1;
  const spots = mapColumns(job, (column) => column.slice(0, SPOT_CHECKS).map((_, i) => column[i * stride]));
  const expected = cuda.sample(tex, job.fetch, spots, job.options);
  const actual = results
    .slice(0, SPOT_CHECKS * channels)
    .map((_, i) => results[Math.floor(i / channels) * stride * channels + (i % channels)]);
  if (job.options?.precision !== 'float32') return sameBytes(actual, expected);
  return actual.every((value, i) => Math.abs(value - expected[i]) <= FLOAT32_ERROR);
}

function checked(job: Job, results: Results, run: () => unknown): CheckedRunner {
  if (job.unlikeReference)
    return { run, samples: countOf(job), result: () => undefined, verify: () => matchesScalar(job, results) };
  // Errors in RGBA are counted in 255ths.
  return { run, result: () => results, scale: channelsOf(job) === 4 && results instanceof Float32Array ? 255 : 1 };
}

/** The job's texture, with its columns and room for its results in device memory. */
async function loadJob(job: Job) {
  const count = countOf(job);
  const { cuda, tex } = await loadTexture(job);
  const args = mapColumns(job, (column) => {
    const devPtr = cuda.cudaMalloc(column.byteLength);
    cuda.cudaMemcpy(devPtr, column, column.byteLength, 'cudaMemcpyHostToDevice');
    return devPtr;
  });
  const Type = resultTypeOf(job);
  const out = cuda.cudaMalloc(count * channelsOf(job) * Type.BYTES_PER_ELEMENT);
  const results: Results = out.view(Type);
  return { cuda, tex, args, results, options: { ...job.options, out, count } };
}

function vary(input: Input, variations: Variation[]): Job {
  return variations.reduce((job, variation) => variation(job), jobOf(input));
}

/** One `sample` call, with arguments and results in device memory. */
export function onDevice(...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = vary(input, variations);
    const { cuda, tex, args, results, options } = await loadJob(job);
    return checked(job, results, () => cuda.sample(tex, job.fetch, args, options));
  };
}

/** One `sample` call from host arrays to a host array, so that the copies are timed too. */
export function onHost(...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = vary(input, variations);
    const { cuda, tex } = await loadTexture(job);
    const out = new (resultTypeOf(job))(N * channelsOf(job));
    const args = mapColumns(job, (column) => column);
    return checked(job, out, () => cuda.sample(tex, job.fetch, args, { ...job.options, out }));
  };
}

/** One `sampleGrid` call, with results in device memory. */
export function onGrid(...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = { ...vary(input, variations), columns: {} };
    const { cuda, tex, results, options } = await loadJob(job);
    const grid = { width: SIDE, height: SIDE, matrix: input.matrix! };
    return checked(job, results, () => cuda.sampleGrid(tex, 'tex2D', grid, { ...job.options, out: options.out }));
  };
}

/** Many `sample` calls of `size` fetches each, on a one-channel image in device memory. */
export function inBatches(size: number, ...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = vary(input, variations);
    const { cuda, tex, args, results, options } = await loadJob(job);
    const calls = Array.from({ length: Math.min(N / size, 8192) }, (_, i) => {
      const offset = i * size * Float32Array.BYTES_PER_ELEMENT;
      return {
        columns: { x: args.x.add(offset), y: args.y.add(offset) },
        to: { out: options.out.add(offset), count: size },
      };
    });
    const samples = calls.length * size;
    const run = () => {
      for (const { columns, to } of calls) cuda.sample(tex, 'tex2D', columns, to);
    };
    return { run, samples, result: () => results.subarray(0, samples) };
  };
}

/**
 * The rows of single fetches share a runtime, as a program's textures do. V8 inlines a call into WebAssembly only if it
 * always reaches the same instance.
 */
let sharedRuntime: Promise<Runtime> | undefined;

type Coordinates = Job['columns'][string];

function readNumbers(cuda: Runtime, tex: TextureObject, x: Coordinates, y: Coordinates, out: Float32Array): void {
  for (let i = 0; i < x.length; i++) out[i] = cuda.tex2D(tex, x[i], y[i]) as number;
}

function readVectors(cuda: Runtime, tex: TextureObject, x: Coordinates, y: Coordinates, out: Float32Array): void {
  for (let i = 0; i < x.length; i++) {
    const texel = cuda.tex2D(tex, x[i], y[i]) as Vector4;
    out[4 * i] = texel.x;
    out[4 * i + 1] = texel.y;
    out[4 * i + 2] = texel.z;
    out[4 * i + 3] = texel.w;
  }
}

/** One `tex2D` call a fetch, on an image of one channel or four. */
export function oneByOne(...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = vary(input, variations);
    const cuda = await (sharedRuntime ??= createRuntime());
    const tex = cuda.createTexture(job.host, job.texDesc);
    const { x, y } = job.columns;
    const out = new Float32Array(x.length * channelsOf(job));
    const read = channelsOf(job) === 1 ? readNumbers : readVectors;
    return checked(job, out, () => read(cuda, tex, x, y, out));
  };
}

/** One long `sample` call in device memory: on this thread if `workers` is 0, else on a pool that must give its bits. */
export function onWorkers(workers: number, ...variations: Variation[]): Case['prepare'] {
  return async (input) => {
    const job = vary(input, variations);
    const samples = job.columns.x.length;
    const { cuda, tex, args, results, options } = await loadJob(job);
    const alone = () => cuda.sample(tex, job.fetch, args, options);
    const result = () => results.subarray(0, N);
    if (workers === 0) return { run: alone, samples, result };

    alone();
    const expected = results.slice();
    results.fill(0);
    const { createPool } = await import('@subtexel/workers');
    const pool = await createPool(cuda, { threads: workers });
    const run = () => pool.sample(tex, job.fetch, args, options);
    return { run, samples, result, verify: () => sameBytes(results, expected), dispose: () => void pool.close() };
  };
}
