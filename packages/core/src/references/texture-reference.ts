import type { Flag } from '../cuda/descriptors.js';
import {
  READ_MODES,
  TEXTURE_TYPES,
  type AddressMode,
  type FilterMode,
  type ReadMode,
  type TextureType,
} from '../cuda/enums.js';
import type { ChannelsOf, ReadOf } from '../cuda/handle-types.js';
import type { ReadType } from '../cuda/texel-types.js';
import { Reporter, type Call } from '../diagnostics/reporter.js';
import { channelDescOf, type ChannelDesc, type TypeName } from '../formats/channel-desc.js';
import type { ChannelCount } from '../formats/component.js';
import type { FormatName } from '../formats/table.js';
import { readChoice, readEnum } from '../validation/arguments.js';
import { readTypeName } from '../validation/read-format.js';
import { ReferenceState, type Declaration } from './reference-state.js';

/** The second argument of `texture<>`: a name such as `cudaTextureType2D`, or its number, such as 2. */
export type TextureDim = TextureType | (typeof TEXTURE_TYPES)[TextureType];

const TYPE_NAMES = Object.keys(TEXTURE_TYPES) as TextureType[];

/** Reads the three arguments of `texture<>`. */
export function readDeclaration(call: Call, type: unknown, dim: unknown = 1, readMode?: unknown): Declaration {
  return {
    format: readTypeName(call, type),
    dim: readChoice(call, 'dim', TYPE_NAMES.find((name) => TEXTURE_TYPES[name] === dim) ?? dim, TYPE_NAMES),
    readMode: readEnum(call, 'readMode', readMode, READ_MODES),
  };
}

/**
 * Returns a reference's hidden state. The class assigns this function in a static block, which keeps the field private.
 */
export let stateOf: (reference: TextureReference) => ReferenceState;

/**
 * A legacy texture reference: CUDA's `texture<type, dim, readMode>`. Its fields are read at each launch or fetch, so a
 * change after the bind takes effect. Declare one with `cuda.texture`; one made with `new` belongs to no module and
 * cannot be bound. Fields that `TextureDesc` also has mean the same here.
 */
export class TextureReference<
  Format extends FormatName = FormatName,
  Mode extends ReadMode = ReadMode,
  Read extends ReadType = ReadOf<Format, Mode>,
  Channels extends ChannelCount = ChannelsOf<Format>,
> {
  /** Exists for the type checker only; it carries the texel type to the fetch functions. */
  declare readonly texelType: {
    readonly read: Read;
    readonly channels: Channels;
    readonly format: Format;
    readonly mode: Mode;
  };
  /** Whether coordinates run from 0 to 1. A texture descriptor calls this `normalizedCoords`. */
  normalized: Flag = 0;
  filterMode: FilterMode = 'cudaFilterModePoint';
  /** The address modes for x, y and z. A reference defaults to clamp, whereas a zeroed texture descriptor wraps. */
  addressMode: AddressMode[] = ['cudaAddressModeClamp', 'cudaAddressModeClamp', 'cudaAddressModeClamp'];
  /** The format that a bind must match. */
  channelDesc: ChannelDesc;
  sRGB: Flag = 0;
  maxAnisotropy = 0;
  mipmapFilterMode: FilterMode = 'cudaFilterModePoint';
  mipmapLevelBias = 0;
  minMipmapLevelClamp = 0;
  maxMipmapLevelClamp = 0;
  disableTrilinearOptimization: Flag = 0;
  readonly #state: ReferenceState;

  static {
    stateOf = (reference) => reference.#state;
  }

  constructor(type: TypeName, dim?: TextureDim, readMode?: Mode) {
    const declaration = readDeclaration(new Reporter().call('TextureReference'), type, dim, readMode);
    this.channelDesc = channelDescOf(declaration.format);
    this.#state = new ReferenceState(this, declaration);
  }

  get [Symbol.toStringTag](): string {
    return 'TextureReference';
  }
}
