import type { TextureDesc } from '../cuda/descriptors.js';
import type { ReadMode, ResourceType } from '../cuda/enums.js';
import { FETCHES, type FetchName } from '../cuda/fetch-table.js';
import type { ResourceDesc } from '../cuda/handle-types.js';
import { noBinding } from '../diagnostics/definitions/references.js';
import type { Call } from '../diagnostics/reporter.js';
import { isNormalizable } from '../formats/channel-desc.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import { resourceDescToCpp, textureDescToCpp } from './cpp.js';
import type { Binding, Declaration, ReferenceState } from './reference-state.js';

/** What `migrate` returns: how to create the texture object that replaces a reference. */
export interface Migration<Format extends FormatName = FormatName, Mode extends ReadMode = ReadMode> {
  /** The resource descriptor to pass to `cudaCreateTextureObject`. */
  resDesc: ResourceDesc<Format>;
  /** The texture descriptor to pass to `cudaCreateTextureObject`. */
  texDesc: Required<TextureDesc<Mode>>;
  /** C++ that creates the object as `tex`, over a variable named `array`, `mipmap` or `devPtr`. */
  cpp: string;
  /** Notes on what else the program has to change. */
  notes: string[];
}

/** Returns the C++ type `T` to write in `tex2D<T>`. */
function fetchType({ format, readMode }: Declaration, bound: FormatName): string {
  const { channels, family } = FORMATS[bound];
  const floats =
    family !== 'plain' ||
    format.startsWith('half') ||
    (readMode === 'cudaReadModeNormalizedFloat' && isNormalizable(bound));
  const type = floats ? `float${channels}` : format;
  return type
    .replace(/^u(\w+)1$/, 'unsigned $1')
    .replace(/^char1$/, 'signed char')
    .replace(/1$/, '');
}

/** Returns the fetch function that suits a reference's declared shape and the memory that it is bound to. */
function fetchOf({ dim }: Declaration, resType: ResourceType): FetchName {
  if (resType === 'cudaResourceTypeLinear') return 'tex1Dfetch';
  if (resType === 'cudaResourceTypePitch2D') return 'tex2D';
  return `${dim.replace('cudaTextureType', 'tex')}${resType === 'cudaResourceTypeMipmappedArray' ? 'Lod' : ''}` as FetchName;
}

function notesOn({ declaration }: ReferenceState, { format, offset, resource, texels }: Binding): string[] {
  const fetch = fetchOf(declaration, resource.resType);
  const notes = [
    'A reference defaults to cudaAddressModeClamp, but a zeroed cudaTextureDesc to cudaAddressModeWrap, so addressMode is set in full.',
    `Pass the object to the kernel as an argument, and name the type in each fetch, as in ${fetch}<${fetchType(declaration, format)}>(tex, ${FETCHES[fetch].args.join(', ')}).`,
    'An object copies its descriptor when it is created: where a field of the reference changed, create another object.',
  ];
  if (offset)
    notes.push(
      `devPtr is ${offset} bytes before the pointer that was bound, since an object takes no offset; keep adding it to x.`,
    );
  if (texels.format !== format && !('devPtr' in resource)) {
    notes.push(
      `The reference read the bits of ${format} texels as ${texels.format}; the object returns them as ${format}.`,
    );
  }
  return notes;
}

/**
 * Builds the descriptors of a texture object that gives the same bits as a reference with its current binding and
 * fields.
 */
export function migrate(call: Call, state: ReferenceState): Migration {
  const { binding } = state;
  if (!binding) call.fail(noBinding, { name: state.name, to: 'memory or an array' });
  const resDesc = { ...binding.resource };
  const texDesc = state.textureDesc(call, binding.format);
  const notes = notesOn(state, binding);
  const cpp = [
    notes.map((note) => `// ${note}`).join('\n'),
    resourceDescToCpp(resDesc),
    textureDescToCpp(texDesc),
    'cudaTextureObject_t tex = 0;\ncudaError_t status = cudaCreateTextureObject(&tex, &resDesc, &texDesc, nullptr);\n',
  ].join('\n\n');
  return { resDesc, texDesc, cpp, notes };
}
