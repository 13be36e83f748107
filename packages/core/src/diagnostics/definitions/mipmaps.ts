import type { FormatName } from '../../formats/table.js';
import { defineDiagnostic } from '../diagnostic.js';

/** `generateMipmaps` on a block-compressed array, which would need an encoder. */
export const compressedMipmaps = defineDiagnostic({
  id: 'compressed-mipmaps',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: (format: FormatName) => `the array is ${format}, and subtexel does not encode compressed blocks`,
  help: 'copy in the levels that your compressor made, or generate them in an uncompressed array',
});
