import type { ReadMode, TextureType } from '../cuda/enums.js';
import type { ResourceDesc } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { unboundReference } from '../diagnostics/definitions/references.js';
import { normalizedReadUnsupported } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Sampler } from '../engine/sampler.js';
import { formatInfo, isInteger, isNormalizable } from '../formats/channel-desc.js';
import type { FormatName } from '../formats/table.js';
import type { ModuleState } from '../launch/module-state.js';
import { checkUnpinned } from '../memory/heap.js';
import { blankSampler, createSampler, prepareTexels } from '../textures/create-sampler.js';
import type { Resolved } from '../textures/resolved.js';
import type { Texels } from '../textures/texels.js';
import { checkFilter, type FullTextureDesc } from '../validation/texture-desc.js';
import { checkFieldNames, copyFields, descOfFields, sameFields, type ReferenceFields } from './reference-fields.js';

/** The arguments of `texture<>`. */
export interface Declaration {
  readonly format: FormatName;
  readonly dim: TextureType;
  readonly readMode: ReadMode;
}

/** What a reference is bound to. */
export interface Binding {
  /** The bound memory, described as it would be for a texture object. */
  readonly resource: ResourceDesc;
  /** The format that was bound. CUDA's checks use it, even if fetches reinterpret the texels. */
  readonly format: FormatName;
  readonly texels: Texels;
  /** The bytes from the aligned start of the texture to the bound pointer. A binding to an array has none. */
  readonly offset?: number;
}

/** A context with the set of bound texture references. */
export interface ReferenceContext extends Context {
  readonly bound: Set<ReferenceState>;
}

/**
 * The hidden state of a reference: its declaration, its binding, and a cached sampler built from those and its fields.
 */
export class ReferenceState {
  readonly fields: ReferenceFields;
  readonly declaration: Declaration;
  readonly warned = new Set<string>();
  /** The module that declared the reference, or `undefined` for one made with `new`. */
  module: ModuleState | undefined;
  binding: Binding | undefined;
  pins = 0;
  #built: { sampler: Sampler; fields: ReferenceFields; binding: Binding } | undefined;
  #epoch: object | undefined;

  constructor(fields: ReferenceFields, declaration: Declaration) {
    this.fields = fields;
    this.declaration = declaration;
  }

  /** The reference's C++ declaration, which names it in messages. */
  get name(): string {
    const { format, dim, readMode } = this.declaration;
    return `texture<${format.replace(/1$/, '')}, ${dim}, ${readMode}>`;
  }

  /** Binds the reference, which must be unbound. */
  bind(context: ReferenceContext, binding: Binding): void {
    this.binding = binding;
    context.bound.add(this);
  }

  /** Unbinds the reference if it is bound. */
  unbind(context: ReferenceContext, call: Call): void {
    checkUnpinned(call, this);
    this.binding?.texels.decoded?.free();
    this.binding = undefined;
    this.#epoch = undefined;
    context.bound.delete(this);
  }

  /** Builds the texture descriptor from the reference's fields, and makes the checks that CUDA makes at a launch. */
  textureDesc(call: Call, format: FormatName): FullTextureDesc {
    const { readMode } = this.declaration;
    if (readMode === 'cudaReadModeNormalizedFloat' && isInteger(format) && !isNormalizable(format)) {
      call.fail(normalizedReadUnsupported, { subject: this.name, format });
    }
    // Only integer formats have a choice of read mode. For any other, a reference ignores the declared mode, where an
    // object would fail.
    const onlyMode = isNormalizable(format) ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType';
    const desc = descOfFields(call, this.fields, isInteger(format) ? readMode : onlyMode, this.warned);
    checkFilter(call, this.name, format, desc.filterMode, readMode);
    return formatInfo(format).srgb ? { ...desc, sRGB: 1 } : desc;
  }

  /** Reads the fields of a bound reference, as each launch does, and returns its sampler. */
  update(context: Context, call: Call, binding: Binding): Sampler {
    const built = this.#built;
    checkFieldNames(call, this.fields);
    if (built?.binding === binding && sameFields(this.fields, built.fields)) return built.sampler;
    const sampler = createSampler(context, binding.texels, this.textureDesc(call, binding.format), built?.sampler);
    this.#built = { sampler, fields: copyFields(this.fields), binding };
    this.#epoch = undefined;
    return sampler;
  }

  /** Returns the cached sampler if the reference passed its checks in this epoch and its fields are unchanged. */
  currentSampler(epoch: object): Sampler | undefined {
    const built = this.#built;
    return built && this.#epoch === epoch && sameFields(this.fields, built.fields) ? built.sampler : undefined;
  }

  /** Makes every check that precedes a fetch, and returns the sampler. */
  resolve(context: Context, call: Call): Resolved {
    const { module, binding, declaration } = this;
    if (module) context.own(call, 'the texture reference', module).checkLoaded(call);
    call.reachDevice();
    if (binding) {
      const sampler = this.update(context, call, binding);
      if (prepareTexels(call, binding.texels, 'texture reference', this.warned)) {
        this.#epoch = context.epoch;
        return { sampler, owner: this, texels: binding.texels };
      }
    } else call.report(unboundReference, this.name, this.warned);
    return { sampler: blankSampler(context, declaration, declaration.readMode) };
  }
}
