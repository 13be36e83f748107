import type { Context } from '../context.js';
import type { HostTexture, ResourceViewDesc, TextureDesc } from '../descriptors.js';
import type { ReadMode, VIEW_FORMATS, ViewFormat } from '../enums.js';
import type { FormatName } from '../formats/table.js';
import type { ResourceDesc, TextureObject, TextureOf } from '../handles.js';
import { createFromHost, type CreateTextureOptions } from './host-texture.js';
import { createTextureObject } from './texture-object.js';
import { readViewDesc } from './view-rules.js';

/** The format that a texture samples: its view's, if it has one. */
export type SampledFormat<Format extends FormatName, View extends ViewFormat> = [View] extends [never]
  ? Format
  : NonNullable<(typeof VIEW_FORMATS)[View]>;

/** The functions of texture objects. */
export function createTextureApi(context: Context) {
  const partsOf = (name: string, texture: unknown) => context.textures.get(context.call(name), texture).parts;

  return {
    /** Creates a texture over an array, a mipmapped array, or linear or pitched memory. The descriptors are copied. */
    cudaCreateTextureObject<
      Format extends FormatName,
      Mode extends ReadMode = 'cudaReadModeElementType',
      View extends ViewFormat = never,
    >(
      resDesc: ResourceDesc<Format>,
      texDesc: TextureDesc<Mode>,
      resViewDesc?: ResourceViewDesc<View> | null,
    ): NoInfer<TextureOf<SampledFormat<Format, View>, Mode>> {
      return createTextureObject(context, context.call('cudaCreateTextureObject'), resDesc, texDesc, resViewDesc);
    },

    /** The short way: allocates an array, copies the texels and creates a texture. Destroying it frees the array. */
    createTexture<
      Format extends FormatName,
      Mode extends ReadMode = 'cudaReadModeElementType',
      View extends ViewFormat = never,
    >(
      hostTexture: HostTexture<Format>,
      texDesc: TextureDesc<Mode> = {},
      options: CreateTextureOptions<View> = {},
    ): NoInfer<TextureOf<SampledFormat<Format, View>, Mode>> {
      return createFromHost(context, context.call('createTexture'), hostTexture, texDesc, options);
    },

    /** Destroys a texture object. Its memory stays, unless `createTexture` allocated it. */
    cudaDestroyTextureObject(texture: TextureObject | null): void {
      context.textures.destroy(context.call('cudaDestroyTextureObject'), texture);
    },

    /** The resource that a texture was created over. */
    cudaGetTextureObjectResourceDesc(texture: TextureObject): ResourceDesc {
      return context.textures.get(context.call('cudaGetTextureObjectResourceDesc'), texture).resource;
    },

    /** The descriptor that a texture was created with, every field present and booleans as 0 or 1. */
    cudaGetTextureObjectTextureDesc(texture: TextureObject): Required<TextureDesc> {
      const { texDesc } = partsOf('cudaGetTextureObjectTextureDesc', texture);
      return { ...texDesc, addressMode: [...texDesc.addressMode], borderColor: [...texDesc.borderColor] };
    },

    /** The view that a texture was created with; all zeros if it has none. */
    cudaGetTextureObjectResourceViewDesc(texture: TextureObject): Required<ResourceViewDesc> {
      const call = context.call('cudaGetTextureObjectResourceViewDesc');
      return readViewDesc(call, partsOf(call.name, texture).view ?? {});
    },
  };
}
