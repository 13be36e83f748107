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

/** The second argument of `texture<>`: a name, or its number, such as 2. */
export type TextureDim = TextureType | (typeof TEXTURE_TYPES)[TextureType];

const TYPE_NAMES = Object.keys(TEXTURE_TYPES) as TextureType[];

/** The three arguments of `texture<>`. */
export function readDeclaration(call: Call, type: unknown, dim: unknown = 1, readMode?: unknown): Declaration {
  return {
    format: readTypeName(call, type),
    dim: readChoice(call, 'dim', TYPE_NAMES.find((name) => TEXTURE_TYPES[name] === dim) ?? dim, TYPE_NAMES),
    readMode: readEnum(call, 'readMode', readMode, READ_MODES),
  };
}

/** The part of a reference that is not the user's to change. */
export let stateOf: (reference: TextureReference) => ReferenceState;

/**
 * CUDA's `texture<type, dim, readMode>`. Its fields are read at each launch, so a change after the bind applies.
 * Declare one with `cuda.texture`; one made with `new` belongs to no module and cannot be bound.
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
  /** Coordinates run from 0 to 1. */
  normalized: Flag = 0;
  filterMode: FilterMode = 'cudaFilterModePoint';
  /** Clamp by default, where a zeroed texture descriptor wraps. */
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
