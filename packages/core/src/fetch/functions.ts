// Creates the fetch functions. An ordinary call goes straight to WebAssembly, with no array of arguments, and any other
// takes `checkAndFetch`. The functions are kept short, so that the JavaScript compiler inlines them into a kernel.
import { Column, FetchFlags } from '@subtexel/kernels';
import type { Texel, Vector3 } from '../cuda/texel-types.js';
import type { Engine } from '../engine/engine.js';
import type { PlainTexels, Sampler } from '../engine/sampler.js';
import type { ChannelCount } from '../formats/component.js';
import { blendsSecondBorder } from './checks.js';
import type { SamplingHost } from './host.js';
import { FETCH_NAMES, SIGNATURES, type Signature } from './signature.js';
import { checkAndFetch, toTexel, valuesOf, warnOfFetch, type FetchFunctions } from './single.js';

/** Stores a gradient from this column on. Returns false if it is not a number or a vector with one for each axis. */
function storeGradient(engine: Engine, column: Column, axes: number, gradient: unknown): boolean {
  const vector = gradient as Partial<Vector3> | undefined;
  const x = axes === 1 ? gradient : vector?.x;
  const y = axes > 1 ? vector?.y : 0;
  const z = axes > 2 ? vector?.z : 0;
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
  const { float } = engine.words;
  float[column] = x;
  float[column + 1] = y;
  float[column + 2] = z;
  return true;
}

/** The index of the texel at a point, or −1 if the point is outside or growth of unshared memory has detached the view. */
function texelIndex({ floats, width, height, pitch }: PlainTexels, x: number, y: number): number {
  const u = Math.fround(x);
  const v = Math.fround(y);
  return u >= 0 && v >= 0 && u < width && v < height && floats.length > 0 ? (v | 0) * pitch + (u | 0) : -1;
}

function createFetch(host: SamplingHost, signature: Signature): (texture: unknown, ...args: never[]) => unknown {
  const { engine, resolve } = host;
  const { workspace, resultIndex, statusIndex } = engine;
  const { fetchTexel, quickFetch2D, quickFetch3D } = engine.kernels;
  const { name, family, axes, fetchFlags } = signature;
  const isGather = (fetchFlags & FetchFlags.Gather) !== 0;
  const call = host.reporter.call(name);
  const checked = (sampler: Sampler, ...args: unknown[]) => checkAndFetch(call, engine, sampler, signature, args);
  const warn = (sampler: Sampler, ...coordinates: number[]) =>
    warnOfFetch(call, sampler, signature, coordinates, engine.words.int[statusIndex]);

  function run(sampler: Sampler, index: number, x: number, y: number, z: number, level: number): Texel<ChannelCount> {
    fetchTexel(workspace, engine.addressOf(sampler), fetchFlags, index, x, y, z, level);
    const { words } = engine;
    const result = toTexel(valuesOf(words, sampler), resultIndex, isGather ? 4 : sampler.channels);
    if (words.int[statusIndex] & sampler.watchedStatus) warn(sampler, x, y, z);
    return result;
  }

  // One float channel has a call of its own, which returns NaN if `run` has to decide. `Number` tells the compiler that
  // both results are numbers, so that it need not box them.
  if (name === 'tex2D') {
    return (texture, x: unknown, y: unknown) => {
      const sampler = resolve(name, texture);
      if (typeof x !== 'number' || typeof y !== 'number' || sampler.suspect) return checked(sampler, x, y);
      if (sampler.address === 0 && sampler.family === family) engine.addressOf(sampler);
      if (sampler.quickAxes !== 2)
        return sampler.family === family ? run(sampler, 0, x, y, 0, 0) : checked(sampler, x, y);
      const { plainTexels } = sampler;
      const index = plainTexels === undefined ? -1 : texelIndex(plainTexels, x, y);
      const value = index < 0 ? quickFetch2D(sampler.address, x, y) : plainTexels!.floats[index];
      return Number.isNaN(value) ? Number(run(sampler, 0, x, y, 0, 0)) : value;
    };
  }
  if (name === 'tex3D') {
    return (texture, x: unknown, y: unknown, z: unknown) => {
      const sampler = resolve(name, texture);
      if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number' || sampler.suspect)
        return checked(sampler, x, y, z);
      if (sampler.address === 0 && sampler.family === family) engine.addressOf(sampler);
      if (sampler.quickAxes !== 3)
        return sampler.family === family ? run(sampler, 0, x, y, z, 0) : checked(sampler, x, y, z);
      const value = quickFetch3D(sampler.address, x, y, z);
      return Number.isNaN(value) ? Number(run(sampler, 0, x, y, z, 0)) : value;
    };
  }

  const isIndex = (fetchFlags & FetchFlags.Index) !== 0;
  const isLayered = (fetchFlags & FetchFlags.Layered) !== 0;
  const hasLevel = (fetchFlags & FetchFlags.Level) !== 0;
  const hasGradients = (fetchFlags & FetchFlags.Gradients) !== 0;
  /** Whether a fetch may earn a warning that its status does not show. */
  const needsChecks = (sampler: Sampler, index: number) =>
    (index | 0) !== index ||
    (isGather && index >>> 0 > 3) ||
    (isIndex
      ? index < (sampler.source.firstIndex ?? 0)
      : axes === 1 && blendsSecondBorder(sampler, signature, sampler.source.settings.linear));
  const storeGradients = (dPdx: unknown, dPdy: unknown) =>
    storeGradient(engine, Column.DxX, axes, dPdx) && storeGradient(engine, Column.DyX, axes, dPdy);
  /** The number of arguments before the level or the gradients. */
  const located = axes + Number(isLayered);

  return (texture, x: unknown, b: unknown, c: unknown, d: unknown, e: unknown, f: unknown) => {
    const sampler = resolve(name, texture);
    const y = axes > 1 ? b : 0;
    const z = axes > 2 ? c : 0;
    const index = isIndex ? x : isGather ? (c ?? 0) : !isLayered ? 0 : axes === 1 ? b : axes === 2 ? c : d;
    const detail = located === 1 ? b : located === 2 ? c : located === 3 ? d : e;
    const level = hasLevel ? detail : 0;
    const isOrdinary =
      typeof x === 'number' &&
      typeof y === 'number' &&
      typeof z === 'number' &&
      typeof index === 'number' &&
      typeof level === 'number' &&
      sampler.family === family &&
      !sampler.suspect &&
      !needsChecks(sampler, index) &&
      (!hasGradients || storeGradients(detail, located === 1 ? c : located === 2 ? d : located === 3 ? e : f));
    return isOrdinary ? run(sampler, index, x, y, z, level) : checked(sampler, x, b, c, d, e, f);
  };
}

/** Creates the 23 fetch functions for one host. */
export function createFetchFunctions(host: SamplingHost): FetchFunctions {
  return Object.fromEntries(FETCH_NAMES.map((name) => [name, createFetch(host, SIGNATURES[name])])) as FetchFunctions;
}
