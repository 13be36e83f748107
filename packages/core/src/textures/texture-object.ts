import type { ResourceDesc } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { Handle } from '../device/handle.js';
import type { ObjectTable } from '../device/object-table.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Sampler } from '../engine/sampler.js';
import type { ArrayHandle } from '../memory/array.js';
import type { FullTextureDesc } from '../validation/texture-desc.js';
import type { FullViewDesc } from '../validation/view-rules.js';
import { createSampler } from './create-sampler.js';
import type { Texels } from './texels.js';

interface TextureParts {
  resource: ResourceDesc;
  texels: Texels;
  texDesc: FullTextureDesc;
  view?: FullViewDesc;
}

/** A context with the table that numbers texture objects. */
export interface TextureContext extends Context {
  readonly textures: ObjectTable<TextureHandle>;
}

/** A texture object. */
export class TextureHandle extends Handle<TextureContext> {
  /** The type is `never` so that this class fits `TextureObject` for every texel type. */
  declare readonly texelType: never;
  readonly kind = 'texture object';
  /** The epoch in which it last passed its checks. See `Context.epoch`. */
  epoch: object | undefined = undefined;
  readonly sampler: Sampler;
  readonly number: number;
  readonly parts: TextureParts;
  /** The array that `createTexture` allocated, which is freed with the texture. */
  ownArray: ArrayHandle | undefined = undefined;
  pins = 0;

  constructor(context: TextureContext, parts: TextureParts) {
    super(context);
    this.parts = parts;
    this.sampler = createSampler(context, parts.texels, parts.texDesc);
    this.number = context.textures.add(this);
  }

  get resource(): ResourceDesc {
    const { resource } = this.parts;
    return 'desc' in resource ? { ...resource, desc: { ...resource.desc } } : { ...resource };
  }

  get bytes(): number {
    return this.parts.texels.decoded?.allocation.bytes ?? 0;
  }

  override get pinnable(): { pins: number }[] {
    return [this, ...(this.ownArray?.pinnable ?? [])];
  }

  override valueOf(): number {
    return this.number;
  }

  protected release(call: Call): void {
    this.context.textures.remove(this.number);
    this.parts.texels.decoded?.free();
    this.ownArray?.free(call);
  }
}
