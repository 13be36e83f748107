import { BatchFlags, Column, EncodeFlags, FetchFlags } from '@subtexel/kernels';
import { FILTER_MODES } from '../../cuda/enums.js';
import { invalidArgument } from '../../diagnostics/definitions/arguments.js';
import { bytesFromWideIntegers, overrideNeedsPrecision } from '../../diagnostics/definitions/fetches.js';
import type { Call } from '../../diagnostics/reporter.js';
import { coordinateReader, valuesOf, type Job } from '../../engine/job.js';
import { runJob } from '../../engine/run-job.js';
import type { Sampler } from '../../engine/sampler.js';
import { readChoice, readEnum, readFlag, readSize, readStruct } from '../../validation/arguments.js';
import { checkChannels, checkFamily, warnOfFetches } from '../checks.js';
import type { SamplingHost } from '../host.js';
import { FETCH_NAMES, SIGNATURES, type Signature } from '../signature.js';
import { resultCount } from '../single.js';
import { warnOfSuspectBatch } from '../suspect-batch.js';
import type { BatchOutput } from './batch-types.js';
import { readColumns } from './read-columns.js';
import { readGrid } from './read-grid.js';
import { allocateOutput, channelBits, overlapsInput, readOutput, type OutputType } from './read-output.js';

const OPTIONS = ['out', 'count', 'output', 'unpremultiply', 'precision', 'filterMode'] as const;
const PRECISIONS = ['hardware', 'float32', 'float64'] as const;
const HARDWARE_TYPES = { float: Float32Array, int: Int32Array, uint: Uint32Array };

type GivenOptions = Partial<Record<(typeof OPTIONS)[number], unknown>>;

/** Reads the options that treat results as colours: `unpremultiply`, and `output: 'srgb'`. */
function readEncoding(call: Call, sampler: Sampler, signature: Signature, options: GivenOptions): Job['encoding'] {
  const unpremultiplies = readFlag(call, 'unpremultiply', options.unpremultiply);
  const flags = (unpremultiplies && EncodeFlags.Unpremultiply) | (options.output === 'srgb' ? EncodeFlags.Srgb : 0);
  if (flags === 0) return undefined;
  const name = unpremultiplies ? 'unpremultiply' : 'output';
  const refuse = (reason: string) =>
    call.fail(invalidArgument, { name, value: options[name], expected: `left out ${reason}` });
  const channels = resultCount(sampler, signature);
  if (sampler.read !== 'float') refuse('for a texture that returns integers');
  if (signature.fetchFlags & FetchFlags.Gather) refuse('for a gather, whose four results are not one colour');
  if (options.precision === 'float64') refuse("with precision 'float64'");
  if (unpremultiplies && channels === 1) refuse('for a texture of one channel, which has no alpha');
  return { flags: flags | (options.output === undefined ? 0 : EncodeFlags.Bytes), channels };
}

/** Reads the options that choose a batch's arithmetic and filter, and the type of its results. */
function readBatchFlags(call: Call, sampler: Sampler, options: GivenOptions) {
  const { source, read } = sampler;
  const precision = readChoice(call, 'precision', options.precision ?? 'hardware', PRECISIONS);
  let { linear } = source.settings;
  if (options.filterMode !== undefined) {
    const filterMode = readEnum(call, 'filterMode', options.filterMode, FILTER_MODES);
    const asked = filterMode === 'cudaFilterModeLinear';
    if (precision === 'hardware' && asked !== linear) call.fail(overrideNeedsPrecision, filterMode);
    linear = asked;
  }
  let batchFlags =
    { hardware: 0, float32: BatchFlags.Float32, float64: BatchFlags.Float64 }[precision] |
    (linear ? BatchFlags.Linear : 0);
  let type: OutputType = { hardware: HARDWARE_TYPES[read], float32: Float32Array, float64: Float64Array }[precision];
  if (options.output !== undefined) {
    readChoice(call, 'output', options.output, ['bytes', 'srgb']);
    if (read !== 'float' && sampler.family && channelBits(source) > 8)
      call.fail(bytesFromWideIntegers, channelBits(source));
    batchFlags |= BatchFlags.Bytes;
    type = Uint8Array;
  }
  return { batchFlags, type, linear };
}

