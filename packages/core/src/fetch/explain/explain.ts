import { Addressing, Column, BatchFlags, TextureFlags, type Tracer } from '@subtexel/kernels';
import type { Engine } from '../../engine/engine.js';
import { runJob } from '../../engine/run-job.js';
import type { Sampler } from '../../engine/sampler.js';
import { readChoice } from '../../validation/arguments.js';
import type { SamplingHost } from '../host.js';
import { FETCH_NAMES, SIGNATURES, type Signature } from '../signature.js';
import { loadArguments, resultCount, toTexel, warnOfFetch } from '../single.js';
import { warnOfSuspectFetch } from '../suspect-results.js';
import type { ExplainedAxis, ExplainedStep, ExplainedTap, Explanation } from './explanation.js';
import {
  describeAnisotropy,
  describeAxis,
  describeCentres,
  describeFace,
  describeIndex,
  describeLayer,
  describeLevel,
  describeRounding,
} from './step-wording.js';

const AXES = ['x', 'y', 'z'] as const;

/**
 * The address modes by name. A seamless cubemap is shown as clamp, which is what its point filter does; its linear taps
 * cross to the next face.
 */
const MODE_NAMES = {
  [Addressing.Wrap]: 'wrap',
  [Addressing.Clamp]: 'clamp',
  [Addressing.Mirror]: 'mirror',
  [Addressing.Border]: 'border',
  [Addressing.Seamless]: 'clamp',
} as const;

/** What linear memory does, whatever its descriptor says. */
const LINEAR_MEMORY = {
  linear: false,
  normalizedCoords: false,
  addressing: ['border', 'border', 'border'],
  borderColor: [0, 0, 0, 0],
} as const;

function settingsInEffect(engine: Engine, sampler: Sampler): Explanation['settings'] {
  const { settings, texel, shape, layers, levels } = sampler.source;
  const address = engine.addressOf(sampler);
  const modeOn = (axis: number) => MODE_NAMES[engine.kernels.addressingOf(address, axis)];
  return {
    ...settings,
    ...texel,
    shape,
    layers,
    levels: levels.length,
    addressing: [modeOn(0), modeOn(1), modeOn(2)],
    normalizedCoords: (engine.kernels.settingsOf(address) & TextureFlags.NormalizedCoords) !== 0,
    ...(shape === 'linear' && LINEAR_MEMORY),
  };
}

/** Runs the loaded fetch through the scalar reference, and records each step that it reports. */
function trace(engine: Engine, sampler: Sampler, signature: Signature, settings: Explanation['settings']) {
  const { levels, texel } = sampler.source;
  const steps: ExplainedStep[] = [];
  const axes: ExplainedAxis[] = [];
  const taps: ExplainedTap[] = [];
  let anisotropic = false;
  const tracer: Tracer = {
    traceSlice(layer, face) {
      if (settings.shape === 'cubemap') steps.push(describeFace(face));
      if (signature.args.includes('layer')) steps.push(describeLayer(engine.words.int[Column.Layer], layer, settings));
    },
    traceLevel(wanted, chosen, log2Anisotropy) {
      if (levels.length > 1) steps.push(describeLevel(wanted, chosen, settings));
      anisotropic = log2Anisotropy > 0;
      if (anisotropic) steps.push(describeAnisotropy(log2Anisotropy));
    },
    traceAxis(index, level, coordinate, texelSpace, position) {
      const { width, height, depth } = levels[level];
      const first = Math.floor(position / 256);
      const axis: ExplainedAxis = {
        axis: AXES[index],
        level,
        size: [width, height, depth][index],
        coordinate,
        texelSpace,
        index: first,
        fraction: position - 256 * first,
        addressing: settings.addressing[index],
        ...(anisotropic && {
          probe: axes.filter((other) => other.axis === AXES[index] && other.level === level).length,
        }),
      };
      axes.push(axis);
      steps.push(describeAxis(axis, settings, signature));
    },
    traceTap(x, y, z, level, weight, border) {
      const value = toTexel(engine.words[sampler.read], engine.resultIndex, texel.channels);
      taps.push({ x, y, z, level, weight, value, border: border !== 0 });
    },
  };
  engine.tracer = tracer;
  engine.kernels.traceOne(engine.workspace, engine.addressOf(sampler), signature.fetchFlags);
  engine.tracer = undefined;
  if (settings.shape === 'linear') steps.push(describeIndex(engine.words.int[Column.X], levels[0].width));
  else steps.push(describeCentres(settings, signature));
  const blends = settings.linear || (taps.length > 1 && !signature.args.includes('comp'));
  if (blends) steps.push(...describeRounding(settings));
  return { steps, axes, taps };
}

/** Runs the loaded fetch again in float64, which gives its ideal value. */
function fetchInFloat64(
  engine: Engine,
  sampler: Sampler,
  { fetchFlags, parameters }: Signature,
  results: Float64Array,
): void {
  const columns = parameters.map(({ column, isInteger }) => {
    return { column, isInteger, constant: engine.words[isInteger ? 'int' : 'float'][column] };
  });
  const batchFlags = BatchFlags.Float64 | (sampler.source.settings.linear ? BatchFlags.Linear : 0);
  const output = new Uint8Array(results.buffer);
  runJob(engine, sampler, {
    fetchFlags,
    batchFlags,
    count: 1,
    columns,
    grid: undefined,
    stride: output.length,
    output,
  });
}

/** Runs one fetch and returns every step of it as data. */
export function explain(host: SamplingHost, texture: unknown, fetchName: unknown, args: unknown[]): Explanation {
  const { engine } = host;
  const call = host.reporter.call('explain');
  const signature = SIGNATURES[readChoice(call, 'fetchName', fetchName, FETCH_NAMES)];
  const sampler = host.resolve('explain', texture);
  const reads = loadArguments(call, engine, sampler, signature, args);
  const count = resultCount(sampler, signature);
  const settings = settingsInEffect(engine, sampler);
  const ideal = new Float64Array(count);
  const zeros = toTexel(ideal, 0, count);
  const explanation = {
    fetch: signature.name,
    settings,
    steps: [],
    axes: [],
    taps: [],
    result: zeros,
    bits: [...ideal],
  };
  if (!reads) return { ...explanation, ideal: toTexel(ideal, 0, count) };

  const traced = trace(engine, sampler, signature, settings);
  const status = engine.runLoadedFetch(sampler, signature.fetchFlags);
  const result = toTexel(engine.words[sampler.read], engine.resultIndex, count);
  const bits = [...engine.words.uint.subarray(engine.resultIndex, engine.resultIndex + count)];
  fetchInFloat64(engine, sampler, signature, ideal);
  warnOfFetch(call, sampler, signature, args, status);
  warnOfSuspectFetch(call, sampler, signature, args);
  return { ...explanation, ...traced, result, bits, ideal: toTexel(ideal, 0, count) };
}
