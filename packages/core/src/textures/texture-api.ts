import type { HostTexture, ResourceViewDesc, TextureDesc } from '../cuda/descriptors.js';
import type { ReadMode, VIEW_FORMATS, ViewFormat } from '../cuda/enums.js';
import type {
  NarrowInteger,
  NestedResourceDesc,
  ResourceDesc,
  TextureObject,
  TextureOf,
} from '../cuda/handle-types.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';
import { readViewDesc } from '../validation/view-rules.js';
import { createTextureObject } from './create-object.js';
import { createFromHost, type CreateTextureOptions } from './host-texture.js';
import type { TextureContext } from './texture-object.js';

/**
 * The type of a texture object, taking its view into account. A view is read as normalized unless the array has 8- or
 * 16-bit integers.
 */
export type ViewedTexture<Format extends FormatName, Mode extends ReadMode, View extends ViewFormat> = [View] extends [
  never,
]
  ? TextureOf<Format, Mode>
  : TextureOf<
      NonNullable<(typeof VIEW_FORMATS)[View]>,
      Format extends NarrowInteger ? Mode : 'cudaReadModeNormalizedFloat'
    >;

/** The functions of texture objects. */
export function createTextureApi(context: TextureContext) {
  const partsOf = (name: string, texture: unknown) => context.textures.get(context.call(name), texture).parts;

  return {
    /** Creates a texture over an array, a mipmapped array, or linear or pitched memory. The descriptors are copied. */
    cudaCreateTextureObject<
      Format extends FormatName,
      Mode extends ReadMode = 'cudaReadModeElementType',
      View extends ViewFormat = never,
    >(
      resDesc: ResourceDesc<Format> | NestedResourceDesc<Format>,
      texDesc: TextureDesc<Mode>,
      resViewDesc?: ResourceViewDesc<View> | null,
    ): NoInfer<ViewedTexture<Format, Mode, View>> {
      return createTextureObject(
        context,
        context.call('cudaCreateTextureObject'),
        resDesc,
        texDesc,
        resViewDesc,
      ) as never;
    },

    /**
     * Creates a texture from texels in host memory in one call: it allocates an array, copies every level and creates
     * the texture object. Destroying the texture also frees the array.
     *
     * @example
     * ```ts
     * const desc = cuda.cudaCreateChannelDesc('uchar4');
     * const image = { desc, extent: { width: 2, height: 2 }, levels: [new Uint8Array(16)] };
     * const tex = cuda.createTexture(image, { readMode: 'cudaReadModeNormalizedFloat' });
     * ```
     */
    createTexture<
      Format extends FormatName,
      Mode extends ReadMode = 'cudaReadModeElementType',
      View extends ViewFormat = never,
    >(
      hostTexture: Omit<HostTexture<Format>, 'extent'> & { extent: Partial<Extent> },
      texDesc: TextureDesc<Mode> = {},
      options: CreateTextureOptions<View> = {},
    ): NoInfer<ViewedTexture<Format, Mode, View>> {
      return createFromHost(context, context.call('createTexture'), hostTexture, texDesc, options) as never;
    },

    /** Destroys a texture object. Its memory is not freed, unless `createTexture` allocated it. */
    cudaDestroyTextureObject(texture: TextureObject | null): void {
      context.textures.destroy(context.call('cudaDestroyTextureObject'), texture);
    },

    /** Returns the resource that a texture was created over. */
    cudaGetTextureObjectResourceDesc(texture: TextureObject): ResourceDesc {
      return context.textures.get(context.call('cudaGetTextureObjectResourceDesc'), texture).resource;
    },

    /** Returns the descriptor that a texture was created with. Every field is present, and booleans are 0 or 1. */
    cudaGetTextureObjectTextureDesc(texture: TextureObject): Required<TextureDesc> {
      const { texDesc } = partsOf('cudaGetTextureObjectTextureDesc', texture);
      return { ...texDesc, addressMode: [...texDesc.addressMode], borderColor: [...texDesc.borderColor] };
    },

    /** Returns the view that a texture was created with, or a zeroed one if it has none. */
    cudaGetTextureObjectResourceViewDesc(texture: TextureObject): Required<ResourceViewDesc> {
      const call = context.call('cudaGetTextureObjectResourceViewDesc');
      return readViewDesc(call, partsOf(call.name, texture).view ?? {});
    },
  };
}