/** A batch that has passed its checks, and has changed nothing yet. */
export interface PreparedBatch {
  readonly sampler: Sampler;
  /** The work to run. Its `count` is 0 if the texture reads only zeros. */
  readonly job: Job;
  /**
   * Call this after the job has run, with the status flags of all its parts ORed together. It gives the warnings and
   * returns the results.
   */
  finish(status: number): BatchOutput;
}

/** The arguments of `sample` or `sampleGrid`, as the user gave them. */
export interface BatchRequest {
  readonly call: 'sample' | 'sampleGrid';
  readonly texture: unknown;
  readonly fetchName: unknown;
  readonly args: unknown;
  readonly options: unknown;
}

/** Checks a batch's arguments, and turns them into a job that this thread or a pool can run. */
export function prepareBatch(host: SamplingHost, request: BatchRequest): PreparedBatch {
  const { engine } = host;
  const call = host.reporter.call(request.call);
  const signature = SIGNATURES[readChoice(call, 'fetchName', request.fetchName, FETCH_NAMES)];
  const sampler = host.resolve(request.call, request.texture);
  const options = readStruct(call, 'options', request.options ?? {}, OPTIONS);
  const { batchFlags, type, linear } = readBatchFlags(call, sampler, options);
  const encoding = readEncoding(call, sampler, signature, options);
  const asked = options.count === undefined ? undefined : readSize(call, 'count', options.count);
  const { count, columns, grid } =
    request.call === 'sample'
      ? readColumns(call, host, signature, request.args, asked)
      : readGrid(call, signature, request.args, asked);

  const length = count * resultCount(sampler, signature);
  const bytes = length * type.BYTES_PER_ELEMENT;
  const result = readOutput(call, host, options.out, type, length);
  const reads = checkFamily(call, sampler, signature);
  if (reads && signature.fetchFlags & FetchFlags.Gather) {
    const source = columns.find(({ column }) => column === Column.Channel)!;
    checkChannels(call, sampler, valuesOf(engine, source, count), 'constant' in source ? 1 : count);
  }

  // If the output overlaps the input, the results go to a temporary array and are copied over at the end.
  const needsTemporary =
    options.out !== undefined && overlapsInput(host, result, bytes, { columns, count, source: sampler.source });
  const target = needsTemporary ? allocateOutput(call, type, length) : result;
  const output = host.ownsBuffer(target.buffer)
    ? target.byteOffset
    : new Uint8Array(target.buffer, target.byteOffset, bytes);
  const stride = resultCount(sampler, signature) * type.BYTES_PER_ELEMENT;
  const job: Job = {
    fetchFlags: signature.fetchFlags,
    // The encoding stage reads floats, and makes the bytes itself.
    batchFlags: encoding ? batchFlags & ~BatchFlags.Bytes : batchFlags,
    encoding,
    count: reads ? count : 0,
    columns,
    grid,
    stride,
    output,
  };

  return {
    sampler,
    job,
    finish(status) {
      const coordinates = coordinateReader(engine, job);
      warnOfFetches(call, { sampler, signature, linear, count: job.count, status, coordinates });
      warnOfSuspectBatch(call, engine, sampler, signature, job);
      if (!reads) result.fill(0, 0, length);
      else if (needsTemporary)
        new Uint8Array(result.buffer, result.byteOffset, bytes).set(new Uint8Array(target.buffer));
      return result;
    },
  };
}

/** Checks a batch and runs it on this thread. */
export function runBatch(host: SamplingHost, request: BatchRequest): BatchOutput {
  const { sampler, job, finish } = prepareBatch(host, request);
  return finish(runJob(host.engine, sampler, job));
}
