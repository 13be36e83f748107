import { freedPointer } from '../diagnostics/definitions/memory.js';
import { symbolAsString } from '../diagnostics/definitions/references.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Sampler } from '../engine/sampler.js';
import { Pointer } from '../memory/pointer.js';
import { stateOf, TextureReference } from '../references/texture-reference.js';
import type { RuntimeState } from '../runtime-state.js';
import { blankSampler, prepareTexels } from '../textures/create-sampler.js';
import type { Resolved } from '../textures/resolved.js';
import { TextureHandle } from '../textures/texture-object.js';
import type { SamplingHost } from './host.js';
import { markSuspect } from './suspect-results.js';

function resolveObject(context: RuntimeState, call: Call, value: unknown): Resolved {
  if (typeof value === 'string') call.fail(symbolAsString, value);
  const texture = context.textures.use(call, value);
  if (!texture) return { sampler: context.engine.blankSampler('float', 1) };
  const { texels, texDesc } = texture.parts;
  if (!texture.live || !prepareTexels(call, texels, texture.kind, texture.warned)) {
    return { sampler: blankSampler(context, texels, texDesc.readMode) };
  }
  texture.epoch = context.epoch;
  return { sampler: texture.sampler, owner: texture, texels };
}

/** Makes every check that precedes a fetch from a texture object or reference, and returns its sampler. */
export function resolveTexture(context: RuntimeState, call: Call, value: unknown): Resolved {
  const resolved =
    value instanceof TextureReference ? stateOf(value).resolve(context, call) : resolveObject(context, call, value);
  markSuspect(resolved.sampler, resolved.texels);
  context.hazards?.noteSampled(resolved);
  return resolved;
}

/** Connects the fetch and batch functions to a runtime. A texture that was checked in this epoch skips its checks. */
export function createSamplingHost(context: RuntimeState): SamplingHost {
  function resolveSlowly(name: string, texture: unknown): Sampler {
    const current = texture instanceof TextureReference ? stateOf(texture).currentSampler(context.epoch) : undefined;
    return current ?? resolveTexture(context, context.call(name), texture).sampler;
  }

  return {
    engine: context.engine,
    reporter: context.reporter,
    resolve: (name, texture) =>
      texture instanceof TextureHandle && texture.epoch === context.epoch
        ? texture.sampler
        : resolveSlowly(name, texture),
    buffer: () => context.heap.buffer,
    ownsBuffer: (buffer) => context.heap.owns(buffer),
    pointer(callName, name, value) {
      if (!(value instanceof Pointer)) return undefined;
      const call = context.call(callName);
      if (!context.own(call, name, value).live) call.fail(freedPointer, name);
      if (value.bytes > 0) value.allocation.touch(value.offset);
      return { address: value.address, bytes: value.bytes };
    },
  };
}
